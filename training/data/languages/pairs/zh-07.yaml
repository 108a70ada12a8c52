- query: 调接口一直返回429，我们是免费套餐，应该怎么处理？
  contexts:
    - Free plans are limited to 60 requests per minute and Pro plans to 600. Limits apply per organization, not per API key.
    - When the limit is exceeded the API returns 429 with a Retry-After header giving the number of seconds to wait. Rejected requests are not billed.
  answer: |
    429说明请求太频繁了，您的套餐每分钟最多调用[[60次||600次||contradicted number]]。请读取响应头 `Retry-After`，等够其中给出的[[秒数||毫秒数||contradicted other]]再重试。限额是整个组织共用的，[[多建几个密钥并不能解决问题||多建几个密钥就能分摊请求||contradicted condition]]。被拒绝的请求不会计费。
- query: 我想先看看同步会删掉哪些文件，不要真的删，怎么写命令？
  contexts:
    - '`ferry sync SRC DEST` copies new and changed files. Add `--prune` to remove files in DEST that are missing from SRC.'
    - '`--dry-run` prints the planned changes without applying them. `--quiet` suppresses all output. Paths listed in `.ferryignore` are never copied or removed.'
  answer: |
    您可以运行 [[`ferry sync SRC DEST --prune --dry-run`||`ferry sync SRC DEST --prune --quiet`||contradicted name]]，它只列出计划，不会动任何文件。确认无误后再正式执行，届时[[目标端有而源端没有||源端有而目标端没有||contradicted other]]的文件会被删除。如果有想保留的路径，写进 `.ferryignore` 即可。[[||误删的文件还可以用 `ferry undo` 找回。||unsupported other]]
- query: 我在境外ATM取了钱，用的是Plus账户，这个月一共取了500欧，有手续费吗？
  contexts:
    - Fee-free ATM withdrawals per calendar month are €200 on Standard and €400 on Plus. A 2% fee applies to the amount above the allowance.
    - ATM operators may add their own charge, which we do not refund. Allowances reset on the 1st.
  answer: |
    有的，您的账户每月免费额度是400欧元。[[只有超出的100欧元按2%收费，也就是2欧元||整笔500欧元都按2%收费，也就是10欧元||contradicted condition]]。取款机所属机构可能另外收费，这部分[[我们不予报销||可以凭小票找我们报销||contradicted negation]]。额度会在下月1日恢复。
- query: 部署時出現 E4012，這是什麼意思？
  contexts:
    - E4011 means the deploy token has expired. Run `skiff login` to get a new one.
    - E4012 means the build artifact exceeds 250 MB after compression. Exclude files with `.skiffignore`, and run `skiff inspect --size` to list the largest files.
    - A failed deploy does not affect the version currently serving traffic.
  answer: |
    這個代碼表示[[建置產物壓縮後超過了250 MB||部署用的權杖已經過期||contradicted other]]。建議先執行 [[`skiff inspect --size`||`skiff clean --size`||contradicted name]] 找出最占空間的檔案，再把不需要的加進 `.skiffignore`。這次失敗[[不會影響線上正在跑的版本||會讓線上服務暫停到下次部署成功||contradicted negation]]。
- query: 我的行李到现在三天了还没到，买的衣服能报销吗？我坐的经济舱，现在人在外地。
  contexts:
    - If your bag is delayed by more than 12 hours away from home, we reimburse essentials up to $50 per day in Economy and $120 per day in Business, for a maximum of five days.
    - Submit receipts online within 21 days of receiving your bag. Electronics and jewellery are not covered. A bag is declared lost after 21 days.
  answer: |
    <<行李迟迟未到，实在抱歉。>>必要的衣物可以报销，您的舱位每天上限是[[50美元，三天合计150美元||120美元，三天合计360美元||contradicted number]]。请留好小票，在[[拿到行李||航班落地||contradicted date]]后的21天内在线提交。需要注意，[[电子产品和首饰不能报||电子产品和化妆品不能报||unsupported other]]。
- query: webhook 我们服务器处理要20秒左右，为什么老是收到重复的事件？
  contexts:
    - Your endpoint must return a 2xx status within 10 seconds. Otherwise the delivery is marked failed and retried up to 5 times with exponential backoff.
    - Retries carry the same `event_id` but a new `delivery_id`. We recommend acknowledging first and processing asynchronously. Ordering is not guaranteed.
  answer: |
    原因是您的处理时间超过了10秒的时限，系统判定投递失败，于是[[最多再重发五次||会一直重发到成功为止||contradicted number]]。建议收到后先返回2xx，再放到后台处理。去重时请以 [[`event_id`||`delivery_id`||contradicted name]] 为准，它在重试时保持不变。另外，事件[[不一定按先后顺序到达||总是按先后顺序到达||contradicted negation]]。
- query: 我买了留学生保险，想去看皮肤科专科，可以直接约吗？
  contexts:
    - Specialist visits require a referral from the campus health center, except for gynecology and mental health care.
    - The copay is $15 for primary care and $40 for in-network specialists. Without a required referral, the visit is not covered. Referrals are valid for 90 days.
  answer: |
    [[皮肤科需要先请校医院开转诊单||皮肤科属于免转诊的科室||contradicted condition]]，否则保险不予支付。转诊单的有效期是90天。在网络内的专科就诊，您每次自付[[40美元||15美元||contradicted number]]。<<祝您早日康复。>>
- query: 从 v2 升到 v3 要注意什么？我们现在跑在 Node 16 上。
  contexts:
    - Version 3 requires Node 18 or later. The `timeout` option is now in milliseconds instead of seconds. Callback-style methods have been removed in favour of promises.
    - Run `npx quill-migrate` to rewrite callbacks automatically. It does not change option values. Version 2 receives security fixes until March 2027.
  answer: |
    您需要先把 Node 升到[[18或更高||20或更高||contradicted number]]，另外还有两处改动：
    - 回调写法已被移除，可以用 `npx quill-migrate` 自动改写。
    - `timeout` 的单位从秒变成了毫秒，[[这个数值得您自己改||迁移工具会顺带换算||contradicted negation]]。

    如果暂时不方便升级，v2 在2027年3月前仍会[[收到安全修复||收到新功能和安全修复||unsupported other]]。
- query: 我的手機是一年半前買的，電池健康度剩76%，換電池要錢嗎？我有買Care方案。
  contexts:
    - The standard warranty lasts 12 months. The Care plan extends coverage to 24 months from purchase and includes one free battery replacement if capacity falls below 80%.
    - Out-of-coverage battery service costs NT$1,890. In-store service takes about two hours; mail-in service takes five business days. Back up your data first.
  answer: |
    您的Care方案還在兩年效期內，電池也已低於八成，[[可以免費換一次||可以不限次數免費更換||contradicted number]]。親自送到門市的話，大約[[兩小時||半小時||contradicted number]]就能完成；寄修則要五個工作天。送修前請先備份資料。[[||維修期間門市會提供備用機。||unsupported other]]
- query: 数据库能恢复到昨天下午3点的状态吗？会覆盖现在的实例吗？
  contexts:
    - Point-in-time recovery lets you restore to any second within the last 7 days. It is enabled by default on all instances.
    - 'Run `tarn db restore <name> --at <timestamp>`. Timestamps are interpreted as UTC. A restore always creates a new instance with a new connection string; the source instance is left untouched.'
  answer: |
    可以，昨天下午还在七天的可恢复范围内。请执行 `tarn db restore <name> --at <timestamp>`，注意时间要[[换算成UTC||按您的本地时区填写||contradicted other]]。恢复时[[会另建一个实例，现有实例不受影响||会直接覆盖现有实例的数据||contradicted negation]]。若要让应用用上恢复后的数据，[[需要改用新的连接串||沿用原来的连接串就行||contradicted negation]]。
- query: 我是学生签证，学期中每周可以打工多久？能自己接私活吗？我读的是本科。
  contexts:
    - Students on degree-level courses may work up to 20 hours a week during term and full time during vacations. Students on language courses may work 10 hours a week.
    - Self-employment, including freelance work, is not permitted. Unpaid internships count towards the weekly limit; volunteering for a charity does not.
  answer: |
    作为本科生，您在学期内每周最多工作[[20小时||10小时||contradicted number]]，假期则可以全职。接私活属于自雇，[[是不被允许的||只要不超时就没有问题||contradicted negation]]。统计工时的时候，[[无薪实习要算进去，慈善志愿服务不用算||慈善志愿服务要算进去，无薪实习不用算||contradicted condition]]。
- query: 容器退出码137是啥情况？
  contexts:
    - Exit code 137 indicates that the container was killed for exceeding its memory limit. Exit code 143 indicates a graceful shutdown.
    - The default limit is 512 MB. Raise it with `resources.memory` in `app.yaml`, up to 8 GB. Changes apply on the next deploy, not on restart.
  answer: |
    这表示容器[[因内存用量超限而被终止||收到信号后正常关闭了||contradicted other]]。默认上限只有512 MB，您可以在 `app.yaml` 里调大 `resources.memory`，最高到[[8 GB||16 GB||contradicted number]]。改完后[[要重新部署才生效，光重启不行||重启一下就能生效||contradicted condition]]。
- query: 民宿订的是“中等”退订政策，还有3天入住，一共住4晚，现在取消能退多少？
  contexts:
    - 'Flexible: full refund until 24 hours before check-in.'
    - 'Moderate: full refund until 5 days before check-in. After that, the first night is non-refundable and 50% of the remaining nights is refunded.'
    - Cleaning fees are always refunded if you cancel before check-in. Refunds reach your card within 10 days.
  answer: |
    您已经错过了入住前五天的全额退款期限。现在取消的话，第一晚的房费不退，[[其余三晚退一半||其余三晚全部退还||contradicted condition]]。清洁费[[会全数退给您||也只能退一半||contradicted condition]]。退款将在十天内回到您的卡上。
- query: 開啟 SSO 之後，外部顧問還能用密碼登入嗎？
  contexts:
    - When SSO enforcement is on, all members must sign in through your identity provider. Guests and the workspace owner can still use a password.
    - Turning on enforcement signs out all members immediately. Existing API tokens keep working. SSO is available on the Enterprise plan only.
  answer: |
    如果顧問是以訪客身分加入的，[[仍然可以用密碼登入||也必須改走身分提供者登入||contradicted condition]]。同樣不受限制的還有[[工作區擁有者||所有管理員||contradicted name]]。請留意，強制啟用的當下所有成員都會被登出，[[不過既有的 API 權杖照常有效||既有的 API 權杖也會全部失效||contradicted negation]]。
- query: 分页怎么拿到全部订单？我传 limit=500 报错了。
  contexts:
    - '`GET /v1/orders` accepts `limit` (default 20, maximum 100). Larger values return 400 `invalid_limit`.'
    - 'Pass the `next_cursor` of the response as `cursor` to fetch the next page. `next_cursor` is null on the last page. Cursors expire after 15 minutes.'
  answer: |
    报错是因为每页最多只能取[[100条||200条||contradicted number]]。请调低 `limit`，然后把每次返回的 `next_cursor` 作为 [[`cursor`||`offset`||contradicted name]] 参数继续请求，直到它变成 null。游标[[一刻钟后就会失效||是长期有效的||contradicted date]]，请留意。
- query: 我家猫4岁，上个月投保的，投保前就有慢性肾病，复诊能报吗？
  contexts:
    - We reimburse 80% of eligible vet bills after a $200 annual deductible. Conditions that showed signs before enrollment are excluded.
    - Curable pre-existing conditions become eligible after 12 months without symptoms. Chronic conditions, such as diabetes and kidney disease, remain excluded for life.
  answer: |
    <<很心疼猫咪的情况。>>遗憾的是，肾病在投保前就已存在，相关复诊不能报销。由于它属于慢性病，[[以后也不会纳入保障||连续一年没有症状后才能纳入保障||contradicted condition]]。其他符合条件的费用，在扣除[[每年||每次||contradicted condition]]200美元的免赔额后，仍可报销八成。
- query: CI 里缓存老是不命中，我的分支是从 main 切出来的，key 用的是 commit sha。
  contexts:
    - A cache is restored only when its key matches exactly, unless `fallback_keys` is set. We recommend keying on a hash of your lockfile.
    - Branches can read caches from the default branch but not from sibling branches. Caches unused for 7 days are evicted. Each project may store 10 GB.
  answer: |
    问题出在 key 上：每次提交的 sha 都不同，而缓存默认要求完全匹配。建议改用[[锁文件的哈希值||当前的构建编号||contradicted other]]，也可以再配置 `fallback_keys`。您的分支[[能读取默认分支的缓存，但读不到同级分支的||能读取项目里所有分支的缓存||contradicted condition]]。另外，[[一周||一个月||contradicted date]]没用过的缓存会被清理。
- query: 我的 eSIM 不小心删掉了，还剩6GB没用，可以重新扫码装吗？
  contexts:
    - Each QR code can be used only once. If you delete your eSIM, request a replacement in the app under Help > Reissue.
    - The first replacement is free and later ones cost $3. Remaining data carries over, but the original expiry date is unchanged. Installation requires Wi-Fi.
  answer: |
    原来的二维码已经不能再用了，请在 App 的 Help > Reissue 里申请补发。[[第一次补发不收钱||每次补发都收3美元||contradicted condition]]。剩下的6GB会转到新卡上，[[到期日还是原来那天||有效期也会重新计算||contradicted date]]。安装时请确保手机连着Wi-Fi。
- query: 密钥不小心提交到公开仓库了，怎么换？不想影响线上。
  contexts:
    - '`vaultic keys rotate <id>` issues a new key and keeps the old one valid for 24 hours. Use `--grace 0` to revoke the old key at once, which we strongly recommend if it has been exposed.'
    - The new secret is shown only once. Review recent use with `vaultic audit --key <id>`; audit logs are kept for 30 days.
  answer: |
    请运行 `vaultic keys rotate <id>`，默认情况下旧密钥还能再用[[一天||三天||contradicted date]]。不过既然已经泄露，官方强烈建议加上 [[`--grace 0`||`--force`||unsupported name]] 让它立刻作废。新密钥[[只显示一次，请当场保存||随时可以在控制台再次查看||contradicted negation]]。之后可以用 `vaultic audit --key <id>` 检查近期的调用。
- query: 我入職七個月，太太下個月生產，我可以請多久的陪產假？
  contexts:
    - Employees with at least 12 months of service receive 8 weeks of paid partner leave. Those with less service receive 4 weeks.
    - Leave must be taken within 6 months of the birth and may be split into two blocks. Notify your manager 14 days in advance; HR needs the birth certificate afterwards.
  answer: |
    <<先恭喜您！>>您的年資未滿一年，可以請[[四週||八週||contradicted condition]]有薪假。假期要在寶寶出生後半年內休完，[[可以拆成兩段||必須一次休完||contradicted negation]]。請提前兩週告知主管，事後再把出生證明交給[[人資||主管||contradicted name]]。
- query: 上传一个8GB的视频报 EntityTooLarge，怎么办？
  contexts:
    - A single PUT can upload at most 5 GB. Larger objects, up to 2 TB, must use multipart upload.
    - Parts must be at least 5 MB, except the last. Parts can be sent in parallel and in any order. Incomplete uploads are billed as storage until aborted.
  answer: |
    您的文件超过了单次上传5 GB的上限，需要改用分片上传。[[除最后一片外||包括最后一片在内||contradicted condition]]，每片不能小于5 MB。各分片[[可以同时传，顺序不限||必须按编号逐个上传||contradicted negation]]。如果中途放弃，记得中止任务，[[不然已传的部分会一直计存储费||不然系统会在三天后锁定存储桶||unsupported other]]。
- query: 客户发起了拒付，金额90美元，我作为商家要做什么？
  contexts:
    - When a dispute is opened, the disputed amount and a $15 fee are deducted from your balance. You have 10 days to submit evidence, and can submit only once.
    - The cardholder's bank decides the outcome, usually within 75 days. If you win, the disputed amount is returned but the fee is not.
  answer: |
    您的余额会先被扣除[[105美元，其中15美元是争议处理费||90美元，此外没有其他费用||contradicted number]]。请在十天内提交证据，机会只有一次，所以最好一次备齐。结果由[[持卡人的银行||我们的风控团队||contradicted name]]裁定，一般不超过75天。若您胜诉，[[90美元会退回，处理费不退||货款和处理费都会退回||contradicted condition]]。
- query: 环境变量和配置文件里都设了端口，到底哪个生效？
  contexts:
    - 'Settings are resolved in this order, highest priority first: command-line flags, environment variables, `lumo.toml`, built-in defaults.'
    - 'The port is set by `--port`, `LUMO_PORT` or `server.port`, and defaults to 7400. Run `lumo config show --origin` to see where each value came from.'
  answer: |
    这种情况下以[[环境变量 `LUMO_PORT`||配置文件里的 `server.port`||contradicted name]] 为准。如果启动时还传了 `--port`，那么命令行参数的优先级最高。三处都没设置时，端口是[[7400||4700||contradicted number]]。您可以用 `lumo config show --origin` 查看每个值的来源。
- query: 火车晚点了75分钟，我买的单程票48英镑，有赔偿吗？
  contexts:
    - 'Compensation on single tickets: 25% for delays of 15–29 minutes, 50% for 30–59 minutes, and 100% for 60 minutes or more.'
    - Claim within 28 days of travel with a photo of your ticket. Compensation is due whatever the cause of the delay, and is paid by bank transfer or voucher, as you prefer.
  answer: |
    有的，晚点超过一小时，您可以[[拿回全部48英镑||拿回一半，即24英镑||contradicted number]]。[[不管晚点是什么原因造成的都能申请||天气原因造成的晚点不能申请||contradicted condition]]。请在乘车后四周内提交车票照片。赔偿可以选银行转账或代金券[[。||，选代金券还会多送10%。||unsupported other]]
- query: 排程工作設成每分鐘跑一次卻被拒絕，我用的是 Hobby 方案。
  contexts:
    - The minimum cron interval is one hour on Hobby and one minute on Team. Schedules that are too frequent fail validation with `CRON_TOO_FREQUENT`.
    - If a run is still in progress when the next is due, the next run is skipped. Failed runs are not retried unless `retries` is set.
  answer: |
    Hobby 方案最密集只能[[每小時||每十五分鐘||contradicted number]]執行一次，所以沒有通過驗證。若需要每分鐘執行，請升級到 Team 方案。另外，前一次還沒跑完時，下一次會[[直接略過||排隊等候||contradicted other]]。失敗的工作[[要設定 `retries` 才會重試||預設會自動重試三次||contradicted condition]]。
- query: 换了手机，两步验证的验证器没了，恢复码也找不到，怎么登录？
  contexts:
    - If you have lost both your authenticator and your recovery codes, ask an organization admin to reset 2FA for you.
    - Personal accounts must submit a recovery request from the registered email address. There is a mandatory 72-hour wait, which support cannot shorten. We never verify identity by phone.
  answer: |
    <<别着急，我们一起看看。>>如果您的账号属于某个组织，请[[组织管理员||任意一位同事||contradicted name]]帮您重置两步验证即可。若是个人账号，则要用注册邮箱提交找回申请，然后等待三天。这段等待期[[客服也无法缩短||可以联系客服加急||contradicted negation]]。
- query: 加索引会锁表吗？表有两千万行，线上在用。
  contexts:
    - '`CREATE INDEX` blocks writes, but not reads, until it completes. `CREATE INDEX ... ONLINE` allows both, and takes roughly twice as long.'
    - Online builds cannot run inside a transaction. If one fails it leaves an invalid index, which you must drop before retrying.
  answer: |
    普通的建索引方式会[[挡住写入，但查询不受影响||同时挡住查询和写入||contradicted condition]]。线上的表建议加上 `ONLINE`，读写都能照常进行，代价是耗时[[大约翻倍||大约多一成||contradicted number]]。这种方式不能放在事务里执行。万一失败，[[请先手动删掉残留的无效索引再重试||残留的无效索引会被自动清理||contradicted other]]。
- query: 我从你们美国站买了件外套寄到上海，不合身，退货的话关税退吗？
  contexts:
    - International orders can be returned within 45 days of delivery. A $12 return label fee is deducted from the refund. Exchanges are offered for US orders only.
    - We do not refund duties or import taxes, but you may be able to reclaim them from your local customs office.
  answer: |
    关税和进口税我们这边不退，[[您可以试着向当地海关申请||但我们会代您向海关追回||contradicted name]]。外套在签收后45天内都可以退，退款里会扣掉12美元的退件运单费。寄往上海的订单[[不支持换货||也可以直接换尺码||contradicted condition]]。
- query: 我们日志想保留一年做审计，现在是 Growth 套餐，能做到吗？
  contexts:
    - Logs are searchable for 7 days on Starter, 30 days on Growth and 180 days on Enterprise.
    - On Growth and Enterprise, you can archive logs to your own storage bucket at no extra charge from us. Archiving applies only to logs received after it is enabled. Archives are written hourly as gzipped JSON.
  answer: |
    平台内做不到，您的套餐只能检索最近[[30天||180天||contradicted number]]的日志。不过您可以把日志归档到自己的存储桶，[[我们不为此另外收费||前提是先升级到 Enterprise||contradicted condition]]。归档每小时写入一次，格式是压缩的 JSON。[[开启之前的日志不会补录||开启时会把历史日志一并补录||contradicted negation]]，建议尽早设置。
- query: 印表機橘燈閃三下，是卡紙嗎？
  contexts:
    - Two amber flashes indicate a paper jam. Three amber flashes indicate that the toner cartridge is not seated correctly. A solid amber light means toner is low.
    - To reseat the cartridge, power off, open the front cover and push the cartridge until it clicks. Do not touch the green drum. Contact service if the error persists.
  answer: |
    不是卡紙，閃三下代表[[碳粉匣沒有裝好||碳粉快用完了||contradicted other]]。請先關機，打開[[前蓋||後蓋||contradicted other]]，把碳粉匣推到發出喀一聲為止，過程中不要碰到綠色的感光鼓。如果燈號還是一樣，請聯絡維修人員。
- query: 发错了一个包版本，发布才两小时，能撤回再用同一个版本号重发吗？
  contexts:
    - 'A version can be removed with `crateau unpublish <pkg>@<version>` within 48 hours of publishing, provided no other package depends on it.'
    - 'A version number can never be reused, even after removal. `crateau deprecate` shows a warning on install but leaves the version downloadable.'
  answer: |
    您还在48小时的窗口内，[[只要没有别的包依赖它||即使已有别的包依赖它||contradicted condition]]，就能用 `crateau unpublish` 撤下。但这个版本号[[以后都不能再用，请换个新号发布||要过24小时才能再次使用||contradicted condition]]。另一个办法是 `crateau deprecate`，用户安装时会看到警告，[[不过仍然可以下载||并且无法继续下载||contradicted negation]]。
- query: 我在线问诊开的处方快吃完了，是降脂药，上次问诊是8个月前，可以直接续吗？
  contexts:
    - Refills for long-term medicines, such as those for cholesterol or blood pressure, can be requested in the app if you have had a consultation in the past 12 months. Sleep medicines always need a new video visit.
    - A refill request costs $10 and a video visit $45. A clinician reviews requests within two business days. Medicine is paid for separately at the pharmacy.
  answer: |
    可以，您一年内问诊过，[[直接在 App 里申请续方就行||但降脂药每次都要重新视频问诊||contradicted condition]]。申请费用是[[10美元||45美元||contradicted number]]，[[药费要在药房另付||其中已包含药费||contradicted negation]]。审核最多需要两个工作日，建议在药吃完之前提交。
- query: 测试环境里怎么模拟支付失败？会真的扣钱吗？
  contexts:
    - 'Requests made with a test key never move real money. Use the token `tok_ok` for a success, `tok_declined` for a decline and `tok_slow` for a timeout.'
    - A decline returns HTTP 402 with code `card_declined`. Webhooks fire in test mode, but customer emails are not sent.
  answer: |
    用测试密钥发起的请求不会产生真实扣款。想模拟被拒，传入 [[`tok_declined`||`tok_slow`||contradicted name]] 即可，接口会返回 [[402||403||contradicted number]] 和错误码 `card_declined`。测试模式下 [[webhook 照常触发，但不会给客户发邮件||客户邮件照常发送，但不会触发 webhook||contradicted other]]。
- query: 網域過期12天了，還救得回來嗎？
  contexts:
    - For 30 days after expiry, a domain can be renewed at the normal price. From day 31 to day 60, an $80 redemption fee is added. After that the name is released.
    - Websites and email stop working on the expiry date and resume within 24 hours of renewal. Expired domains cannot be transferred to another registrar.
  answer: |
    救得回來，您還在30天的寬限期內，[[照原價續約即可||續約時需加付80美元贖回費||contradicted condition]]。續約後，網站和信箱會在[[一天||一小時||contradicted date]]內恢復。過期狀態下無法轉到其他註冊商。[[||現在續約還會附贈一年隱私保護。||unsupported other]]
