- query: 미용실 월요일에 해요?
  contexts:
    - 매주 월요일은 정기 휴무이며 그 외에는 10시부터 20시까지 영업합니다.
  answer: |
    [[아니요, 월요일은 쉽니다||네, 월요일도 엽니다||contradicted negation]]. 다른 날은 오전 [[10시||9시||contradicted date]]부터 저녁 [[8시||9시||contradicted date]]까지예요.
- query: 수건 빌려줘요?
  contexts:
    - Towels can be rented at the front desk for $2. Lockers are free.
  answer: |
    네, [[안내 데스크||탈의실||contradicted name]]에서 [[2달러에||공짜로||contradicted number]] 빌려드려요. 사물함은 [[무료||유료||contradicted other]]예요.
- query: 플라스틱 언제 버려요?
  contexts:
    - 플라스틱은 목요일 저녁에 라벨을 떼고 후문 분리수거장에 배출합니다.
  answer: |
    [[목요일||화요일||contradicted date]] 저녁에 라벨을 [[떼어서||붙인 채로||contradicted other]] [[후문||정문||contradicted name]] 수거장에 내놓으세요.
- query: 방에서 바다 보여요?
  contexts:
    - Some rooms have a sea view. All rooms have a balcony and are non-smoking.
  answer: |
    [[일부||모든||contradicted condition]] 객실에서 보입니다. 발코니는 [[어느 방에나||스위트룸에만||contradicted condition]] 있고, 담배는 [[피우실 수 없습니다||피우셔도 됩니다||contradicted negation]].
- query: 법인카드 담당 누구예요?
  contexts:
    - 법인카드 문의는 재무팀 서지안 대리(내선 412)에게 하십시오.
  answer: |
    [[재무팀||총무팀||contradicted name]] [[서지안||서민호||contradicted name]] 대리, 내선 [[412||421||contradicted number]]번입니다.
- query: 이 텀블러 식기세척기 돼요?
  contexts:
    - The lid is dishwasher safe. Wash the body by hand. Do not microwave.
  answer: |
    [[뚜껑만||전부 다||contradicted condition]] 됩니다. 몸통은 [[손으로||세척기로||contradicted other]] 씻으시고, 전자레인지에는 [[넣지 마세요||넣으셔도 돼요||contradicted negation]].
- query: 케이크 당일 주문 돼요?
  contexts:
    - 주문 케이크는 최소 이틀 전에 예약해야 하며 매장 수령만 가능합니다.
  answer: |
    [[안 돼요, 이틀 전에는 예약하셔야 해요||네, 당일에도 주문하실 수 있어요||contradicted negation]]. [[매장에서 찾아가시면||댁에서 배달로 받으시면||contradicted other]] 됩니다.[[|| 초는 서비스로 드릴게요.||unsupported other]]
- query: 새 모델 뭐가 달라졌어?
  contexts:
    - The Aero 2 is lighter and quieter than the original, and its battery lasts 14 hours.
  answer: |
    더 [[가볍고||무겁고||contradicted other]] 소음이 [[줄었어요||늘었어요||contradicted other]]. 배터리는 [[14시간||24시간||contradicted number]] 가요.
- query: 약 언제 먹어요?
  contexts:
    - 1일 2회, 식후에 1정씩 복용하십시오. 졸음이 올 수 있습니다.
  answer: |
    하루 [[두 번||세 번||contradicted number]], [[식사 뒤에||식사 전에||contradicted other]] [[한 알||두 알||contradicted number]]씩이요.
- query: 공항 셔틀 있어요?
  contexts:
    - A free airport shuttle leaves from Gate 5 every 30 minutes.
  answer: |
    네, [[5번||3번||contradicted number]] 게이트에서 [[30분||15분||contradicted number]]마다 출발하고 [[요금은 없습니다||요금은 5달러입니다||contradicted number]].
- query: 강아지 데려가도 돼요?
  contexts:
    - 반려견은 테라스석에만 동반할 수 있으며 목줄을 착용해야 합니다.
  answer: |
    네, [[테라스 자리에 한해||어느 자리든||contradicted condition]] 가능해요. 목줄은 [[꼭 채워 주세요||안 하셔도 돼요||contradicted negation]].[[|| 강아지 간식도 챙겨 드려요.||unsupported other]]
- query: 과제 마감 언제야
  contexts:
    - The essay is due Friday at 5 p.m. Late work is not accepted.
  answer: |
    [[금요일||목요일||contradicted date]] 오후 [[5시||7시||contradicted date]]. 늦으면 [[안 받아 줘||감점만 돼||contradicted condition]].
- query: 수영장 요금 올랐어요?
  contexts:
    - 3월부터 자유 수영 요금이 4,000원에서 4,500원으로 인상됩니다. 강습료는 동결합니다.
  answer: |
    자유 수영은 [[3월||5월||contradicted date]]부터 500원 [[오릅니다||내립니다||contradicted other]]. 강습료는 [[그대로예요||같이 올라요||contradicted other]].
- query: 오프라인에서도 들을 수 있어요?
  contexts:
    - Offline listening is for Plus members only, on up to three devices. Some podcasts cannot be downloaded.
  answer: |
    [[플러스 회원만||누구나||contradicted condition]] 기기 [[세 대||다섯 대||contradicted number]]까지 가능합니다. 팟캐스트는 [[일부가||전부||contradicted condition]] 다운로드되지 않아요.
- query: 단수 언제 해요?
  contexts:
    - 물탱크 청소로 수요일 오전 9시부터 12시까지 101동만 단수됩니다.
  answer: |
    [[수요일||토요일||contradicted date]] 아침 9시부터 [[세 시간||다섯 시간||contradicted number]] 동안 [[101동만||모든 동이||contradicted condition]] 물이 안 나옵니다.
- query: 이 쿠키에 견과류 들어가요?
  contexts:
    - Contains almonds and milk. Made without eggs.
  answer: |
    네, [[아몬드가||호두가||contradicted name]] 들어 있어요. 우유도 [[들어가고||안 들어가고||contradicted negation]], 달걀은 [[쓰지 않았어요||조금 썼어요||contradicted negation]].
- query: 바지 기장 수선 얼마예요?
  contexts:
    - 기장 수선은 5,000원이며 3일이 걸립니다. 수선한 상품은 반품할 수 없습니다.
  answer: |
    [[5천 원이고||무료고||contradicted number]] [[사흘||하루||contradicted number]] 걸려요. 수선 뒤에는 반품이 [[안 됩니다||됩니다||contradicted negation]].
- query: 초기화 어떻게 해요?
  contexts:
    - Hold the button on the back for 10 seconds, until the light blinks blue.
  answer: |
    불빛이 [[파랗게||빨갛게||contradicted other]] 깜박일 때까지 [[뒷면||앞면||contradicted other]] 버튼을 [[10초||3초||contradicted number]]간 누르세요.
- query: 미술관에서 사진 찍어도 되나요
  contexts:
    - 상설 전시실은 플래시 없이 촬영할 수 있습니다. 특별전은 촬영 금지입니다.
    - 삼각대는 반입할 수 없습니다.
  answer: |
    [[상설 전시실에서만||모든 전시실에서||contradicted condition]] 플래시를 [[끄고||켜고||contradicted negation]] 찍으실 수 있어요. 삼각대는 [[못 가져가세요||가져가셔도 돼요||contradicted negation]].
- query: 오늘 발표 누가 해?
  contexts:
    - Today Nora Vance presents the budget in Room B at 3 p.m.
  answer: |
    [[노라 밴스가||에마 콜이||contradicted name]] 오후 3시에 [[B||D||contradicted name]] 회의실에서 [[예산을||채용 계획을||contradicted other]] 발표해요.
- query: 화분 물 얼마나 줘요?
  contexts:
    - 2주에 한 번 물을 주고 직사광선을 피하세요. 추위에 약합니다.
  answer: |
    [[2주||이틀||contradicted number]]에 한 번이면 돼요. 추위에 [[약하고||강하고||contradicted other]], 직사광선은 [[피해야 해요||많이 쬐어야 해요||contradicted negation]].
- query: 품절인데 다시 들어와요?
  contexts:
    - The green backpack will be restocked in June. Pre-orders are not available.
  answer: |
    네, [[6월||7월||contradicted date]]에 들어옵니다. 예약 주문은 [[받지 않아요||받고 있어요||contradicted negation]].[[|| 입고되면 하나 빼 두겠습니다.||unsupported other]]
- query: 주차 무료예요?
  contexts:
    - 주차는 최초 1시간 무료이며 이후 10분당 500원입니다. 주차장은 지하 2층입니다.
  answer: |
    [[처음 한 시간만||하루 종일||contradicted condition]] 무료예요. 추가 요금은 10분에 [[500원||1,000원||contradicted number]]이고, [[지하 2층||옥상||contradicted other]]에 대시면 됩니다.
- query: 투어에 점심 포함이에요?
  contexts:
    - The four-hour tour includes lunch. Drinks cost extra. It runs on Sundays.
  answer: |
    [[네, 포함이에요||아니요, 별도예요||contradicted negation]]. 음료는 [[따로 내셔야 하고||무료고||contradicted other]], 투어는 [[일요일||토요일||contradicted date]]마다 있어요.
- query: 어제 경기 누가 이겼어?
  contexts:
    - 어제 청운 FC는 홈에서 백마 유나이티드를 2대 1로 꺾었다. 결승골은 오태린이 넣었다.
  answer: |
    [[청운 FC||백마 유나이티드||contradicted name]]가 [[2대 1||3대 1||contradicted number]]로 이겼어요. 결승골은 [[오태린||강도윤||contradicted name]] 선수예요.
- query: 보증 기간은요?
  contexts:
    - The kettle has a two-year warranty. Limescale damage is excluded.
  answer: |
    [[2년||5년||contradicted number]]입니다. 물때로 인한 고장은 [[빠집니다||포함됩니다||contradicted negation]].[[|| 고장 나면 다음 날 새 제품을 보내 드립니다.||unsupported other]]
- query: 상품권 온라인에서 써도 돼요?
  contexts:
    - 지류 상품권은 일부 오프라인 매장에서만 사용할 수 있으며 유효 기간은 5년입니다.
  answer: |
    [[아니요, 온라인에서는 못 써요||네, 온라인에서도 쓸 수 있어요||contradicted negation]]. [[일부||전국 모든||contradicted condition]] 매장에서 [[5년||3년||contradicted number]] 동안 쓰실 수 있어요.
- query: 재택 며칠 가능?
  contexts:
    - Staff may work from home two days a week. Everyone must be in the office on Tuesdays. Interns are not eligible.
  answer: |
    주 [[2일||3일||contradicted number]]이고 [[화요일||월요일||contradicted date]]은 꼭 출근해야 해요. 인턴은 [[해당되지 않아요||똑같이 쓸 수 있어요||contradicted negation]].
- query: 등산로 열렸나요?
  contexts:
    - 동쪽 등산로는 낙석으로 폐쇄되었습니다. 서쪽 등산로는 오후 3시까지 입산할 수 있습니다.
  answer: |
    동쪽 길은 [[낙석||산불||contradicted other]] 때문에 [[막혀 있어요||붐비지만 열려 있어요||contradicted negation]]. 서쪽 길은 [[오후 3시||오후 5시||contradicted date]]까지 들어가실 수 있어요.
- query: 비밀번호 규칙 뭐예요
  contexts:
    - Passwords need at least 12 characters and one digit. Spaces are allowed.
  answer: |
    [[12자||8자||contradicted number]] 이상에 [[숫자||특수 문자||contradicted other]]가 하나는 있어야 해요. 공백은 [[써도 됩니다||쓰면 안 됩니다||contradicted negation]].
- query: 만두 어떻게 익혀요?
  contexts:
    - 해동하지 말고 찜기에서 7분간 찌세요. 남은 제품은 냉동 보관하세요.
  answer: |
    [[언 채로||녹인 다음||contradicted other]] [[7분||12분||contradicted number]] 찌세요. 남은 건 [[냉동실||냉장실||contradicted other]]에 두시고요.
- query: 아이도 입장료 내요?
  contexts:
    - Children under six enter free. Older children pay $8 and adults $15.
  answer: |
    [[6세 미만만||10세 미만은||contradicted condition]] 무료예요. 유료 어린이 표는 [[8달러||10달러||contradicted number]], 어른은 [[15달러||20달러||contradicted number]]입니다.
- query: 면접 결과 언제 나와요?
  contexts:
    - 면접 결과는 9월 18일에 합격자에게만 문자로 통보합니다.
  answer: |
    [[9월 18일||9월 28일||contradicted date]]에 [[합격하신 분께만||지원자 모두에게||contradicted condition]] [[문자||전화||contradicted other]]로 알려 드립니다.
- query: 자전거 기차에 실어도 돼요?
  contexts:
    - Folding bikes travel free on all trains. Other bikes need a €6 ticket and are banned during rush hour.
  answer: |
    접이식은 [[모든 열차에||주말 열차에만||contradicted condition]] 무료로 실을 수 있어요. 일반 자전거는 [[6유로짜리 표가 필요하고||역시 무료이고||contradicted number]] 출퇴근 시간에는 [[안 됩니다||맨 뒤 칸에 실으면 됩니다||contradicted negation]].
