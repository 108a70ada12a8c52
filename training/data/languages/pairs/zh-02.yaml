- query: 我入职三年了，一年有几天年假？没休完怎么办？
  contexts:
    - Employees receive 12 days of paid leave per year, rising to 16 after two full years of service. Up to 5 unused days may be carried over and must be taken by March 31.
  answer: |
    您已满两年，每年有[[16||12||contradicted condition]]天带薪假。没休完的最多可以转五天到下一年，要在[[三月底||六月底||contradicted date]]前用掉。
- query: 路由器怎么恢复出厂设置
  contexts:
    - To factory-reset the Nimbo R4, hold the recessed button on the back for 10 seconds until the LED blinks amber. All custom settings are erased. The firmware version is not rolled back.
  answer: |
    按住[[背面||底部||contradicted other]]的凹陷按钮十秒，等指示灯闪[[琥珀色||蓝色||contradicted other]]即可。自定义设置会全部清空，固件版本[[保持不变||会退回出厂时的版本||contradicted negation]]。
- query: 出差吃饭能报多少？
  contexts:
    - Meals are reimbursed up to $60 per day on domestic trips and $90 abroad. Alcohol is never reimbursable. Submit receipts within 30 days of returning.
  answer: |
    [[国内每天最多60美元，国外90美元||国内每天最多90美元，国外60美元||contradicted number]]。酒水[[得自己掏钱||也可以算在里面||contradicted negation]]。回来后三十天内记得交票据。
- query: API 一直回傳 429 是什麼意思？
  contexts:
    - A 429 response means you exceeded 120 requests per minute. Limits apply per organization, not per key. Wait for the number of seconds in the Retry-After header.
  answer: |
    代表請求太頻繁，超過了每[[分鐘||秒||contradicted number]]120次的上限。額度是[[整個組織共用||每把金鑰分開計算||contradicted other]]的。請依 `Retry-After` 標頭給的秒數等候再重試。
- query: 咖啡机多久除一次垢？能用白醋吗
  contexts:
    - Descale every three months, or monthly in hard-water areas. Use a citric-acid descaler. Do not use vinegar, which damages the seals. The cycle takes about 25 minutes.
  answer: |
    一般每季度一次，水质硬的地方[[每月||每周||contradicted date]]一次。别用醋，它会[[伤到密封件||腐蚀加热管||unsupported other]]，请用柠檬酸除垢剂。
- query: 试用期可以远程办公吗？
  contexts:
    - Staff may work remotely two days a week after completing the 90-day probation. Working from another country requires written approval from Legal.
  answer: |
    [[试用期内还不行。||试用期内就可以。||contradicted condition]]过了九十天试用期，每周能远程两天；要在国外办公，得有[[法务部||直属经理||contradicted name]]的书面批准。
- query: 删掉的文件还能找回来吗？大概两周前删的
  contexts:
    - Deleted files stay in Trash for 30 days. Once Trash is emptied, files cannot be recovered, even by support. Restored files return to their original folder.
  answer: |
    只要没清空过回收站就还在，那里会保留[[三十||九十||contradicted number]]天。恢复后文件会回到[[原来的文件夹||根目录||contradicted other]]。如果已经清空，[[连客服也没办法||可以请客服帮忙恢复||contradicted negation]]。
- query: 这款手表能戴着游泳吗
  contexts:
    - The Pace 3 is water-resistant to 50 metres and suitable for pool and sea swimming. It is not suitable for scuba diving or saunas. Rinse with fresh water after contact with salt water.
  answer: |
    [[泳池和海里都能戴||泳池能戴，海里不行||contradicted condition]]，沾了海水记得用清水冲一下。水肺潜水和蒸桑拿时[[请摘下来||也不用摘||contradicted negation]]。
- query: 陪產假有幾週？可以分開請嗎？
  contexts:
    - Non-birthing parents get six weeks of fully paid leave, to be used within 12 months of the birth. It may be split into at most two blocks.
  answer: |
    共六週，[[薪水照領||只發半薪||contradicted number]]。最多可以拆成[[兩||三||contradicted number]]段，在寶寶滿一歲前休完即可。<<恭喜您！>>
- query: 怎么回滚上一次部署？
  contexts:
    - Run `skiff rollback --to previous` to restore the last release. Database migrations are not reverted. Only users with the Maintainer role can roll back production.
  answer: |
    执行 `skiff rollback --to previous` 就行。注意数据库迁移[[不会跟着撤销||会一并撤销||contradicted negation]]。生产环境需要 [[Maintainer||Developer||contradicted name]] 角色才能操作。
- query: 学生有优惠吗？
  contexts:
    - Plans are billed monthly or annually. Annual billing saves 20%.
    - We accept Visa, Mastercard and PayPal.
  answer: |
    [[资料里没有提到学生优惠。||学生认证后可以享受半价。||unsupported other]]不过按年付费可以打[[八折||二折||contradicted number]]。
- query: 打印机显示 E05
  contexts:
    - "E04: out of paper. E05: paper jam in the rear tray. Switch the printer off, open the rear cover and pull the sheet out slowly. E06: cartridge not recognised."
  answer: |
    这是[[后纸盘卡纸了||墨盒没被识别||contradicted other]]。先[[关机||保持开机||contradicted negation]]，再打开后盖，把纸慢慢抽出来。
- query: 内推奖金什么时候发？
  contexts:
    - The referral bonus is $3,000. Half is paid on the new hire's start date and the rest after six months. Recruiters and hiring managers are not eligible.
  answer: |
    分两笔：新人入职当天发[[1500||1000||contradicted number]]美元，剩下的[[半年||三个月||contradicted date]]后发。招聘人员和用人经理不能拿这笔奖金。
- query: 电动车电池冬天长期不用怎么存放
  contexts:
    - For storage longer than a month, charge the battery to about 60%, remove it from the bike and keep it in a dry place at 10–20 °C. Check the charge every eight weeks.
  answer: |
    - 电量充到[[六成左右||全满||contradicted number]]
    - 从车上取下，放在10到20度的干燥处
    - 每[[八周||八天||contradicted date]]看一次电量

    [[||这样存放，电池寿命能延长两年。||unsupported number]]
- query: 訂單已經出貨了還能改地址嗎
  contexts:
    - Addresses can be edited until an order ships. After that, contact the carrier directly; we cannot redirect parcels. The carrier may charge a fee.
  answer: |
    出貨後[[我們這邊就改不了了||我們仍然可以幫您改||contradicted negation]]。請直接聯絡物流業者，對方[[可能會收費||不會收費||contradicted negation]]。
- query: 公司电脑丢了该找谁
  contexts:
    - Report a lost or stolen laptop to the Security desk (ext. 4410) within two hours. IT will wipe it remotely. A police report is needed only in case of theft.
  answer: |
    <<先别慌。>>请在两小时内打分机[[4410||4140||contradicted number]]告知安全部门，IT 会远程抹掉数据。[[只有被盗才需要报警记录。||不管是否被盗都得有报警记录。||contradicted condition]]
- query: 备份是几点跑的，留多久？
  contexts:
    - Snapshots are taken daily at 02:30 UTC and retained for 14 days on Standard and 35 days on Enterprise. Restoring always creates a new instance.
  answer: |
    每天 UTC [[凌晨两点半||下午两点半||contradicted date]]。标准版留两周，企业版留[[五||七||contradicted number]]周。
- query: 空气炸锅的篮子能放洗碗机吗
  contexts:
    - The basket and crisper plate are dishwasher-safe. Never immerse the main unit. Let the appliance cool for 30 minutes before cleaning.
  answer: |
    [[能放。||不能放。||contradicted negation]]清洗前先晾[[半个钟头||十分钟||contradicted number]]，主机千万别泡水。
- query: 辞职要提前多久说？我是经理级
  contexts:
    - The notice period is four weeks for individual contributors and eight weeks for managers. Unused vacation is paid out with the final salary. Health cover ends on the last day of the month in which you leave.
  answer: |
    经理需要提前[[八||四||contradicted condition]]周。没休的假[[会折成钱随最后一笔工资发放||离职时自动作废||contradicted other]]，医疗保险保到离职[[当月||次月||contradicted date]]月底。
- query: 哪個方案才有 SSO？
  contexts:
    - |
      | Plan | Seats | SSO | Audit log |
      | --- | --- | --- | --- |
      | Starter | 5 | No | No |
      | Team | 50 | Yes | No |
      | Business | Unlimited | Yes | Yes |
  answer: |
    [[Team 和 Business 都有||只有 Business 有||contradicted condition]]單一登入。若還需要稽核紀錄，就得選 Business，[[人數也沒有上限||人數上限是五百人||contradicted number]]。
- query: 行李延误了有补偿吗
  contexts:
    - If checked baggage is delayed over 12 hours, we reimburse essentials up to €150 against receipts. This does not apply on your flight home. Bags missing for 21 days are treated as lost.
  answer: |
    <<行李没到确实很麻烦。>>晚到超过十二小时，买必需品的钱可以[[凭小票||不用小票直接||contradicted condition]]报销，最多150[[欧元||美元||contradicted number]]。回程航班不适用。[[三周||一周||contradicted date]]还没找到就按丢失处理。
- query: webhook 失败了会重试吗
  contexts:
    - Failed deliveries are retried up to 6 times with exponential backoff. Any non-2xx status, or no reply within 5 seconds, counts as a failure. Events may arrive out of order.
  answer: |
    会，最多重试六次，间隔[[越来越长||固定不变||contradicted other]]。返回的不是 2xx，或者[[5||15||contradicted number]]秒内没响应，都算失败。[[||全部失败后系统会发邮件通知管理员。||unsupported other]]
- query: 培训经费能拿来买书吗？
  contexts:
    - Each employee has an annual learning budget of £800 for courses, books and conferences. Hardware is excluded. Purchases over £200 need manager approval. The budget does not roll over.
  answer: |
    可以，每年八百英镑，[[课程、书和会议||课程、书和电脑设备||contradicted condition]]都能用。单笔超过两百镑要经理点头。当年没花完的[[不会留到明年||会累积到明年||contradicted negation]]。
- query: 扫地机连不上家里的5G WiFi
  contexts:
    - The Dusty S2 supports 2.4 GHz networks only. To pair, hold Home and Power together for three seconds until you hear a chime.
  answer: |
    这台机器[[只认 2.4 GHz 的网络||两种频段都支持||contradicted condition]]。配对时同时按住 Home 键和电源键三秒，直到[[听见提示音||指示灯变绿||unsupported other]]。
- history:
    - user: 請病假要怎麼申請？
    - assistant: 請在上午十點前通知主管。
  query: 需要診斷證明嗎？我只請兩天
  contexts:
    - Notify your manager by 10 am. A doctor's note is required for absences of more than three consecutive days. Sick days are not deducted from annual leave.
  answer: |
    兩天的話[[不需要||需要||contradicted condition]]。病假[[也不會扣到||會扣到||contradicted negation]]您的特休。<<祝您早日康復。>>
- query: 一个授权能装几台电脑
  contexts:
    - A personal licence covers one user on up to three computers, Windows or macOS. It never expires and includes one year of updates.
  answer: |
    同一个人最多[[三||五||contradicted number]]台。授权永久有效，更新[[包含一年||也终身免费||contradicted date]]。
- query: 加班费怎么算？
  contexts:
    - Hourly staff are paid 1.5 times their rate beyond 40 hours a week, and double on public holidays. Overtime must be approved beforehand. Salaried staff receive time off in lieu instead.
  answer: |
    时薪员工每周超出四十小时的部分按一倍半算，法定假日按[[两||三||contradicted number]]倍算。固定薪资的员工[[则是安排调休||也按这个标准拿钱||contradicted condition]]。加班要[[事先获批||事后三天内补批||contradicted condition]]。
- query: 升级到 v5 有什么要注意的
  contexts:
    - Version 5 requires Node 20 or later. The `timeout` option is now in milliseconds rather than seconds. `connectSync()` has been removed; use `connect()`. Config files from v4 load unchanged.
  answer: |
    主要有三点：

    1. Node 至少要 [[20||18||contradicted number]]。
    2. `timeout` 的单位[[从秒改成了毫秒||从毫秒改成了秒||contradicted other]]。
    3. `connectSync()` 没了，改用 `connect()`。

    旧的配置文件[[可以直接沿用||需要手动转换||contradicted negation]]。
- query: 押金什么时候退？
  contexts:
    - The security deposit is returned by bank transfer within 14 days of move-out, less any damage. Normal wear and tear is not charged.
  answer: |
    搬走后[[两周||两个月||contradicted date]]内转账退还。有损坏会扣钱，正常磨损[[不算||也要扣||contradicted negation]]。
- query: 這張安全座椅可以朝前裝了嗎？寶寶十個月
  contexts:
    - The Cuddlo seat must be used rear-facing until the child is at least 15 months old and 76 cm tall. Never install it rear-facing on a seat with an active airbag.
  answer: |
    [[還不行||已經可以了||contradicted condition]]，要滿十五個月[[而且||或是||contradicted condition]]身高達76公分才能轉向。朝後安裝時，不可放在安全氣囊啟用中的座位。
- query: 导出的数据是什么格式，链接多久失效
  contexts:
    - Exports are delivered as a ZIP of CSV files. Attachments are not included. The download link is emailed to the workspace owner and expires after 72 hours.
  answer: |
    是打包成 ZIP 的 [[CSV||JSON||contradicted name]] 文件，不含附件。链接会发到[[工作区所有者||每位成员||contradicted name]]的邮箱，三天后失效。
- query: 访客来公司要办什么手续
  contexts:
    - Hosts must register visitors in Greetly by 5 pm the day before. Visitors show photo ID at reception and must be escorted at all times. The labs are off limits to visitors.
  answer: |
    接待人要在前一天[[下午五点||中午||contradicted date]]前在 Greetly 登记。访客到前台出示带照片的证件[[||并签保密协议||unsupported other]]，全程要有人陪着。实验室不对访客开放。
