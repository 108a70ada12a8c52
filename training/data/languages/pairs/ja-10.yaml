- query: 美術館の休みと料金は？
  contexts:
    - 休館日は毎週火曜です。観覧料は大人900円、中学生以下は無料です。
  answer: |
    [[火曜||月曜||contradicted date]]がお休みです。大人は[[900円||700円||contradicted number]]で、[[中学生||高校生||contradicted condition]]までは無料です。
- query: プールは何時まで？タオルはある？
  contexts:
    - The pool is open until 9 pm. Towels can be rented for $2.
  answer: |
    [[夜9時||夜11時||contradicted date]]までで、タオルは[[2ドルで||無料で||contradicted number]]借りられます。[[||水着の貸し出しもあります。||unsupported other]]
- query: この皿、レンジで使えますか
  contexts:
    - 本品は電子レンジ不可、食洗機可。直火にはかけないでください。
  answer: |
    [[いいえ、使えません||はい、使えます||contradicted negation]]。[[食洗機||オーブン||unsupported name]]は大丈夫ですが、直火は[[避けてください||弱火にしてください||contradicted condition]]。
- query: 研修の担当は誰？いつ？
  contexts:
    - Ms. Harada will run the safety training on Thursday in Room 4.
  answer: |
    [[ハラダ||ハヤシ||contradicted name]]さんです。[[木曜||水曜||contradicted date]]に[[4号室||6号室||contradicted number]]で行われます。
- query: 部屋にお風呂はついてる？
  contexts:
    - 一部の客室に露天風呂が付いています。大浴場は2階で、24時間入れます。
  answer: |
    [[一部の||すべての||contradicted condition]]お部屋に露天風呂があります。[[2階||最上階の5階||contradicted number]]の大浴場は[[いつでも||夜10時まで||contradicted date]]ご利用いただけます。
- query: 新モデルは何が変わった？
  contexts:
    - The new model is 40 g lighter than the old one, but its battery life is shorter. The price is unchanged.
  answer: |
    40g[[軽く||重く||contradicted other]]なり、電池の持ちは[[短く||長く||contradicted other]]なりました。価格は[[据え置きです||下がりました||contradicted other]]。
- query: びんと缶の日
  contexts:
    - びん・缶は毎週金曜、朝8時までに出してください。中はすすいでください。
  answer: |
    [[金曜||土曜||contradicted date]]の朝[[8時||9時||contradicted date]]まで。中は[[洗ってから||洗わずに||contradicted negation]]出してください。
- query: お試し期間はある？
  contexts:
    - The free trial lasts 21 days. No credit card is required.
  answer: |
    はい、[[3週間||1か月||contradicted number]]無料です。カードの登録は[[不要||必要||contradicted negation]]です。[[||終了後も初月は半額になります。||unsupported other]]
- query: 裾上げできますか
  contexts:
    - 裾上げは1本440円、仕上がりは翌日です。加工後の返品はできません。
  answer: |
    [[440円||無料||contradicted number]]で承り、[[次の日||その日のうち||contradicted date]]にお渡しします。お直し後は返品[[できません||も可能です||contradicted negation]]。
- query: この植物の育て方は？
  contexts:
    - Keep the fern in the shade and water it twice a week. It does not tolerate cold.
  answer: |
    [[日陰||日なた||contradicted other]]に置いて、週[[2回||1回||contradicted number]]水をあげてください。寒さには[[弱い||強い||contradicted other]]です。
- query: 快速は桜台に止まる？
  contexts:
    - 快速は桜台を通過します。桜台へは、若宮で各駅停車にお乗り換えください。
  answer: |
    [[止まりません||止まります||contradicted negation]]。[[若宮||若葉||contradicted name]]で[[各停||急行||contradicted name]]に乗り換えてください。
- query: 海外にも送れますか
  contexts:
    - We ship to some Asian countries, including Japan. Delivery takes 10 days. Customs duties are paid by the buyer.
  answer: |
    日本を含むアジアの[[一部の国||すべての国||contradicted condition]]へ、[[10日||3日||contradicted number]]でお届けします。関税は[[お客様||当店||contradicted name]]の負担です。
- query: 昨日の試合どうだった？
  contexts:
    - 港南ブルーズは昨日、3対1で城北に勝った。野々村が2得点を挙げた。
  answer: |
    港南ブルーズが城北に[[勝ちました||負けました||contradicted other]]。スコアは[[3対1||3対2||contradicted number]]で、[[野々村||野々山||contradicted name]]が2点を決めています。
- query: オフラインでも使える？
  contexts:
    - Offline mode is available on Android only. You can save up to 50 maps.
  answer: |
    [[Android||iPhone||contradicted name]]でのみ使えます。地図は[[50件まで||いくつでも||contradicted number]]保存できます。[[||ほかの端末にも来月対応します。||unsupported other]]
- query: 薬の飲み方を教えて
  contexts:
    - 1回2錠を1日3回、食後に服用してください。眠気が出ることがあります。
  answer: |
    1日3回、[[食後||食前||contradicted other]]に[[2錠||3錠||contradicted number]]ずつです。眠くなること[[があります||はありません||contradicted negation]]。
- query: 朝食は込みですか
  contexts:
    - Breakfast is not included. It costs €14 and is served on the terrace.
  answer: |
    [[いいえ、別料金||はい、宿泊料に込み||contradicted negation]]です。[[14ユーロ||40ユーロ||contradicted number]]で、[[テラス||お部屋||contradicted other]]にご用意します。
- query: 合鍵は作れる？
  contexts:
    - 合鍵は最短5分、1本660円から。一部の特殊キーは作製できません。
  answer: |
    [[一部の特殊な鍵を除いて||どんな鍵でも||contradicted condition]]、最短[[5分||15分||contradicted number]]で作れます。[[||合わなければ全額返金します。||unsupported other]]
- query: 売上はどうでしたか
  contexts:
    - Sales rose 8% in May, while costs fell. Osaka was the best-performing branch.
  answer: |
    5月は[[8%||18%||contradicted number]]の[[増収||減収||contradicted other]]でした。最も好調だったのは[[大阪||神戸||contradicted name]]支店です。
- query: 雨でも花火やる？
  contexts:
    - 花火大会は小雨決行です。荒天の場合は翌日の日曜に延期します。開始は19時半です。
  answer: |
    小雨なら[[開催されます||中止です||contradicted negation]]（[[夜7時半||夜6時半||contradicted date]]開始）。荒れた場合は[[日曜||月曜||contradicted date]]に延びます。
- query: パスワードの条件は？
  contexts:
    - Passwords must have at least 12 characters and one digit. Symbols are optional.
  answer: |
    [[12文字||8文字||contradicted number]]以上で、[[数字||大文字||contradicted other]]を一つは入れてください。記号は[[なくても構いません||必ず入れてください||contradicted condition]]。
- query: 駐輪場ありますか
  contexts:
    - 駐輪場は建物の北側にあり、1日150円です。バイクは止められません。
  answer: |
    建物の[[北側||南側||contradicted other]]にあり、[[1日150円||無料||contradicted number]]です。バイクは[[止められません||止められます||contradicted negation]]。
- query: 在宅勤務はできますか
  contexts:
    - Staff may work from home two days a week. Everyone must be in the office on Mondays.
  answer: |
    [[はい||いいえ||contradicted negation]]、週[[2日||4日||contradicted number]]まで可能です。[[月曜||金曜||contradicted date]]は全員出社です。
- query: このカレー辛い？ナッツ入ってる？
  contexts:
    - バターチキンカレー（980円）は甘口です。カシューナッツを使用しています。
  answer: |
    [[甘口||辛口||contradicted other]]で、カシューナッツが[[入っています||入っていません||contradicted negation]]。[[||ナッツ抜きでもお作りできます。||unsupported other]]
- query: フェリーの所要時間は？
  contexts:
    - The ferry to Port Elwin takes 90 minutes. It runs daily except Sunday. Bicycles travel free.
  answer: |
    [[1時間半||2時間半||contradicted number]]です。[[日曜||土曜||contradicted date]]は運休で、自転車は[[無料||有料||contradicted other]]で載せられます。
- query: 体験レッスンの持ち物は？
  contexts:
    - 体験レッスン（500円）には飲み物をお持ちください。マットは貸し出します。予約が必要です。
  answer: |
    [[飲み物||室内シューズ||unsupported other]]をお持ちください。参加費は[[500円||無料||contradicted number]]で、予約が[[要ります||要りません||contradicted negation]]。
- query: この時計は防水？
  contexts:
    - The watch is splash-resistant but must not be worn while swimming. The warranty lasts two years.
  answer: |
    水しぶきには[[耐えます||耐えられません||contradicted negation]]が、水泳では[[外してください||着けたままで大丈夫です||contradicted negation]]。保証は[[2年||5年||contradicted number]]です。
- query: 断水はいつ？
  contexts:
    - 水曜の13時から16時まで、B棟のみ断水します。A棟は通常どおり使えます。
  answer: |
    [[水曜||木曜||contradicted date]]の午後1時から[[4時||6時||contradicted date]]まで、[[B棟だけ||全棟||contradicted condition]]です。
- query: ギフト券に期限はある？
  contexts:
    - Gift cards expire after one year. They can be used in stores but not online.
  answer: |
    [[1年で切れます||期限はありません||contradicted negation]]。使えるのは[[店頭||ネット||contradicted other]]だけです。[[||期限前にはメールでお知らせします。||unsupported other]]
- query: 店長は誰？
  contexts:
    - 4月から、柏店の店長は大森さんです。前任の井口さんは本社へ異動しました。
  answer: |
    [[4月||7月||contradicted date]]から[[大森||井口||contradicted name]]さんです。前の店長は[[本社に移りました||退職しました||contradicted other]]。
- query: 講座に字幕はついてますか
  contexts:
    - Some lessons have Japanese subtitles. The course has 24 lessons and is aimed at beginners.
  answer: |
    [[一部の回||すべての回||contradicted condition]]に日本語字幕があります。全[[24回||42回||contradicted number]]の[[初心者||上級者||contradicted other]]向け講座です。
- query: 開けたあとの保存方法は？
  contexts:
    - 開封後は冷蔵庫で保存し、3日以内にお召し上がりください。冷凍はできません。
  answer: |
    [[冷蔵||常温||contradicted other]]で、[[3日||1週間||contradicted number]]以内に食べきってください。冷凍は[[できません||できます||contradicted negation]]。
- query: 山頂までの道は開いてる？
  contexts:
    - The east trail is closed until Friday because of a landslide. The west trail is open.
  answer: |
    [[西側||東側||contradicted name]]の登山道は通れます。もう一方は[[土砂崩れ||積雪||contradicted other]]のため、[[金曜||火曜||contradicted date]]まで通行止めです。
- query: ベビーカー借りられる？
  contexts:
    - ベビーカーは正面ゲートで貸し出しています（1日300円）。予約はできません。
  answer: |
    はい、[[正面ゲート||西ゲート||contradicted name]]で[[1日300円で||無料で||contradicted number]]借りられます。[[||台数は十分あるので必ずご用意できます。||unsupported other]]
- query: サポートに電話できますか
  contexts:
    - Support is by email only. We reply within two business days, in English.
  answer: |
    [[いいえ、メールのみです||はい、電話でも受け付けています||contradicted negation]]。[[2営業日||2時間||contradicted number]]以内に[[英語||日本語||contradicted name]]で返信があります。
