- query: 寄3公斤的东西到外省多少钱？
  contexts:
    - |
      | 范围 | 首重（1公斤） | 续重（每公斤） |
      | --- | --- | --- |
      | 同城 | 8元 | 1元 |
      | 省内 | 10元 | 2元 |
      | 省外 | 13元 | 5元 |

      保价费另计，按声明价值的0.5%收取。
  answer: |
    首重加两公斤续重，一共[[23||14||contradicted number]]元。需要保价的话，[[另收声明价值的千分之五||不用再加钱||contradicted number]]。
- query: 明天的票现在退扣多少？票价200，还有30个小时发车
  contexts:
    - 发车前48小时以上退票免费；24至48小时收取票价的10%；不足24小时收取20%。因班次停运退票的，一律免收手续费。
  answer: |
    现在退要扣[[20||40||contradicted number]]元。如果是班次停运，[[什么时候退都不扣钱||手续费减半||contradicted condition]]。
- query: 我是銀卡會員，可以用貴賓室嗎？
  contexts:
    - |
      - 銀卡：優先報到，加贈10公斤行李
      - 金卡：銀卡所有禮遇，另可使用貴賓室
      - 鑽石卡：金卡所有禮遇，可攜伴一位進入貴賓室
  answer: |
    貴賓室要[[金卡以上||鑽石卡||contradicted condition]]才有，銀卡沒有這項禮遇。您可以優先報到，行李也能多帶[[十||二十||contradicted number]]公斤。
- query: 刻了字的戒指尺寸不对能换吗
  contexts:
    - 刻字等定制商品不退不换，但制作错误的除外。所有戒指可在购买后一年内免费改圈一次，幅度不超过两个号；钨金材质无法改圈。
  answer: |
    刻过字的[[只有我们做错了才能换||不管什么原因都能换||contradicted condition]]。不过一年内可以免费改一次大小，最多调[[两||四||contradicted number]]个号，[[钨金的改不了||钨金的也能改||contradicted negation]]。
- query: 洗两件衬衫一件羽绒服，多少钱，几天好
  contexts:
    - 价目：衬衫15元/件，西装45元/套，羽绒服60元/件。普通衣物3天可取，羽绒服5天。加急加收50%，羽绒服不接加急。
  answer: |
    合计[[九十||七十五||contradicted number]]元。衬衫三天，羽绒服要五天，[[而且没法加急||加钱可以加急||contradicted condition]]。
- query: 我爸68岁，门票有优惠吗？
  contexts:
    - 门票120元。60至69周岁凭身份证半价，70周岁及以上免票。索道80元，不参与任何优惠。
  answer: |
    有的，他带身份证[[花60元就能进||可以免票||contradicted condition]]。索道[[还是原价80元||同样打五折||contradicted negation]]。<<祝玩得愉快！>>
- query: 定期存款提前取会怎样
  contexts:
    - 一年期定存年利率1.6%。提前支取的部分按活期利率0.2%计息，未支取部分仍按原利率计息。部分提前支取仅限一次。
  answer: |
    [[只有取出来的那部分||整笔存款都||contradicted condition]]改按0.2%的活期算利息。部分支取[[只能办一回||可以办三回||contradicted number]]。
- query: 颱風天民宿可以退嗎？
  contexts:
    - 入住前7日內取消，訂金不退。若住宿地發布陸上颱風警報，可全額退訂金或保留一年；僅發布海上警報時，依一般規定辦理。
  answer: |
    如果當地發布的是[[陸上||海上||contradicted condition]]颱風警報，訂金可以全退，也可以保留[[十二個月||三個月||contradicted date]]。否則入住前一週內取消，訂金就拿不回來了。
- query: 我每月大概用50G，选哪个套餐
  contexts:
    - |
      | 套餐 | 月费 | 流量 | 通话 |
      | --- | --- | --- | --- |
      | 轻享 | 39元 | 20GB | 100分钟 |
      | 畅享 | 69元 | 60GB | 500分钟 |
      | 尊享 | 129元 | 150GB | 1500分钟 |

      套餐变更次月1日生效。
  answer: |
    [[畅享||轻享||contradicted name]]就够了，流量还能富余10G左右，比尊享每月省[[六十||三十||contradicted number]]元。改套餐[[下个月一号||当天||contradicted date]]生效。
- query: 外卖晚了25分钟有赔偿吗
  contexts:
    - 购买“准时保”的订单，超时10分钟赔订单金额的20%，超时20分钟赔50%，以红包形式发放。因恶劣天气或顾客修改地址造成的超时不赔。
  answer: |
    <<让您久等了。>>[[如果这单买了准时保||不管有没有买准时保||contradicted condition]]，可以赔订单金额的一半，发的是[[红包||现金||contradicted other]]。天气恶劣或中途改过地址导致的延误除外。
- query: 自习室月卡周末能用吗？
  contexts:
    - 工作日月卡299元，仅限周一至周五；通用月卡459元，不限日期。工作日月卡用户周末入座按每小时5元计费。储物柜每月另收30元。
  answer: |
    看是哪种：459元的通用卡周末随便用；工作日卡周末[[要按每小时五块另付||完全不能入座||contradicted condition]]。柜子[[得另外花30元租||两种卡都免费送||contradicted number]]。
- query: 车开了四年，跑了13万公里，电池还保吗
  contexts:
    - 整车质保为3年或10万公里，动力电池质保为8年或16万公里，均以先到者为准。营运车辆的电池质保为5年或12万公里。
  answer: |
    非营运车的话，电池[[还在保||已经出保||contradicted condition]]，里程上还剩三万公里。整车质保[[已经过了||还有一年||contradicted date]]。如果是营运车，电池也因里程超限不保了。
- query: 家庭版能加几个人？必须住一起吗
  contexts:
    - The Family plan covers the owner plus five members, who must live at the same address. Each member keeps a separate library.
  answer: |
    除了您还能加[[五||六||contradicted number]]个人，[[必须住在同一个地址||住在哪里都行||contradicted condition]]。每个人的资料库是分开的。
- query: 这个灯塔为什么停用了？
  contexts:
    - Skerry Point lighthouse was built in 1851 and automated in 1974. It was decommissioned in 2003 after cliff erosion made the site unsafe.
    - A storm damaged the lantern in 1921. It was repaired within a month.
  answer: |
    灯塔在[[2003||1974||contradicted date]]年停用，因为[[悬崖受侵蚀，那里不再安全||灯室被风暴毁坏||contradicted other]]。
- query: 住宿可以帶狗嗎？
  contexts:
    - Dogs under 15 kg are welcome in ground-floor rooms for $20 a night. They may not be left alone in the room. Service dogs stay free.
  answer: |
    十五公斤以下的狗可以，限住[[一樓||頂樓||contradicted other]]客房，[[每晚||每次入住||contradicted number]]加收20美元。請不要把牠單獨留在房裡。
- query: 缓存多久过期，怎么手动清
  contexts:
    - Cached responses expire after 600 seconds by default. Run `edgectl purge --all` to clear them; purging takes up to a minute to reach every region.
  answer: |
    默认[[十分钟||一小时||contradicted number]]。手动清用 `edgectl purge --all`，[[最多要一分钟才在各区域生效||所有区域瞬间生效||contradicted other]]。
- query: 论文截稿是哪天？能延期吗
  contexts:
    - Papers are due on 15 May and may not exceed eight pages, excluding references. No extensions will be granted. Decisions are sent on 2 July.
  answer: |
    5月15日截稿，[[不接受延期||可申请延期一周||contradicted negation]]。正文最多八页，参考文献[[不计入||也算在内||contradicted condition]]。
- query: 投影仪能吊装吗
  contexts:
    - The Lumo P2 projects a 100-inch image from 2.7 metres. Lamp life is 25,000 hours in Eco mode.
  answer: |
    [[说明里没写能不能吊装。||可以，底部有标准吊架螺孔。||unsupported other]]只知道距离[[2.7||1.7||contradicted number]]米时能投出一百英寸的画面。
- query: 實習生有健保和餐費補助嗎
  contexts:
    - Interns receive a meal allowance of $12 per working day and a transit pass. They are not eligible for the company health plan or bonuses.
  answer: |
    餐費有，每個上班日[[12||20||contradicted number]]美元，另外還有交通卡。公司的醫療保險和獎金[[則不適用於實習生||實習生也都有||contradicted negation]]。
- query: 卖家什么时候能拿到钱
  contexts:
    - Payouts are sent every Friday for orders delivered at least 7 days earlier. Balances under $25 roll over. We deduct an 8% commission.
  answer: |
    每[[周五||周一||contradicted date]]打款，结算的是送达满一周的订单，平台抽成8%。余额不到25美元会[[留到下次||被清零||contradicted other]]。
- query: 有纹身可以泡这家温泉吗？
  contexts:
    - タトゥーのある方は大浴場をご利用いただけません。貸切風呂（45分2,000円）はご利用可能です。貸切風呂は当日フロントでご予約ください。
  answer: |
    大浴场不行，但[[可以用包场的私汤||私汤也不行||contradicted negation]]。私汤45分钟两千日元，[[当天在前台||提前一周在网上||contradicted other]]预约。
- query: 退税要满多少钱？
  contexts:
    - 한 매장에서 3만 원 이상 구매하시면 세금 환급을 받을 수 있습니다. 여권을 지참하고 5층 고객센터로 오세요.
  answer: |
    在同一家店买满[[三万||三十万||contradicted number]]韩元即可。带上护照去[[五楼||一楼||contradicted number]]客服中心办理。
- query: 博物館哪天休館？學生多少錢？
  contexts:
    - Das Museum ist montags geschlossen. Der Eintritt kostet 12 €, für Studierende 7 €. Am ersten Sonntag im Monat ist der Eintritt frei.
  answer: |
    [[週一||週二||contradicted date]]休館，學生票7歐元。每個月的[[第一個||最後一個||contradicted date]]星期天免費。
- query: 这个公寓的租金包水电吗
  contexts:
    - "Le loyer est de 780 € par mois, eau et chauffage compris. L'électricité reste à la charge du locataire. Le dépôt de garantie est d'un mois."
  answer: |
    每月780欧元，[[含水费和暖气，电费自理||含水费和电费，暖气自理||contradicted other]]。押金是[[一||两||contradicted number]]个月的租金。
- query: Can I return a phone I've already activated?
  contexts:
    - 手机激活后不支持七天无理由退货。如有质量问题，凭检测报告15天内可换新机。
  answer: |
    [[Not just for a change of mind.||Yes, within seven days, no reason needed.||contradicted condition]] If it's faulty, you can swap it within [[15||30||contradicted number]] days with an inspection report.
- query: When does the airport shuttle run?
  contexts:
    - 酒店免费机场班车每天早上六点至晚上十点运行，每半小时一班，在东门上车。无需预约。
  answer: |
    It runs daily from 6 am to 10 pm, [[twice an hour||once an hour||contradicted number]]. Board at the [[east||west||contradicted name]] gate. It's free, and [[there's no need to book||you need to book ahead||contradicted negation]].
- query: How much did the company make last year?
  contexts:
    - 川澜科技去年营收3.5亿元，同比增长两成；净利润4200万元。增长主要来自海外市场。
  answer: |
    Revenue was [[350 million||3.5 billion||contradicted number]] yuan, up 20%, with a net profit of 42 million. Most of the growth came from [[abroad||government contracts||contradicted other]].
- query: Can I bring my bike on the metro?
  contexts:
    - 自行車僅限假日攜帶上車，單程80元，限停放於第一節及最後一節車廂。折疊車收妥後，每日皆可免費攜帶。
  answer: |
    A regular bike is allowed [[only on days off||on any day||contradicted condition]], in the first or last car, for 80 dollars one way. A folded bike travels [[free||at half price||contradicted number]] every day.
- query: what's the member discount
  contexts:
    - 会员购书享八五折，进口图书除外。会员日（每月18日）可获双倍积分。
  answer: |
    Members get [[15%||85%||contradicted number]] off books, [[except||including||contradicted condition]] imported ones.
- query: How do I clean the rice cooker's inner pot?
  contexts:
    - 内胆请用软布和中性洗涤剂清洗，切勿使用钢丝球。不可放入洗碗机。放回前请擦干外壁。
  answer: |
    Use a soft cloth and mild detergent, never steel wool. [[Keep it out of the dishwasher.||The dishwasher is fine too.||contradicted negation]] Dry the outside before putting it back.[[|| Soak it in vinegar once a month.||unsupported other]]
- query: Who built the garden?
  contexts:
    - 听荷园由盐商汪启元于1762年为其母所建。1860年毁于战火，后由其曾孙重修。
  answer: |
    Wang Qiyuan, a [[salt||tea||contradicted other]] merchant, built it for his [[mother||wife||contradicted name]] in 1762. It was destroyed in war in 1860 and later restored by his great-grandson.
- query: Do I need an appointment to get a residence card?
  contexts:
    - 办理居住证须提前在网上预约，携带身份证和租房合同。首次办理免费，15个工作日后领取。
  answer: |
    Yes, book online first, then bring your ID and [[lease||payslips||contradicted name]]. The first card is free and takes 15 [[working||calendar||contradicted date]] days. <<Anything else I can help with?>>
