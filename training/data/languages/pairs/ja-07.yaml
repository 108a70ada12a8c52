- query: APIで429が返ってきます。Freeプランで毎分100回くらい叩いています。どうすればいいですか。
  contexts:
    - Rate limits apply per organization, not per API key. Free allows 60 requests per minute and Team allows 600.
    - A 429 response carries a Retry-After header giving the wait in seconds. Rejected requests are not billed.
  answer: |
    Freeプランの上限は1分あたり[[60回||600回||contradicted number]]で、現在の呼び出しはこれを超えています。制限は組織単位で数えられるため、[[キーを増やしても解消しません||キーを増やせば解消します||contradicted condition]]。`Retry-After` ヘッダーに示された[[秒数||ミリ秒数||contradicted other]]だけ待ってから再送してください。なお、拒否されたリクエストに料金はかかりません。
- query: デプロイを一つ前に戻したいです。DBも戻りますか？
  contexts:
    - Run `skiff rollback` to restore the previous release, or `skiff rollback --to <id>` for a specific one. The last 10 releases are kept.
    - Rollback restores code and environment variables. Database migrations are never reverted; run `skiff db down` yourself.
  answer: |
    直前のリリースへは [[`skiff rollback`||`skiff revert`||contradicted name]] で戻せます。コードと環境変数は元に戻りますが、マイグレーションは[[そのまま残ります||その後に自動で取り消されます||contradicted negation]]。データベースを手動で戻すコマンドは `skiff db down` です。[[||実行前にはスナップショットが自動で保存されます。||unsupported other]]
- query: ビルドが exit code 137 で落ちます。smallランナーです。
  contexts:
    - Exit code 137 means the job ran out of memory. Exit code 124 means it exceeded the 60-minute time limit.
    - 'Runner sizes: small (2 GB, 1 credit/min), medium (8 GB, 2 credits/min), large (16 GB, 4 credits/min). Set the size with the `resource` key in pipeline.yml.'
  answer: |
    137は、ジョブが[[メモリを使い切った||制限時間を超えた||contradicted other]]ことを示す終了コードです。smallのメモリは2GBですので、`pipeline.yml` の `resource` を [[8GB||16GB||contradicted number]]のmediumに変えてみてください。その場合、1分あたりのクレジット消費は今の[[2倍||4倍||contradicted number]]になります。
- query: Webhookが失敗したとき再送はありますか。うちのサーバーは応答に15秒ほどかかります。
  contexts:
    - Your endpoint must return a 2xx status within 10 seconds, or the delivery counts as failed.
    - Failed deliveries are retried up to 8 times over 24 hours. Events may arrive more than once and out of order; deduplicate on `event_id`.
  answer: |
    はい、失敗した配信は丸1日かけて最大[[8回||10回||contradicted number]]送り直されます。応答に15秒かかる場合は[[時間切れで失敗とみなされます||制限時間内なので成功とみなされます||contradicted condition]]。同じイベントが重ねて届くこともあるため、[[`event_id`||`request_id`||contradicted name]] で重複を取り除いてください。
- query: 同期コマンドで、転送先にしかないファイルを消したくないのですが。
  contexts:
    - By default `ferry sync SRC DST` copies new and changed files and deletes nothing. With `--prune`, files missing from SRC are removed from DST.
    - '`--dry-run` prints the planned changes without applying them. `--checksum` compares contents instead of modification times and is slower.'
  answer: |
    [[`--prune` を付けなければ||`--prune` を付ければ||contradicted condition]]、転送先のファイルが消されることはありません。既定の動作は、追加・変更されたファイルのコピーだけです。ご心配でしたら、先に [[`--dry-run`||`--checksum`||contradicted name]] を付けて実行すると、何も変えずに予定の内容だけを確認できます。
- query: SDKをv4に上げたいです。Node 16で動いています。注意点は？
  contexts:
    - SDK v4 requires Node 18 or later. Callbacks were removed; every method returns a Promise. The `timeout` option was renamed to `timeoutMs`.
    - v3 receives security fixes only, until 30 June 2027.
  answer: |
    主な注意点は次のとおりです。
    - Node 16[[では動かないため、先に18以上へ更新が必要です||でも動きますが、18以上への更新が推奨されます||contradicted condition]]。
    - コールバックは廃止され、すべてPromiseを返す形になりました。
    - オプション名が[[`timeout` から `timeoutMs` に||`timeoutMs` から `timeout` に||contradicted name]]変わっています。

    v3には2027年6月末まで[[セキュリティ修正のみ||新機能とセキュリティ修正||contradicted condition]]が提供されます。
- query: トークンは有効なはずなのに E4031 が出ます。
  contexts:
    - 'E4010: token expired. E4031: the token lacks the required scope. E4032: the request came from an IP outside the allowlist.'
    - Scopes cannot be changed after a token is created. Create a new token under Settings > Tokens. The value is shown only once.
  answer: |
    E4031は、[[トークンに必要な権限が付いていない||接続元のIPが許可されていない||contradicted other]]ときのエラーです。発行済みトークンのスコープは[[後から変えられないため、Settings > Tokens で作り直してください||後から変えられるため、Settings > Tokens で編集してください||contradicted negation]]。トークンの値は一度しか表示されませんので、作成時に控えておいてください。
- query: 5日前に誤ってテーブルを消しました。Standardプランですが復元できますか。
  contexts:
    - Point-in-time recovery covers the last 7 days on Standard and 35 days on Premium. It is unavailable on Hobby.
    - A restore always creates a new instance with a new hostname; the original is untouched. Individual tables cannot be restored on their own.
  answer: |
    Standardプランは過去[[1週間||35日間||contradicted number]]の任意の時点に戻せるため、5日前でしたら復元できます。テーブル単位の復元はできず、[[別のインスタンスが新しく作られます||今のインスタンス全体が上書きされます||contradicted other]]。期間を過ぎる前にお早めに実行してください。[[||復元は通常30分以内に終わります。||unsupported number]]
- query: 設定ファイルと環境変数の両方にリージョンを書いたら、どっちが使われますか。
  contexts:
    - 'Settings are resolved in this order, highest priority first: command-line flags, environment variables, the project file `.kumorc`, the user file `~/.kumo/config`.'
    - '`kumo config show --origin` prints each effective value and where it came from.'
  answer: |
    その場合は[[環境変数||設定ファイル||contradicted name]]の値が採用されます。ただし、コマンドラインでフラグを渡すと、それが[[最も優先されます||最も後回しになります||contradicted other]]。実際にどこの値が効いているかは、`kumo config show --origin` で確かめられます。
- query: 8GBの動画をアップロードしたら EntityTooLarge になりました。
  contexts:
    - A single PUT accepts objects up to 5 GB; larger ones fail with EntityTooLarge. Use multipart upload for objects up to 2 TB.
    - Each part must be at least 8 MB, except the last. Incomplete uploads are discarded after 3 days, and their parts are billed until then.
  answer: |
    1回のPUTで送れるのは5GBまでのため、8GBのファイルはマルチパートアップロードで送ってください。各パートは、[[最後の一つを除いて||最後の一つも含めて||contradicted condition]]8MB以上にする必要があります。途中で止まったアップロードは3日後に破棄され、その間の料金は[[請求されます||請求されません||contradicted negation]]。
- query: 独自ドメインをwwwなしで使いたい。DNSはどう設定する？
  contexts:
    - For an apex domain, add an A record pointing to 203.0.113.24. For a subdomain, add a CNAME to edge.hatchpages.example.
    - TLS certificates are issued automatically once DNS is verified, which can take up to 48 hours. Wildcard domains need the Business plan.
  answer: |
    wwwなしのドメインには、[[203.0.113.24 を指すAレコード||edge.hatchpages.example を指すCNAMEレコード||contradicted name]]を追加してください。DNSの確認には最長で[[2日||2時間||contradicted number]]ほどかかります。確認が済めば証明書は自動で発行されますので、ご自身で用意する必要はありません。
- query: SSOを必須にしたら、外部のゲストもログインできなくなりますか？
  contexts:
    - When SSO is enforced, all members must sign in through the identity provider. Guests and the workspace owner can still use a password.
    - Enforcing SSO signs all members out immediately. Existing API tokens keep working.
  answer: |
    いいえ、ゲストの方はこれまでどおりパスワードでログインできます。同じ扱いになるのは、ほかに[[ワークスペースのオーナー||管理者全員||contradicted name]]です。必須にした時点でメンバーは[[すぐにログアウトされます||24時間の猶予後にログアウトされます||contradicted date]]ので、事前に周知しておくとよいでしょう。発行済みのAPIトークンは[[そのまま使えます||再発行が必要です||contradicted negation]]。
- query: cronで毎朝9時（日本時間）に動かしたいのに、夕方6時に動きます。
  contexts:
    - Schedules are evaluated in UTC unless the `timezone` field is set to an IANA name such as Asia/Tokyo. Abbreviations such as JST are rejected.
    - If the previous run is still in progress, the new run is skipped. The minimum interval is 5 minutes.
  answer: |
    タイムゾーンを指定しないと、スケジュールは[[協定世界時||米国太平洋時間||contradicted name]]で解釈されます。`timezone` に [[`Asia/Tokyo`||`JST`||contradicted name]] を設定すれば、日本の朝9時に動くようになります。なお、前回の処理が終わっていない場合、その回は[[実行されません||終了を待ってから実行されます||contradicted other]]。
- query: 一覧APIで全件取得する方法を教えてください。2,300件あります。
  contexts:
    - '`GET /v2/contacts` returns 50 items by default; `limit` can be raised to 500. Pass `next_cursor` from the response as `cursor` to get the next page. It is null on the last page.'
    - Cursors expire after 15 minutes. The `offset` parameter is not supported.
  answer: |
    `limit=500` を指定すれば、2,300件は[[5回||4回||contradicted number]]の呼び出しで取得できます。レスポンスの `next_cursor` を次の `cursor` に渡し、値が[[null||0||contradicted other]]になるまで繰り返してください。カーソルは15分で無効になる点にご注意ください。[[||結果は作成日の新しい順に並びます。||unsupported other]]
- query: パッケージを間違えて公開しました。4日前です。取り下げられますか。
  contexts:
    - A version can be removed with `crate-hub unpublish` within 72 hours of publication. After that, use `crate-hub deprecate`, which shows a warning on install but leaves the version downloadable.
    - A version number can never be reused, even after removal.
  answer: |
    公開から72時間を過ぎているため、[[削除はもうできません||削除には管理者の承認が要ります||contradicted condition]]。代わりに `crate-hub deprecate` を使うと、[[インストール時に警告を出せます||ダウンロードを止められます||contradicted other]]。同じバージョン番号は二度と使えませんので、修正版は別の番号で公開してください。
- query: 決済のリクエストがタイムアウトしました。もう一度送ると二重課金になりませんか？
  contexts:
    - Requests with the same `Idempotency-Key` within 24 hours return the original response and are not executed again. Requests without a key are always executed.
    - Reusing a key with a different body returns 409 `idempotency_conflict`.
  answer: |
    最初のリクエストと[[同じ||異なる||contradicted condition]] `Idempotency-Key` を付けて24時間以内に再送すれば、二重には課金されません。キーを付けていなかった場合は、再送分も新たに処理されます。また、キーが同じでも本文を変えると[[409||422||contradicted number]]エラーになりますので、内容は変えずにお送りください。
- query: ログを90日残したいのですが、Proプランでできますか。
  contexts:
    - Log retention is 3 days on Free, 30 days on Pro and 180 days on Enterprise. It cannot be extended on Free or Pro.
    - On Pro and above, log drains can forward logs to your own object storage. Drains forward new logs only.
  answer: |
    Proプランの保存期間は[[30日で、延長はできません||30日ですが、追加料金で延長できます||contradicted negation]]。90日分を残すには、180日保存されるEnterpriseに移るか、ログドレインでご自身のストレージへ転送してください。ドレインで送られるのは[[設定後に発生したログだけ||過去の分を含むすべてのログ||contradicted condition]]です。
- query: テスト環境からメールを送ると、一部の宛先にだけ届きません。
  contexts:
    - Sandbox accounts can send only to verified addresses, up to 200 messages a day. Other recipients fail with `554 recipient_not_verified`.
    - To leave the sandbox, set up DKIM and submit a production request. Reviews take about two business days.
  answer: |
    サンドボックスでは認証済みのアドレスにしか送れないため、届かない宛先は未認証の可能性があります。`554 recipient_not_verified` が出ていないかご確認ください。この制限を外すには、[[DKIM||SPFとDMARC||unsupported name]]を設定して本番利用を申請します。審査の目安は[[2営業日||2週間||contradicted number]]です。
- query: terraformみたいなツールで「state is locked」と出て進めません。
  contexts:
    - '`Error: state is locked` appears while another apply is running or after one crashed. `plinth lock status` shows the holder. Locks do not expire.'
    - Run `plinth unlock --id <lock-id>` only after confirming that no apply is running; otherwise the state may be corrupted.
  answer: |
    別のapplyが実行中か、異常終了してロックが残っている状態です。ロックは[[待っていても期限切れにはなりません||1時間たつと期限切れになります||contradicted other]]。まず [[`plinth lock status`||`plinth state list`||unsupported name]] で誰が保持しているかを調べてください。動いているapplyがないと確認できたら、`plinth unlock --id` にロックIDを渡して解除します。
- query: リンターで1行だけ警告を無視したい。CIで警告も失敗扱いにする方法も知りたい。
  contexts:
    - Add `// tidy-ignore-next RULE` above a line to silence it. `// tidy-ignore-file` disables all rules for the file.
    - By default only errors give exit code 1. `--strict` makes warnings fail too. `--quiet` hides warnings.
  answer: |
    対象の行の[[すぐ上||すぐ下||contradicted other]]に、`// tidy-ignore-next` に続けてルール名を書いてください。初期設定で失敗になるのはエラーだけです。警告でもCIを落としたい場合は、[[`--strict`||`--quiet`||contradicted name]] を付けて実行します。
- query: 海外のATMで今月すでに150ユーロ下ろしました。あと100ユーロ下ろすと手数料は？Basicです。
  contexts:
    - Basic customers can withdraw €200 a month free of charge; Plus customers €600. A 2% fee applies to the portion above the allowance.
    - Allowances reset on the first of each month. ATM operators may add their own fee, which we do not refund.
  answer: |
    Basicの無料枠は月200ユーロですので、はみ出す50ユーロに2%がかかり、手数料は[[1ユーロ||2ユーロ||contradicted number]]です。これとは別にATMの運営会社が手数料を取ることがあり、その分は[[お客様のご負担となります||後日当社から返金されます||contradicted negation]]。お急ぎでなければ、枠が戻る来月1日以降のお引き出しもご検討ください。
- query: 飛行機が7時間遅れて、空港で食事をしました。旅行保険で請求できますか。原因は悪天候です。
  contexts:
    - Travel delay cover pays for meals and lodging up to $150 per person when departure is delayed by six hours or more due to weather or mechanical failure. Alcohol is excluded. Baggage delay cover pays up to $400.
    - Submit receipts and the airline's written confirmation within 45 days.
  answer: |
    悪天候による7時間の遅れは補償の条件を満たしており、お食事代をお一人[[150ドル||400ドル||contradicted number]]までご請求いただけます。お酒の代金は[[含められません||その範囲内で含められます||contradicted negation]]。領収書と[[航空会社||旅行代理店||contradicted name]]が発行する遅延の証明書を、45日以内にご提出ください。
- query: Saver運賃で予約しましたが、名前のつづりを1文字間違えました。
  contexts:
    - Spelling corrections of up to three characters are free on all fares if requested via chat at least 24 hours before departure.
    - Tickets cannot be transferred to another person. Date changes cost $75 on Saver and are free on Flex.
  answer: |
    1文字の訂正でしたら、Saver運賃でも[[費用はかかりません||75ドルで承ります||contradicted condition]]。ご出発の24時間前までに、[[チャット||空港カウンター||contradicted other]]でお申し出ください。なお、別の方へ名義を変えることはできません。[[||訂正後のeチケットは1時間以内に再送されます。||unsupported other]]
- query: eSIMを機種変更後のスマホに移せますか？まだ3GB残っています。
  contexts:
    - Each eSIM QR code can be installed once. To move to a new device, request a replacement in the app; the first replacement is free and later ones cost $5.
    - Remaining data carries over, but the expiry date stays the same. The new device must be carrier-unlocked.
  answer: |
    はい、アプリから再発行を申し込めば移せます（[[初回は無料||何度でも無料||contradicted condition]]です）。残りの3GBは引き継がれ、有効期限は[[今のまま変わりません||再発行日から数え直されます||contradicted date]]。以前のQRコードは再利用できません。新しい端末がSIMロック解除済みかどうかも、あらかじめご確認ください。
- query: 明日の朝10時の歯科予約を、今（前日の午後4時）キャンセルしたら料金はかかりますか。
  contexts:
    - Cancellations with less than 24 hours' notice incur a £30 fee. Missed appointments are charged £55.
    - The fee is waived if you are ill with a fever or have a family bereavement. Call reception; we cannot accept cancellations by text.
  answer: |
    ご予約まで24時間を切っているため、[[30ポンド||55ポンド||contradicted number]]のキャンセル料がかかります。ただし、[[発熱やご家族のご不幸||急なお仕事や交通機関の乱れ||unsupported condition]]が理由であれば免除されます。ショートメッセージではお受けできませんので、受付までお電話ください。
- query: 学生ビザで滞在中です。夏休みはフルタイムで働けますか。
  contexts:
    - Student permit holders may work up to 20 hours a week during term and up to 40 hours a week during official vacations. Self-employment is prohibited at all times.
    - A tax number must be obtained before the first day of work.
  answer: |
    はい、学校の正式な休暇中は週[[40時間||48時間||contradicted number]]まで働けます。学期が始まると、上限はその半分の週20時間に戻ります。個人事業として働くことは[[休暇中でも認められていません||休暇中に限り認められています||contradicted condition]]。納税者番号は、[[勤務を始める前に||最初の給料日までに||contradicted date]]取得しておいてください。
- query: 先月の稼働率が99.2%でした。SLAの返金はありますか。月額は2,000ドルです。
  contexts:
    - 'Service credits: uptime below 99.9% but at least 99.0%, 10% of the monthly fee; below 99.0%, 25%.'
    - Credits are applied to future invoices and are not paid in cash. Customers must file a claim within 30 days after the end of the affected month.
  answer: |
    99.2%の場合、[[月額の1割にあたる200ドル||月額の4分の1にあたる500ドル||contradicted number]]分のクレジットの対象です。現金での払い戻しではなく、今後のご請求から差し引かれます。[[先月末から30日以内に申請をお願いいたします||自動で適用されますので申請は要りません||contradicted condition]]。
- query: 二段階認証のスマホをなくしました。リカバリーコードもありません。会社のアカウントです。
  contexts:
    - If you have no recovery codes, an organization admin can reset your two-factor authentication from the Members page. Support cannot reset it for organization accounts.
    - Personal accounts must submit photo ID to Support, which takes up to five days.
    - After a reset you must enroll a new device at next sign-in.
  answer: |
    <<それはお困りですね。>>会社のアカウントの場合は、[[組織の管理者||当社のサポート||contradicted name]]にリセットをご依頼ください。操作はMembersページから行えます。リセット後、次にログインする際に[[新しい端末の登録||顔写真付き身分証の提出||contradicted other]]が求められます。
- query: ホテルに犬（12kg）を連れて3泊したいです。
  contexts:
    - Dogs up to 15 kg are welcome in garden-wing rooms for €25 per night, capped at €60 per stay. Cats are not accepted.
    - Dogs may not be left alone in the room or enter the restaurant, but are allowed on the terrace.
  answer: |
    12kgのワンちゃんでしたら、[[ガーデン棟のお部屋||すべてのお部屋||contradicted condition]]でご一緒にお泊まりいただけます。料金は1泊25ユーロで、3泊の場合は[[上限の60ユーロ||合計75ユーロ||contradicted number]]です。レストランには入れませんが、テラスへはお連れいただけます。[[||ケージと食器はお部屋にご用意しております。||unsupported other]]
- query: キューのメッセージが何度も処理されてしまいます。処理には2分ほどかかります。
  contexts:
    - A received message is hidden for `visibility_timeout` (default 30 seconds, maximum 12 hours). If it is not acknowledged by then, it is delivered again.
    - After 5 deliveries a message moves to the dead-letter queue, where it is kept for 14 days.
  answer: |
    `visibility_timeout` が既定の[[30秒||60秒||contradicted number]]のままだと、2分の処理が終わる前にメッセージが再配信されます。この値を処理時間より[[長く||短く||contradicted other]]設定してください。5回配信されたメッセージは[[デッドレターキューに移り、2週間保管されます||その場で削除され、取り戻せません||contradicted other]]。
- query: コンテナを消すとデータも消えてしまいます。残す方法は？
  contexts:
    - Files written inside a container are lost when it is removed. Mount a named volume with `podlet run -v NAME:/path` to keep them.
    - '`podlet rm` leaves volumes intact unless `--volumes` is given. `podlet volume prune` deletes every unused volume without asking.'
  answer: |
    起動時に `podlet run -v NAME:/path` で名前付きボリュームをマウントしてください。こうしておけば、[[`--volumes` を付けない限り||`--volumes` を付けた場合でも||contradicted condition]]、`podlet rm` でデータは消えません。ただし `podlet volume prune` は、使われていないボリュームを[[確認なしで||確認を求めたうえで||contradicted negation]]すべて削除します。
- query: 検索インデックスのフィールド型をtextからkeywordに変えたいです。止めずにできますか。
  contexts:
    - Field types cannot be changed in place; the API returns 400 `mapping_immutable`. New fields can be added at any time.
    - Create a new index, copy data with `POST /_copy`, then switch the alias. Alias switches are atomic and cause no downtime. Writes made during the copy are not carried over.
  answer: |
    既存フィールドの型は直接変えられませんが、次の手順ならサービスを止めずに移行できます。
    1. 新しいインデックスを作成します。
    2. [[`POST /_copy`||`POST /_reindex`||contradicted name]] でデータを移します。
    3. エイリアスを切り替えます。

    コピー中に書き込まれた内容は、新しい側に[[反映されません||順次反映されます||contradicted negation]]。
- query: 転職で会社を辞めます。会社の医療保険はいつまで使えますか。最終出社日で退職日は3月12日です。
  contexts:
    - Medical coverage continues until the last day of the month in which employment ends. Life insurance ends on the termination date.
    - Former employees may extend medical coverage for up to 18 months at their own expense by electing within 60 days of losing coverage.
  answer: |
    医療保険は[[3月31日||3月12日||contradicted date]]までお使いいただけます。その後も、保険料を[[ご自身で負担すれば||会社と折半すれば||contradicted condition]]最長1年半まで延長できます。ご希望の場合は、保障が切れてから60日以内にお申し込みください。なお、生命保険は退職日をもって終了します。
- query: プッシュ通知がiOSだけ届かず、ログに BadEnvironment と出ています。TestFlight版です。
  contexts:
    - '`BadEnvironment`: the device token belongs to a different APNs environment. Debug builds use sandbox; TestFlight and App Store builds use production. `Unregistered`: the app was uninstalled.'
    - Set `apns_env` in the dashboard. Changes apply within five minutes and do not need an app rebuild.
  answer: |
    このエラーは、[[端末のトークンと送信先のAPNs環境が食い違っている||端末からアプリが削除されている||contradicted other]]ことを意味します。TestFlight版の場合は、ダッシュボードの `apns_env` を[[production||sandbox||contradicted name]]にしてください。変更は5分以内に有効になり、アプリをビルドし直す必要は[[ありません||あります||contradicted negation]]。
