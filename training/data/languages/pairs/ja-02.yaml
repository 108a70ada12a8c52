- query: 有給って翌年に何日まで繰り越せますか？
  contexts:
    - Full-time employees accrue 20 days of paid leave per year. Up to 5 unused days may be carried over and must be taken by March 31. Unused leave is not paid out.
  answer: |
    繰り越せるのは[[5日||10日||contradicted number]]までで、[[3月末||6月末||contradicted date]]までに使い切る必要があります。余った分の[[買い取りはありません||買い取りも可能です||contradicted negation]]。
- query: ルーターを初期化する方法を教えて
  contexts:
    - To factory reset the AirLoop R3, hold the recessed button on the back for 10 seconds until the LED blinks amber. All custom settings are erased. The firmware version is retained.
  answer: |
    [[背面||底面||contradicted name]]の奥まったボタンを、ランプが[[オレンジ色||青色||contradicted other]]に点滅するまで10秒間押し続けてください。自分で変えた設定はすべて消えますが、ファームウェアのバージョンは[[そのままです||出荷時に戻ります||contradicted negation]]。
- query: APIで429が返ってくるんですが
  contexts:
    - The API allows 600 requests per minute per workspace. Exceeding this returns HTTP 429 with a Retry-After header giving the wait in seconds. Rejected requests are not billed.
  answer: |
    [[ワークスペース||APIキー||contradicted name]]ごとの上限（毎分600リクエスト）を超えています。`Retry-After` ヘッダーに書かれた[[秒数||ミリ秒数||contradicted other]]だけ待ってから再送してください。弾かれたリクエストに料金は発生しません。
- query: 出張のとき、夕食のビールも経費で落ちますか
  contexts:
    - Meals during business travel are reimbursed up to $70 per day. Alcohol is never reimbursable. Submit receipts within 30 days of your return.
  answer: |
    [[お酒代は精算できません||お酒代も上限内なら精算できます||contradicted negation]]。食事代は[[1日||1食||contradicted condition]]70ドルまで出るので、戻ってから30日以内に領収書を提出してください。
- query: このイヤホン、プールで使える？
  contexts:
    - The Pebble Buds are rated IPX4 and resist sweat and light rain. Do not submerge them. The charging case is not water resistant.
  answer: |
    [[水に沈めてはいけないので、泳ぐときには使えません||水深1mまでなら、泳ぐときにも使えます||contradicted negation]]。汗や小雨くらいなら平気です。充電ケースは[[防水ではありません||同じ防水仕様です||contradicted negation]]。
- query: 年払いにするとどれくらい得？
  contexts:
    - Notewell Pro costs $12 per month, or $120 per year when billed annually. Annual plans can be refunded in full within 14 days.
  answer: |
    年間で[[24ドル、2か月分||36ドル、3か月分||contradicted number]]お得です。[[2週間||1か月||contradicted number]]以内なら全額返金も受けられます。
- query: 父親でも育休は取れますか。入社8か月です。
  contexts:
    - All parents, regardless of gender, are eligible for 12 weeks of fully paid parental leave after six months of service. Leave may be split into two blocks and must be used before the child's first birthday.
  answer: |
    勤続半年以上という条件を[[満たしているので、取得できます||満たしていないため、まだ取得できません||contradicted condition]]。期間は12週間で、給与は[[満額||3分の2が||contradicted number]]支給されます。お子さんが1歳になる前であれば、2回に分けて取ることも可能です。
- query: 食洗機にE4って出てる
  contexts:
    - 'E3: heater fault, contact service. E4: water is not draining. Clean the filter and check the drain hose for kinks. E5: door not latched.'
  answer: |
    E4は[[排水できていない||ドアが閉まっていない||contradicted other]]ときのエラーです。フィルターを掃除して、ホースが折れ曲がっていないか見てください。[[||そのあと電源プラグを10分間抜くと表示が消えます。||unsupported other]]
- query: バックアップから特定のテーブルだけ戻せますか
  contexts:
    - Use `vaultdb restore --table NAME` to restore a single table. The restore creates a copy with the suffix _restored and never overwrites the original. Snapshots are kept for 35 days.
  answer: |
    はい、[[`vaultdb restore --table NAME`||`vaultdb recover --only NAME`||contradicted name]] で戻せます。元のテーブルは[[上書きされず、末尾に `_restored` の付いたコピーができます||上書きされ、末尾に `_restored` が付きます||contradicted negation]]。スナップショットの保存期間は5週間です。
- query: 海外からリモートワークしてもいい？
  contexts:
    - Employees may work from abroad for up to 20 working days per calendar year with written approval from their manager. Contractors are not eligible. The company VPN must be used at all times.
  answer: |
    社員であれば、[[上長||人事部||contradicted name]]の書面での承認を得たうえで、年に20営業日まで可能です。業務委託の方は[[対象外です||10日までです||contradicted condition]]。作業中は常に会社のVPNにつないでください。
- query: 関税は商品代に含まれていますか
  contexts:
    - We ship to Japan in 6–9 business days. Import duties and taxes are not included and are collected by the carrier on delivery.
  answer: |
    [[含まれていません||すべて含まれています||contradicted negation]]。[[お届けの際に配送業者へ||後日、税関の窓口で||contradicted other]]お支払いいただきます。
- query: Linux版はありますか？
  contexts:
    - Sketchloom includes more than 200 brushes and exports to PNG, SVG and PDF.
    - One license may be activated on three devices.
  answer: |
    <<ご質問ありがとうございます。>>[[対応OSについては資料に書かれておらず、お答えできません。||Ubuntu向けのLinux版を提供しています。||unsupported other]]なお、ライセンス1つで[[3台||5台||contradicted number]]まで使えます。
- query: コーヒーメーカーの石灰除去ってお酢でいい？頻度は？
  contexts:
    - Descale every three months, or monthly in hard-water areas. Use citric acid solution only; vinegar damages the seals. Run two tanks of fresh water afterwards.
  answer: |
    お酢は[[パッキンを傷める||においが残る||unsupported other]]ので避けて、クエン酸を使ってください。頻度は3か月に1回、硬水の地域なら[[毎月||半年に1回||contradicted date]]です。終わったらタンク2杯分の真水を通します。
- history:
    - user: 二段階認証を設定しました
    - assistant: 設定お疲れさまでした。ほかにご不明な点はありますか？
  query: スマホをなくしたらどうなるの？
  contexts:
    - If you lose your authenticator device, sign in with one of your ten recovery codes. Each code works once. Without a code, only a workspace admin can reset two-factor authentication; support cannot.
  answer: |
    10個あるリカバリーコードのどれかでログインできます。各コードは[[使い捨てです||何度でも使えます||contradicted condition]]。コードもない場合は、[[ワークスペースの管理者||サポート窓口||contradicted name]]にリセットを頼んでください。
- query: 病欠のとき診断書は要りますか？2日休みました
  contexts:
    - A doctor's note is required for absences of more than three consecutive days. Notify your team lead by 9:30 a.m. on each day of absence.
  answer: |
    2日間なら[[不要です||必要です||contradicted condition]]。提出が求められるのは、続けて[[4日以上||2日以上||contradicted number]]休んだ場合です。
- query: ドローンは何分飛べる？寒い日でも大丈夫？
  contexts:
    - The Kestrel Mini flies for up to 28 minutes per charge. Operating temperature is 0 to 40 °C. It returns home automatically when the battery falls to 15%.
  answer: |
    1回の充電で最長[[28分||38分||contradicted number]]です。[[氷点下は動作温度の範囲外です||氷点下10度まで動作します||contradicted number]]。残量が15％になると[[自動で戻ってきます||その場に着陸します||contradicted other]]。
- query: プランの違いを表にして
  contexts:
    - The Starter plan includes 3 seats and 10 GB of storage with email support. The Team plan includes 15 seats, 200 GB and live chat support. SSO is only available on Enterprise.
  answer: |
    | | Starter | Team |
    |---|---|---|
    | ユーザー数 | 3人 | [[15人||50人||contradicted number]] |
    | 容量 | 10GB | 200GB |
    | サポート | メール | [[チャット||電話||contradicted name]] |

    SSOは[[どちらのプランでも使えません||Teamプランから使えます||contradicted condition]]。
- query: 資格試験の受験料は会社が出してくれる？
  contexts:
    - The learning budget of $1,500 per year covers courses, books and exam fees. Exam fees are reimbursed whether or not you pass. Travel costs are excluded.
  answer: |
    はい、年[[1,500ドル||2,500ドル||contradicted number]]の学習予算から出ます。[[不合格でも||合格した場合に限り||contradicted condition]]精算できます。会場までの交通費は対象になりません。<<試験、頑張ってください！>>
- query: v3に上げたら設定ファイルが読まれなくなった
  contexts:
    - 'Breaking changes in v3: the config file is now quill.toml; .quillrc is no longer read. Run `quill migrate` to convert it. Node 18 is no longer supported.'
  answer: |
    v3から設定ファイルが [[`quill.toml`||`quill.json`||contradicted name]] に変わり、`.quillrc` は無視されるようになりました。`quill migrate` を実行すれば変換できます。[[||元のファイルは自動で `.bak` として保存されます。||unsupported other]]
- query: 乗り継ぎで荷物は一度受け取る必要がありますか？
  contexts:
    - Bags are checked through to your final destination when all flights are on one booking. If you hold separate tickets, collect your bags and check them in again. Allow at least three hours in that case.
  answer: |
    すべての便が同じ予約なら、[[最終目的地まで受け取る必要はありません||乗り継ぎ地で一度受け取ってください||contradicted condition]]。航空券が別々の場合は預け直しになるので、[[3時間||90分||contradicted number]]以上の余裕を見てください。
- query: 削除したプロジェクトは復元できますか
  contexts:
    - Deleted projects stay in the Trash for 60 days and can be restored by their owner. Comments and attachments come back too, but public share links must be recreated.
  answer: |
    削除から60日以内なら、[[オーナーが||メンバーなら誰でも||contradicted name]]ゴミ箱から戻せます。コメントや添付ファイルも一緒に復活します。公開リンクは[[作り直しが必要です||そのまま使えます||contradicted negation]]。
- query: 給料日いつ
  contexts:
    - Salaries are paid on the 25th of each month. If that falls on a weekend or public holiday, payment is made on the preceding business day.
  answer: |
    毎月[[25日||15日||contradicted date]]です。土日祝に当たる月は[[前倒し||後ろ倒し||contradicted date]]になります。
- query: この棚、1段にどのくらい載せられますか。壁に固定しなきゃだめ？
  contexts:
    - Each shelf holds up to 25 kg, evenly distributed. The unit must be anchored to the wall using the supplied bracket. Wall screws are not included.
  answer: |
    均等に載せた状態で、1段あたり[[25キロ||40キロ||contradicted number]]までです。壁への固定は[[必須です||任意です||contradicted condition]]。金具は付属していますが、[[壁用のネジは別途ご用意ください||壁用のネジも同梱されています||contradicted negation]]。
- query: Webhookが失敗したらリトライされますか
  contexts:
    - A delivery fails if your endpoint does not return a 2xx status within 5 seconds. Failed deliveries are retried up to 8 times with exponential backoff. Event order is not guaranteed.
  answer: |
    はい、5秒以内に2xxが返らなかった場合、[[間隔を広げながら||1分おきに||contradicted other]]最大8回再送されます。イベントが[[発生順に届くとは限りません||発生順に届くことは保証されます||contradicted negation]]。
- query: 退職時のPCの返却について教えてください。
  contexts:
    - Return your laptop and badge to IT by 5 p.m. on your last day. Remote staff receive a prepaid box and have ten days to ship it. You may keep your headset and keyboard.
  answer: |
    最終出社日の[[17時||15時||contradicted date]]までに、社員証とあわせてIT部門へお返しください。在宅勤務の方には送料支払い済みの箱が届きますので、10日以内にご発送ください。[[ヘッドセットとキーボード||ヘッドセットとモニター||unsupported name]]は返却不要です。
- query: 無料トライアルが終わったら勝手に課金される？
  contexts:
    - The 21-day trial needs no credit card. When it ends, your account becomes read-only until you choose a plan. Nothing is charged automatically.
  answer: |
    [[されません||はい、自動で有料に切り替わります||contradicted negation]]。[[3週間||2週間||contradicted number]]のお試し期間が終わると、プランを選ぶまで閲覧専用になります。
- query: チャイルドシート、いつから前向きにできる？
  contexts:
    - Use the seat rear-facing until the child is at least 15 months old and 76 cm tall. Never install it rear-facing on a seat with an active front airbag. Replace the seat after any collision.
  answer: |
    生後[[1歳3か月||1歳||contradicted number]]以上で、身長も76cm以上になってからです。[[両方の条件を満たす必要があります||どちらか一方を満たせば大丈夫です||contradicted condition]]。
- query: 知人を紹介したら報奨金はいつもらえますか
  contexts:
    - The referral bonus is $2,000. Half is paid when the new hire starts and half after they complete 90 days. Hiring managers and recruiters are not eligible.
  answer: |
    入社時に[[1,000ドル||2,000ドル||contradicted number]]、その方が90日間勤務した時点で残りが支払われます。採用担当者と採用部署の責任者は[[もらえません||半額になります||contradicted condition]]。
- query: CSVのインポートで文字化けします
  contexts:
    - Import files must be UTF-8 encoded; Shift_JIS is not supported. The maximum is 50,000 rows per file, and the first row must contain column names.
  answer: |
    <<お手数をおかけしております。>>ファイルを[[UTF-8||Shift_JIS||contradicted name]]で保存し直してみてください。また、1行目には列名が必要で、1ファイルの上限は[[5万行||50万行||contradicted number]]です。
- query: 先月の稼働率が99.2%でした。補償はありますか？
  contexts:
    - If monthly uptime falls below 99.9%, customers receive a 10% service credit; below 99.0%, 25%. Credits must be requested within 30 days and are not paid in cash.
  answer: |
    はい、[[10％||25％||contradicted number]]のサービスクレジットの対象です。[[30日以内に申請が必要です||申請しなくても自動で付与されます||contradicted condition]]。現金での支払いはありません。
- query: 鋳鉄のフライパン、洗ったあとどうすればいい？
  contexts:
    - Wash by hand, dry immediately and rub in a thin layer of vegetable oil. If rust appears, scrub it off with steel wool and bake the pan at 230 °C for one hour.
  answer: |
    [[すぐに水気を取って||自然乾燥させてから||contradicted other]]、植物油を薄くなじませてください。もし錆びたら、スチールウールでこすり落として230度で[[60分||20分||contradicted number]]焼きます。
- query: スマートロックの電池が切れたら家に入れなくなる？
  contexts:
    - The lock runs on four AA batteries for about ten months. If they die, connect a power bank to the USB-C port under the keypad and enter your code. This model has no physical keyhole.
  answer: |
    <<ご安心ください。>>テンキーの下のUSB-C端子にモバイルバッテリーをつなげば、暗証番号で開けられます。この機種に[[鍵穴はありません||は非常用の鍵穴もあります||contradicted negation]]。電池は[[単3形||単4形||contradicted name]]4本で、10か月ほどもちます。
