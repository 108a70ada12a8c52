- query: 연차 남으면 내년으로 넘어가나요?
  contexts:
    - Full-time employees accrue 18 days of paid leave a year. Up to five unused days may be carried over and must be taken by March 31. Unused days are not paid out.
  answer: |
    최대 [[닷새||열흘||contradicted number]]까지 넘길 수 있습니다. 넘긴 휴가는 [[3월 말||6월 말||contradicted date]]까지 쓰셔야 해요. 남은 날을 [[돈으로 받을 수는 없습니다||수당으로 받을 수도 있습니다||contradicted negation]].
- query: 공유기 초기화 어떻게 해요
  contexts:
    - To factory reset the LinkWave R7, hold the recessed button on the back for 10 seconds until the LED blinks amber. All settings, including the Wi-Fi password, are erased.
  answer: |
    [[뒷면||바닥||contradicted other]]에 쏙 들어간 버튼을 10초 동안 누르세요. 불이 [[주황색||파란색||contradicted other]]으로 깜빡이면 된 겁니다. 와이파이 비밀번호[[까지 전부 지워져요||는 그대로 남아요||contradicted negation]].
- query: API에서 429가 계속 뜹니다
  contexts:
    - Free keys are limited to 60 requests per minute and paid keys to 600. Exceeding the limit returns HTTP 429 with a Retry-After header in seconds. Rejected requests are not billed.
  answer: |
    호출 한도를 넘겼다는 뜻입니다. 무료 키는 [[분당||초당||contradicted other]] 60회, 유료 키는 600회까지 허용됩니다. `Retry-After` 헤더에 적힌 시간만큼 기다렸다가 다시 보내세요. 거절된 요청에는 [[요금이 붙지 않습니다||요금이 똑같이 붙습니다||contradicted negation]].
- query: 출장 식비 한도가 얼마죠? 술도 되나요?
  contexts:
    - Meals are reimbursed up to $60 per day on domestic trips and $90 abroad. Alcohol is never reimbursable. Submit receipts within 30 days of returning.
  answer: |
    하루에 [[국내 60달러, 해외 90달러||국내 90달러, 해외 60달러||contradicted number]]입니다. 술값은 [[어떤 경우에도 처리되지 않습니다||거래처와 함께한 자리라면 처리됩니다||contradicted condition]]. 영수증은 돌아온 뒤 30일 안에 내 주세요.
- query: 식기세척기에 E4 떴어요
  contexts:
    - E3 means the heater has failed; call service. E4 means the dishwasher is not draining. Unplug it, clean the filter and check the drain hose for kinks.
  answer: |
    E4는 [[물이 빠지지 않을 때||물이 데워지지 않을 때||contradicted other]] 나오는 표시예요. 플러그를 뽑고 필터를 청소한 다음, 배수 호스가 꺾이지 않았는지 살펴보세요.[[|| 그래도 안 되면 펌프를 무상으로 갈아 드립니다.||unsupported other]]
- query: 입사 두 달 차인데 재택 가능해요?
  contexts:
    - Staff may work remotely up to two days a week after completing the three-month probation. Manager approval is required. Working from another country is not allowed.
  answer: |
    [[아직은 안 돼요.||네, 지금도 가능해요.||contradicted condition]] 수습 기간은 석 달이고, 재택은 [[상사||인사팀||contradicted name]]의 승인을 받아 일주일에 이틀까지 할 수 있습니다.
- query: 삭제한 파일 복구돼?
  contexts:
    - Deleted files stay in Trash for 30 days on Personal plans and 180 days on Business plans. Once Trash is emptied, even support cannot recover them.
  answer: |
    개인 요금제는 30일, 비즈니스는 [[180일||90일||contradicted number]] 동안 휴지통에 남아 있어요. 휴지통을 비웠다면 [[고객지원팀도 살릴 수 없어요||고객지원팀에 요청해 살릴 수 있어요||contradicted negation]].
- query: 이 시계 차고 수영해도 되나요?
  contexts:
    - The Pulse Fit 2 is water resistant to 50 metres and suitable for swimming in pools and the sea. Do not wear it for scuba diving or in a sauna. Rinse with fresh water after exposure to salt water.
  answer: |
    네, [[수영장과 바다 모두 괜찮습니다||수영장은 괜찮지만 바다는 안 됩니다||contradicted condition]]. 바닷물이 닿았으면 [[맹물로||비눗물로||contradicted other]] 헹궈 주세요. 사우나나 스쿠버다이빙을 할 때는 풀어 두셔야 합니다.
- query: 배우자 출산휴가는 며칠인가요
  contexts:
    - Non-birthing parents receive six weeks of fully paid leave, which may be split into two blocks within the child's first year.
  answer: |
    <<축하드립니다!>> [[6주||8주||contradicted number]]이고 그동안 월급은 [[전액||80%가||contradicted number]] 나옵니다. 아이 [[돌||백일||contradicted date]] 전까지 두 번에 나눠 쓰셔도 돼요.
- query: 배포 롤백하는 명령어 알려줘
  contexts:
    - Run `shipctl rollback --to <release>` to restore an earlier release. Only the last ten releases are kept. Database migrations are not reverted.
  answer: |
    [[`shipctl rollback --to`||`shipctl revert --to`||contradicted name]] 뒤에 돌아갈 릴리스를 적으면 됩니다. 최근 열 개까지만 보관돼요. DB 마이그레이션은 [[되돌려지지 않으니||자동으로 함께 되돌려지니||contradicted negation]] 주의하세요.
- query: 학생 할인 있나요?
  contexts:
    - Annual billing saves 20% compared with monthly billing. Registered non-profits receive a further 10% off.
  answer: |
    [[학생 할인은 자료에서 찾지 못했습니다.||학생증을 인증하면 반값입니다.||unsupported other]] 대신 1년 치를 한꺼번에 결제하면 다달이 내는 것보다 [[20%||30%||contradicted number]] 저렴합니다.
- query: 부치는 짐이 26kg인데 추가 요금 있어요? 이코노미예요
  contexts:
    - Economy includes one checked bag up to 23 kg. Bags weighing 23–32 kg incur a $75 fee. Bags over 32 kg are not accepted.
  answer: |
    기준보다 [[3kg||6kg||contradicted number]] 무거워서 75달러를 내셔야 합니다. 32kg이 넘는 가방은 [[아예 받아 주지 않아요||요금이 두 배예요||contradicted condition]].
- query: 커피머신 석회 제거 주기
  contexts:
    - Descale every three months, or monthly in hard-water areas. Use citric acid solution only; vinegar damages the seals. The cycle takes about 25 minutes.
  answer: |
    보통은 [[석 달||여섯 달||contradicted number]]에 한 번, 물이 센 지역은 매달 하세요. [[식초는 패킹을 상하게 하니 구연산을||구연산은 패킹을 상하게 하니 식초를||contradicted name]] 쓰셔야 합니다. 25분쯤 걸려요.
- history:
    - user: 회사 노트북을 택시에 놓고 내렸어요
    - assistant: 저런, 아직 못 찾으셨나요?
  query: 네 어디에 말해야 하죠
  contexts:
    - Report lost devices to the Security team within four hours at extension 4410. IT will wipe the device remotely. Employees are not charged for a first loss.
  answer: |
    네 시간 안에 [[보안팀||총무팀||contradicted name]](내선 4410)에 알려 주세요. 기기 안의 자료는 IT 부서가 원격으로 지웁니다. 처음 잃어버리신 거라면 [[물어내실 필요는 없어요||기기값의 절반을 부담하셔야 해요||contradicted condition]].
- query: 전기자전거 겨울에 배터리 어떻게 보관해요?
  contexts:
    - For storage longer than a month, remove the battery and keep it indoors at 40–60% charge. Never charge below 0°C. Check the level every eight weeks.
  answer: |
    <<오래 세워 두실 때는 이렇게 하세요.>>

    - 배터리를 빼서 실내에 둡니다.
    - [[절반쯤||가득||contradicted number]] 충전된 상태로 둡니다.
    - [[8주||2주||contradicted number]]마다 잔량을 봅니다.
    - 영하에서는 [[충전하지 않습니다||저속으로 충전합니다||contradicted negation]].
- query: 월급날 언제예요?
  contexts:
    - Salaries are paid on the 25th. If that falls on a weekend or public holiday, payment is made on the preceding business day.
  answer: |
    매달 [[25일||20일||contradicted date]]입니다. 그날이 쉬는 날이면 [[직전||다음||contradicted date]] 영업일에 들어옵니다.
- query: 게스트도 문서 수정할 수 있어요?
  contexts:
    - Guests can view and comment on pages shared with them but cannot edit. Members can edit. Only Owners can delete a workspace. Guests do not count toward paid seats.
  answer: |
    게스트는 [[읽고 댓글만 달 수 있어요||공유받은 문서라면 고칠 수 있어요||contradicted negation]]. 고치게 하려면 멤버 권한이 필요합니다. 게스트는 유료 인원에 [[들어가지 않아요||포함돼요||contradicted negation]].
- query: 매트리스 써 보고 별로면 환불되나요
  contexts:
    - Try your Drift mattress for 100 nights. We ask that you sleep on it for at least 30 nights before starting a return. Pickup is free and returned mattresses are donated to shelters.
  answer: |
    네, 100일 동안 써 보실 수 있어요. 다만 [[적어도 30일은 주무셔 본 뒤에||받으신 지 30일이 되기 전에||contradicted condition]] 반품을 신청해 주세요. 수거비는 없고, 돌아온 제품은 [[쉼터에 기부됩니다||할인 매장에서 다시 팔립니다||contradicted other]].
- query: 웹훅 실패하면 재시도 하나요?
  contexts:
    - A webhook delivery fails if your endpoint does not return 2xx within 5 seconds. We retry up to eight times with exponential backoff, then disable the endpoint and email the account owner.
  answer: |
    네, [[간격을 점점 늘려 가며||1분 간격으로||contradicted other]] 최대 여덟 번 다시 보냅니다. [[5초||30초||contradicted number]] 안에 2xx 응답이 없으면 실패로 봅니다. 끝까지 안 되면 엔드포인트를 끄고 계정 소유자에게 [[메일을||문자를||contradicted other]] 보냅니다.
- query: 지인 추천 보상금 조건이 궁금합니다
  contexts:
    - Employees receive a $2,000 referral bonus, half when the hire starts and half after six months. Recruiters and the hiring manager are not eligible.
  answer: |
    보상금은 모두 2천 달러입니다. 추천한 분이 입사할 때 [[1천 달러||5백 달러||contradicted number]], 반년 뒤에 나머지를 받습니다. 채용 담당자와 해당 자리를 뽑는 관리자는 [[대상이 아닙니다||절반만 받습니다||contradicted condition]].
- query: 프린터 인쇄물에 줄이 생겨요
  contexts:
    - If prints show streaks, run Maintenance > Clean Printhead. Do not run more than three cleanings in a row, as each uses ink. If streaks remain, leave the printer off for 12 hours and try again.
  answer: |
    <<불편하셨겠네요.>> Maintenance 메뉴에서 헤드 청소를 돌려 보세요. [[잉크가 소모되니||헤드가 과열되니||unsupported other]] 연달아 세 번을 넘기지는 마세요. 그래도 줄이 남으면 [[열두 시간||두 시간||contradicted number]] 꺼 두었다가 다시 해 보시면 됩니다.
- query: 기프트카드 유효기간 있어?
  contexts:
    - Gift cards never expire and can be used online or in any store. They cannot be used to buy other gift cards.
  answer: |
    [[기한은 없어요.||5년이에요.||contradicted other]] [[온라인과 매장 어디서나||매장에서만||contradicted condition]] 쓸 수 있어요.
- query: 아파서 이틀 쉬었는데 진단서 내야 하나요
  contexts:
    - A doctor's note is required for absences of more than three consecutive working days. Notify your manager by 9:30 a.m. on each day of absence. Sick days do not reduce annual leave.
  answer: |
    <<몸은 좀 괜찮으세요?>> 이틀이면 [[안 내셔도 됩니다||내셔야 합니다||contradicted condition]]. 병가를 써도 연차는 [[줄지 않아요||그만큼 차감돼요||contradicted negation]].
- query: v4로 올리려는데 주의할 점은?
  contexts:
    - Version 4 requires Python 3.10 or later. The `timeout` option is now in seconds rather than milliseconds. `Client.fetch_all()` is deprecated and will be removed in version 5.
  answer: |
    - Python [[3.10||3.8||contradicted number]] 이상이 필요합니다.
    - `timeout` 단위가 [[밀리초에서 초로||초에서 밀리초로||contradicted other]] 바뀌었습니다.
    - `Client.fetch_all()`은 [[v5에서 없어질 예정입니다||v4에서 이미 없어졌습니다||contradicted date]].
- query: 카시트 언제부터 앞보기 해도 돼요?
  contexts:
    - Use the CubSafe seat rear-facing until the child is at least 15 months old and 76 cm tall. Never install it rear-facing in front of an active airbag. Replace the seat after any crash.
  answer: |
    생후 15개월과 키 76cm를 [[둘 다||하나라도||contradicted condition]] 채운 뒤부터예요. 사고가 났다면 [[가벼운 사고여도 새것으로 바꾸셔야 합니다||겉이 멀쩡하면 계속 쓰셔도 됩니다||contradicted condition]].
- query: 가동률 보장 못 지키면 보상 있나요? 지난달 99.2%였습니다
  contexts:
    - We guarantee 99.9% monthly uptime. Between 99.0% and 99.9% you receive a 10% service credit; below 99.0%, 25%. Claims must be filed within 60 days. Credits are not paid in cash.
  answer: |
    그 수치라면 [[10%||25%||contradicted condition]] 서비스 크레딧 대상입니다. 60일 안에 [[직접 신청하셔야 하며||자동으로 적립되며||contradicted other]], 현금으로는 드리지 않습니다.
- query: 도어락 배터리 나가면 어떻게 들어가요
  contexts:
    - If the batteries are flat, touch a 9V battery to the terminals under the keypad and enter your code. The lock runs on four AA alkaline batteries. Stored codes are kept during power loss.
  answer: |
    키패드 [[아래||위||contradicted other]] 단자에 9볼트 건전지를 대고 비밀번호를 누르면 돼요. 등록해 둔 번호는 [[지워지지 않아요||초기화돼요||contradicted negation]]. 들어가신 뒤 AA 알카라인 [[네||여덟||contradicted number]] 개를 갈아 주세요.
- query: 교육비 지원으로 영어 학원 다녀도 돼요?
  contexts:
    - Each employee has an annual learning budget of $1,200 for books, conferences and courses, including language classes. Purchases over $300 need prior approval. The budget resets on January 1.
  answer: |
    네, 어학 수업도 [[지원 대상이에요||근속 1년부터는 지원 대상이에요||unsupported condition]]. 한 해 한도는 1,200달러이고, 300달러가 넘으면 [[결제 전에||결제 후에||contradicted other]] 승인을 받으셔야 합니다.
- query: 드론 비 오는 날 날려도 됨?
  contexts:
    - The Kestrel Mini is not waterproof and must not be flown in rain or fog. Maximum wind resistance is 10 m/s. It returns home automatically when the battery reaches 15%.
  answer: |
    방수가 안 돼서 [[날리면 안 됩니다||이슬비일 때만 됩니다||contradicted condition]]. 안개 낀 날도 피하세요. 바람은 초속 [[10||15||contradicted number]]미터까지 버팁니다.
- query: 관세는 누가 내요?
  contexts:
    - We ship to South Korea in 6–9 business days. Import duties are not included in the price and are collected from the recipient by the courier.
  answer: |
    [[받는 분이||저희가||contradicted name]] 택배사에 냅니다. 한국까지는 영업일로 [[6~9일||3~5일||contradicted number]] 걸려요.[[|| 150달러 이하 주문은 면세입니다.||unsupported condition]]
- query: 퇴사하려면 얼마나 전에 말해야 하나요? 팀장입니다.
  contexts:
    - Individual contributors must give four weeks' written notice; team leads and above, eight weeks. Equipment must be returned on the last day. Health cover continues until the end of that month.
  answer: |
    팀장은 [[8주||4주||contradicted condition]] 전에 서면으로 알리셔야 합니다. 장비는 마지막 근무일에 반납합니다. 건강보험 혜택은 [[퇴사한 달 말일까지||퇴사 후 석 달 동안||contradicted date]] 유지됩니다.
- query: 백업은 언제 돌고 어디 저장돼요?
  contexts:
    - Snapshots run daily at 02:00 UTC and are stored encrypted in Frankfurt for 14 days. Restoring creates a new database and leaves the original untouched.
  answer: |
    매일 UTC 새벽 2시에 돌고, 암호화해서 [[프랑크푸르트||더블린||contradicted name]]에 2주간 둡니다. 복원하면 [[원본은 그대로 두고 DB가 새로 만들어집니다||기존 DB를 덮어씁니다||contradicted other]]. <<복원 절차도 안내해 드릴까요?>>
