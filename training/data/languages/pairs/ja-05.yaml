- query: 80サイズを関東から九州に送るといくら？持ち込みます
  contexts:
    - |
      関東発の運賃（税込）
      | サイズ | 関西 | 九州 | 沖縄 |
      |---|---|---|---|
      | 60 | 980円 | 1,320円 | 1,450円 |
      | 80 | 1,260円 | 1,610円 | 2,050円 |

      営業所への持ち込みで1個につき110円引き。クール便は330円加算。
  answer: |
    持ち込み割引を引いて[[1,500円||1,150円||contradicted number]]です。クール便にする場合は[[330円上乗せされます||追加料金はかかりません||contradicted negation]]。
- query: 開封した化粧水、肌に合わなかったんですが返品できる？初めて買いました
  contexts:
    - 開封済み商品の返品はお受けしておりません。ただし初回購入に限り、お肌に合わない場合は到着後30日以内であれば開封後も全額返金します。事前にお電話が必要です。トライアルセットは対象外です。
  answer: |
    初めてのご購入ですので、トライアルセットでなければ[[開封後でも返金できます||未開封の場合のみ返金できます||contradicted condition]]。期限は到着から30日です。[[送る前にお電話をお願いします||ご連絡なしでそのままお送りください||contradicted negation]]。
- query: 会議室Mを土曜に3時間借りたい
  contexts:
    - |
      | 部屋 | 定員 | 平日（1時間） | 土日祝（1時間） |
      |---|---|---|---|
      | S | 6名 | 1,200円 | 1,500円 |
      | M | 14名 | 2,400円 | 3,000円 |

      プロジェクターは1回1,000円。ホワイトボードは無料。
  answer: |
    週末料金で[[9,000円||7,200円||contradicted number]]になります。[[14名||20名||contradicted number]]まで入れて、プロジェクターを付けるとちょうど1万円です。
- query: 2年契約の途中で解約すると違約金かかりますか。海外転勤です。
  contexts:
    - 契約期間中の解約には解約金4,400円がかかります。更新月の解約、契約者の死亡、海外転居（証明書類の提出が必要）の場合は免除します。工事費の残債はいずれの場合も一括でお支払いいただきます。
  answer: |
    海外へのお引っ越しなら、[[証明書類を出せば||書類なしで||contradicted condition]]解約金は免除されます。工事費が残っている場合、その分は[[まとめてお支払いが必要です||あわせて免除されます||contradicted negation]]。
- query: 身長115cmの6歳、ジェットコースター乗れる？
  contexts:
    - |
      - サンダーコースター：身長120cm以上
      - 急流すべり：身長100cm以上（小学生未満は保護者同伴）
      - 観覧車：制限なし（強風時は運休）
  answer: |
    サンダーコースターは[[あと5センチ足りません||ぎりぎり乗れます||contradicted condition]]。[[急流すべりと観覧車||観覧車だけ||contradicted condition]]は身長の条件をクリアしていますよ。
- query: ATM手数料、日曜のコンビニだといくら
  contexts:
    - 提携コンビニATMの手数料は平日8:45〜18:00が110円、それ以外は220円です。給与受取口座に指定されている方は、曜日・時間を問わず月3回まで無料です。
  answer: |
    [[220円||110円||contradicted number]]です。給与の受け取りにこの口座をお使いなら、[[毎月3回まで||何度でも||contradicted condition]]かかりません。
- query: 台風で飛行機が欠航になったら宿のキャンセル料は？
  contexts:
    - キャンセル料は7日前から20％、前日50％、当日100％です。公共交通機関の欠航・運休で来館できない場合は、欠航証明の提示により頂戴しません。天候への不安を理由とするお取り消しは通常どおりです。
  answer: |
    <<ご心配ですよね。>>欠航の証明をお見せいただければ、[[いただきません||半額になります||contradicted number]]。便が飛ぶのに念のため取りやめる場合は、[[通常のキャンセル料がかかります||同じく無料になります||contradicted condition]]。
- query: 画面割れの修理代を教えて。ケアプラン入ってます
  contexts:
    - |
      | 修理内容 | 通常 | ケアプラン加入 |
      |---|---|---|
      | 画面 | 24,800円 | 3,700円 |
      | バッテリー | 9,900円 | 0円 |

      加入者価格は年2回まで。改造された端末は修理できません。
  answer: |
    加入者価格の[[3,700円||9,900円||contradicted number]]で直せます。この価格が使えるのは[[年に2回||月に2回||contradicted condition]]までです。[[||修理中は代替機を無料でお貸しします。||unsupported other]]
- query: 兄弟で通うと月謝安くなりますか？小3と小5で週1回ずつ
  contexts:
    - 月謝は小学生が週1回8,000円、週2回14,000円です。ごきょうだいで通われる場合、2人目以降の月謝を25％割引します。教材費（年6,000円）は割引の対象外です。
  answer: |
    はい、[[2人目のお子さま||お二人とも||contradicted condition]]が25％引きになります。月謝は合わせて[[1万4千円||1万2千円||contradicted number]]です。教材費は[[安くなりません||同じ率で安くなります||contradicted negation]]。
- query: インフルエンザの予防接種、68歳だと自己負担は？
  contexts:
    - 市内に住民登録のある65歳以上の方は、10月1日〜1月31日の間、自己負担1,500円で1回接種できます。生活保護受給者は無料です。市外の医療機関で受ける場合は事前申請が必要です。
  answer: |
    市内に住民票があれば、[[1,500円||2,500円||contradicted number]]です（生活保護を受けている方は無料）。期間は10月から[[1月末||3月末||contradicted date]]まで。[[市外||市内||contradicted condition]]の病院で受けるときは、前もって申請してください。
- query: 食べ放題、70歳の母と小学生の娘と私で、いくらになる？
  contexts:
    - 食べ放題（100分）は大人3,600円、65歳以上3,100円、小学生は大人の半額です。ラストオーダーは終了20分前。ドリンクバーは別途390円です。
  answer: |
    3名様で[[8,500円||9,000円||contradicted number]]です。ご注文は開始から[[80分||100分||contradicted number]]までで、ドリンクバーは別料金です。
- query: 定期券をなくしました。再発行できますか
  contexts:
    - IC定期券は、紛失時に手数料520円と預り金500円で再発行できます。お渡しは申請の翌日以降です。磁気定期券は再発行できません。
  answer: |
    [[ICタイプなら||磁気タイプなら||contradicted name]]、合計1,020円で再発行できます。受け取れるのは[[早くても申請の次の日||申請したその日||contradicted date]]です。<<お持ちだったのはどちらのタイプでしょうか？>>
- query: 炊飯中に停電したらどうなる？
  contexts:
    - If power is lost for under 10 minutes, the cooker resumes where it stopped. After a longer outage the program is cancelled. The clock is kept by a built-in battery.
  answer: |
    10分未満なら[[続きから||最初から||contradicted other]]炊いてくれます。それより長いと炊飯は中止されます。時計は[[内蔵電池で動き続けます||合わせ直しが必要です||contradicted negation]]。
- query: 学割の条件は？
  contexts:
    - Students get 50% off for up to four years. Enrollment is verified each year through a school email address. The discount cannot be combined with the Family plan.
  answer: |
    [[学校のメールアドレス||学生証の写真||contradicted name]]で毎年在籍を確認できれば、最長4年間半額になります。ファミリープランとは[[併用できません||併用できます||contradicted negation]]。
- query: 副業してもいいんでしたっけ
  contexts:
    - Outside work is allowed up to 10 hours a week if declared to HR beforehand. Work for competitors is prohibited, as is the use of company equipment.
  answer: |
    [[事前に||始めてから1か月以内に||contradicted condition]]人事へ届け出れば、週10時間まで認められます。競合他社での仕事と、会社の機材を使うことは禁止です。[[||収入は年に一度報告する必要があります。||unsupported other]]
- query: ログの保存期間を延ばしたい
  contexts:
    - Logs are retained for 14 days by default. Admins can extend this to 400 days with `retention_days`. The change applies only to logs written afterwards.
  answer: |
    管理者が `retention_days` を設定すれば、最大[[400日||1,400日||contradicted number]]まで延ばせます。[[すでにあるログには適用されません||すでにあるログにもさかのぼって適用されます||contradicted negation]]。
- query: 美術館で写真撮っていい？
  contexts:
    - Photography without flash is allowed in the permanent collection. It is not allowed in special exhibitions. Tripods and selfie sticks must be left in the cloakroom.
  answer: |
    [[常設展||企画展||contradicted name]]なら、フラッシュなしで撮影できます。三脚や自撮り棒は[[クロークに預けてください||空いている時間なら使えます||contradicted condition]]。
- query: モバイルバッテリーは預け荷物に入れていいですか。74Whです。
  contexts:
    - Power banks must travel in carry-on baggage. Units up to 100 Wh need no approval; those between 100 and 160 Wh need airline approval. Larger ones are banned.
  answer: |
    [[預けられないので、機内に持ち込んでください||預け荷物に入れて問題ありません||contradicted negation]]。74Whなら航空会社の承認は[[要りません||必要です||contradicted condition]]。
- query: 注文後に色を変えられる？
  contexts:
    - Orders can be edited for 90 minutes after checkout. Personalised items enter production immediately and cannot be changed.
  answer: |
    注文から[[1時間半||半日||contradicted number]]以内なら変更できます。名入れなどのカスタム品は[[すぐ製作に入るため変えられません||製作前なら変えられます||contradicted condition]]。
- query: テントの耐水圧と重さ
  contexts:
    - The Ridgeline 2 sleeps two and packs down to 42 cm. It weighs 1.85 kg including poles and pegs.
  answer: |
    重さはポールとペグ[[込みで||抜きで||contradicted condition]]1,850gです。[[耐水圧は仕様に載っていませんでした。||耐水圧は3,000mmです。||unsupported number]]
- query: このホテルの朝食は何時まで？
  contexts:
    - 조식은 2층 레스토랑에서 오전 6시 30분부터 10시까지 제공됩니다. 요금은 성인 25,000원이며 만 6세 미만은 무료입니다.
  answer: |
    [[午前10時||午前11時||contradicted date]]まで、2階のレストランで食べられます。大人は[[2万5千ウォン||2万5千円||contradicted other]]で、6歳未満は無料です。
- query: 返品の条件を教えてください
  contexts:
    - 自签收之日起七天内可无理由退货，商品须未经使用。退货运费由买家承担；如有质量问题，运费由卖家承担。
  answer: |
    未使用なら、受け取りから[[7日||15日||contradicted number]]以内は理由を問わず返品できます。品質に問題があった場合の送料は[[販売者||購入者||contradicted name]]持ちです。
- query: お城は月曜も見学できますか
  contexts:
    - Le château est ouvert tous les jours sauf le mardi, de 9 h 30 à 18 h. L'entrée coûte 14 € ; elle est gratuite pour les moins de 18 ans.
  answer: |
    はい、休みは[[火曜||水曜||contradicted date]]だけです。入場料は14ユーロで、[[18歳未満||26歳未満||contradicted number]]は無料です。
- query: 自転車を電車に持ち込める？
  contexts:
    - Fahrräder dürfen werktags ab 9 Uhr und am Wochenende ganztägig mitgenommen werden. Die Fahrradkarte kostet 4 €. Zusammengeklappte Falträder fahren kostenlos mit.
  answer: |
    平日は[[朝9時以降||朝9時まで||contradicted date]]、週末は終日持ち込めます。料金は4ユーロで、折りたたんだ自転車なら[[無料||半額||contradicted number]]です。
- query: Can I use the hot spring if I have a tattoo?
  contexts:
    - タトゥーのある方は、当館指定のシール（1枚200円）2枚以内で隠れる場合に限り大浴場をご利用いただけます。貸切風呂（45分 2,500円）はどなたでもご利用になれます。
  answer: |
    You can use the main bath if [[two||four||contradicted number]] of the inn's cover stickers are enough to hide it. The private bath is [[open to everyone||closed to tattooed guests||contradicted negation]] and costs ¥2,500 for 45 minutes.
- query: What day do I put out cans and bottles?
  contexts:
    - 燃えるごみは月曜・木曜、びん・缶は水曜、古紙は第2・第4金曜に収集します。当日の朝8時までに出してください。前夜には出さないでください。
  answer: |
    On [[Wednesdays||Thursdays||contradicted date]], by 8 a.m. Putting them out the night before [[isn't allowed||is fine too||contradicted negation]].
- query: How much do I need to spend for tax-free shopping here?
  contexts:
    - 当店では同日のお買い上げが税抜5,000円以上で免税となります。パスポート原本を7階カウンターでご提示ください。コピーは不可です。
  answer: |
    At least ¥5,000 [[before||including||contradicted condition]] tax on the same day. Take your passport to the counter on the [[seventh||first||contradicted number]] floor; a copy won't do.
- query: What's the commuting allowance?
  contexts:
    - 通勤手当は月額3万円を上限に実費を支給する。自宅から勤務地までの距離が2km未満の者には支給しない。
  answer: |
    Your actual costs are covered up to [[¥30,000||¥3,000||contradicted number]] a month. You get nothing if you live [[less than||more than||contradicted condition]] 2 km from work.
- query: Why is the line suspended?
  contexts:
    - 山桜線は倒木の影響で、谷口駅〜奥沢温泉駅間の運転を見合わせています。再開は15時ごろの見込みです。代行バスの運行はありません。
  answer: |
    Service is stopped because of [[a fallen tree||a landslide||contradicted other]]. Trains should be running again around [[3 p.m.||5 p.m.||contradicted date]] There [[are no||are also||contradicted negation]] replacement buses.
- query: How do I take this medicine?
  contexts:
    - 成人は1回2錠を1日3回、食後に服用してください。15歳未満は服用しないでください。服用後は車の運転をしないでください。
  answer: |
    Adults take [[two tablets three times||three tablets twice||contradicted number]] a day, [[after||before||contradicted condition]] meals. Don't drive afterwards, and don't give it to anyone under 15.
- query: Does the apartment allow pets, and is there key money?
  contexts:
    - コーポ楓 203号室。賃料7.8万円、敷金1か月、礼金なし。猫1匹まで可（犬不可）。駅徒歩9分。
  answer: |
    You may keep [[one cat, but no dogs||one dog, but no cats||contradicted name]]. There's no key money, and the deposit is [[¥78,000||¥156,000||contradicted number]].[[|| The building also has free bicycle parking.||unsupported other]]
- query: Can I pay by card at this ramen shop?
  contexts:
    - お支払いは店頭の券売機で、現金または交通系ICカードのみです。クレジットカードは使えません。麺の大盛りは平日ランチのみ無料です。
  answer: |
    [[Only with a transit IC card, not a credit card||Yes, credit cards and transit IC cards both work||contradicted negation]]. You pay [[at the ticket machine||at your table||contradicted other]]. <<Enjoy your meal!>>
