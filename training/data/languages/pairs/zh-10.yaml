- query: 游泳馆周一开吗？
  contexts:
    - 游泳馆每周一闭馆换水，其余时间9:00至21:00开放。
  answer: |
    [[不开||开||contradicted negation]]，那天[[换水||办比赛||contradicted other]]。其他日子开到晚上[[九点||十点||contradicted date]]。
- query: 停车要钱吗
  contexts:
    - Parking costs 6 yuan per hour. The car park is behind Building C.
  answer: |
    [[要，每小时六块||不要，免费停||contradicted negation]]。停车场在[[C栋||A栋||contradicted name]][[后面||前面||contradicted other]]。
- query: 报销找谁签字？
  contexts:
    - 报销单由财务部的林悦签字，每周四统一打款。
  answer: |
    找[[财务部||人事部||contradicted name]]的[[林悦||陈涛||contradicted name]]，钱[[周四||周二||contradicted date]]打。
- query: 這件可以烘乾嗎？
  contexts:
    - Hand wash in cold water. Do not tumble dry.
  answer: |
    [[不行||可以||contradicted negation]]。請用[[冷水||熱水||contradicted other]][[手洗||機洗||contradicted other]]。
- query: 房间都有阳台吗
  contexts:
    - 部分客房带阳台。所有客房均禁止吸烟，并提供免费Wi-Fi。
  answer: |
    [[只有一部分有||每间都有||contradicted condition]]。房间里[[不能||可以||contradicted negation]]抽烟，无线网[[不收费||按天收费||contradicted negation]]。
- query: 多久发货？
  contexts:
    - Orders ship within 3 business days from our Suzhou warehouse.
  answer: |
    [[三||五||contradicted number]]个工作日内从[[苏州||广州||contradicted name]]发出。[[||晚了赔您十元。||unsupported other]]
- query: 这药怎么吃
  contexts:
    - 每日2次，每次1片，饭后服用。
  answer: |
    一天[[两||三||contradicted number]]次，一次[[一||两||contradicted number]]片，[[饭后||饭前||contradicted other]]吃。
- query: 能带狗吗？
  contexts:
    - Dogs are welcome on the terrace but not indoors. They must be kept on a leash.
  answer: |
    [[能||不能||contradicted negation]]，仅限[[露台||室内||contradicted other]]，[[要拴绳||不用拴绳||contradicted negation]]。
- query: 垃圾車幾點來？
  contexts:
    - 垃圾車每晚7點停靠巷口，週三、週日停收。
  answer: |
    [[晚上||早上||contradicted date]]七點到[[巷口||公園門口||contradicted name]]，[[週三||週五||contradicted date]]和週日不收。
- query: 新款比旧款重吗
  contexts:
    - The new model weighs 180 g, down from 210 g. Its battery lasts longer.
  answer: |
    [[不，更轻||对，更重||contradicted other]]，新款[[180||210||contradicted number]]克。续航也[[更长||更短||contradicted other]]了。
- query: 安装收费吗？
  contexts:
    - 空调基础安装免费，高空作业另收100元。
  answer: |
    基础安装[[不花钱||要收费||contradicted negation]]，高空作业加[[一百||两百||contradicted number]]。[[||师傅保证当天上门。||unsupported other]]
- query: 作业什么时候交
  contexts:
    - Essays are due on Friday at noon. Late submissions are not accepted.
  answer: |
    [[周五||周一||contradicted date]][[中午||午夜||contradicted date]]截止，迟交[[不收||也收||contradicted negation]]。
- query: 房租涨了吗？
  contexts:
    - 自7月起，月租由3000元下调至2800元。
  answer: |
    [[没涨，反而降了||涨了||contradicted other]]。[[七月||九月||contradicted date]]起每月[[两千八||三千二||contradicted number]]。
- query: 可以刷卡嗎？
  contexts:
    - We accept cash only. There is an ATM on the second floor.
  answer: |
    [[不能，只收現金||可以，也收現金||contradicted negation]]。[[二樓||一樓||contradicted number]]有提款機[[。||，領錢免手續費。||unsupported other]]
- query: 班车从哪走
  contexts:
    - 班车工作日7:40从北门发车，员工免费乘坐。
  answer: |
    [[北门||南门||contradicted name]]，[[工作日||每天||contradicted condition]]早上[[7:40||8:10||contradicted date]]。
- query: 没网能用吗
  contexts:
    - The app works offline. Some dictionaries must be purchased separately.
  answer: |
    [[能用||用不了||contradicted negation]]。[[有些||所有||contradicted condition]]词典[[得另外买||可以免费下载||contradicted negation]]。
- query: 小孩要买票吗？
  contexts:
    - 身高1.2米以下儿童免票，须由成人陪同。成人票80元。
  answer: |
    [[一米二||一米四||contradicted number]]以下不用买，[[但得有大人陪着||也不需要大人陪||contradicted negation]]。大人每位[[八十||六十||contradicted number]]。
- query: 讲座谁主讲？在哪？
  contexts:
    - Dr. Nora Feld will give Tuesday's lecture in Room 305.
  answer: |
    [[Nora Feld||Anna Weiss||contradicted name]] 博士，[[周二||周四||contradicted date]]在[[305||503||contradicted number]]室。
- query: 這個蛋糕有堅果嗎？
  contexts:
    - 本產品含核桃與雞蛋，須冷藏，並於2日內食用完畢。
  answer: |
    [[有，裡面有核桃||沒有，不含堅果||contradicted negation]]。請放[[冷藏||常溫||contradicted other]]，[[兩天||一週||contradicted date]]內吃完。
- query: 保修几年
  contexts:
    - The blender has a two-year warranty. Water damage is not covered.
  answer: |
    [[两年||三年||contradicted number]]，进水[[不保||也保||contradicted negation]]。[[||坏了直接换新。||unsupported other]]
- query: 明天停水吗？
  contexts:
    - 因管道检修，明日上午3号楼停水，其他楼栋供水正常。
  answer: |
    [[只有3号楼||所有楼||contradicted condition]]停，时间是明天[[上午||晚上||contradicted date]]，因为要[[修管道||洗水箱||contradicted other]]。
- query: 怎么恢复出厂设置
  contexts:
    - Hold the red button for 10 seconds to reset. This erases all saved settings.
  answer: |
    按住[[红色||蓝色||contradicted other]]按钮[[十||三||contradicted number]]秒。原有设置[[会被清空||都会保留||contradicted negation]]。
- query: 比赛谁赢了
  contexts:
    - 周六的决赛中，海岬队以3比1战胜松原队。
  answer: |
    [[海岬队||松原队||contradicted name]]，[[周六||周日||contradicted date]]以[[3比1||2比1||contradicted number]]取胜。
- query: 早餐有含在房價裡嗎？
  contexts:
    - Breakfast is not included and costs NT$350 per person. It is served until 10 a.m.
  answer: |
    [[沒有||有||contradicted negation]]，每人[[350||250||contradicted number]]元，供應到早上[[十點||十一點||contradicted date]]。
- query: 需要预约吗
  contexts:
    - 参观常设展无需预约。特展门票30元，周五延长开放。
  answer: |
    常设展[[不用约||必须预约||contradicted negation]]。特展[[三十元一张||免费||contradicted negation]]，[[周五||周六||contradicted date]]关门晚一些。
- query: 可以在家办公吗？
  contexts:
    - Staff may work from home two days a week. Everyone must be in the office on Wednesdays.
  answer: |
    [[可以||不可以||contradicted negation]]，每周[[两||四||contradicted number]]天。[[周三||周一||contradicted date]]必须到公司。
- query: 礼品卡会过期吗
  contexts:
    - 礼品卡长期有效，可在部分门店使用，不可兑换现金。
  answer: |
    [[不会||会||contradicted negation]]。[[部分||全部||contradicted condition]]门店能用，[[不能||还能||contradicted negation]]换现金。
- query: 这盆花怎么养
  contexts:
    - Keep this fern in the shade and water it twice a week. It is safe for cats.
  answer: |
    放在[[阴凉处||太阳底下||contradicted other]]，[[每周||每天||contradicted date]]浇两次水。它对猫[[无害||有毒||contradicted negation]]。
- query: 改褲長要多久？
  contexts:
    - 修改褲長每件收費100元，3天後可到店取件。
  answer: |
    [[三天||一天||contradicted date]]，[[一件一百元||不用錢||contradicted negation]]。[[||不滿意保證退費。||unsupported other]]
- query: 上季度销量怎么样
  contexts:
    - Sales rose 12% last quarter. Growth was strongest in Vietnam.
  answer: |
    [[增长||下滑||contradicted other]]了[[12%||21%||contradicted number]]，[[越南||泰国||contradicted name]]涨得最快。
- query: 考试能带计算器吗
  contexts:
    - 考生可携带计算器，禁止携带手机，须提前20分钟入场。
  answer: |
    [[能带||不能带||contradicted negation]]，手机[[不行||可以带||contradicted negation]]。请提前[[二十||十||contradicted number]]分钟进场。
- query: 課程有字幕嗎？
  contexts:
    - Some courses have Chinese subtitles. A certificate costs $25.
  answer: |
    [[部分||所有||contradicted condition]]課程有[[中文||日文||contradicted name]]字幕。證書[[要付25美元||是免費的||contradicted negation]]。
- query: 电梯修好了没
  contexts:
    - 东侧电梯仍在维修，预计周四恢复。西侧电梯运行正常。
  answer: |
    东边的[[还没修好||已经修好||contradicted negation]]，预计[[周四||周二||contradicted date]]恢复。西边的[[可以坐||也停了||contradicted negation]]。
- query: 附件最大多少
  contexts:
    - Attachments can be up to 25 MB. ZIP files are allowed; EXE files are blocked.
  answer: |
    [[25||50||contradicted number]] MB。ZIP [[能发||发不了||contradicted negation]]，EXE [[会被拦截||可以正常发送||contradicted negation]]。
