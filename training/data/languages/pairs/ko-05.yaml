- query: 코트 하나랑 셔츠 세 장 맡기면 얼마예요?
  contexts:
    - |
      | 품목 | 요금 | 소요 |
      |---|---|---|
      | 셔츠 | 2,500원 | 2일 |
      | 정장 한 벌 | 9,000원 | 3일 |
      | 코트 | 14,000원 | 5일 |
      20,000원 이상은 무료 배달
  answer: |
    모두 [[2만 1,500원||1만 6,500원||contradicted number]]입니다. 이 금액이면 배달비는 [[받지 않아요||따로 붙어요||contradicted condition]]. 코트는 [[닷새||사흘||contradicted number]] 걸립니다.
- query: 제주도인데 5만원 넘으면 무료배송 맞죠?
  contexts:
    - 50,000원 이상 구매 시 기본 배송비가 면제됩니다. 단, 제주 및 도서 지역은 구매 금액과 관계없이 4,000원이 추가됩니다. 냉동 상품은 제주로 발송하지 않습니다.
  answer: |
    기본 배송비는 빠지지만 [[제주 추가 요금 4천 원은 내셔야 해요||제주 추가 요금 7천 원은 내셔야 해요||contradicted number]]. 그리고 [[냉동식품은 보내 드릴 수 없어요||냉동식품은 하루 더 걸려요||contradicted condition]].
- query: 약정 중인데 해외 이민 가면 위약금 내나요
  contexts:
    - 약정 기간 내 해지 시 할인 반환금이 청구됩니다. 다만 군 입대나 서비스 불가 지역 이사는 전액, 해외 이주는 50%를 감면합니다. 증빙 서류는 해지 후 14일 이내에 제출해야 합니다.
  answer: |
    [[절반만 내시면 됩니다.||전혀 내지 않으셔도 됩니다.||contradicted condition]] 해지하고 [[2주||두 달||contradicted number]] 안에 증빙을 보내 주세요.
- query: 67세 어머니랑 저랑 케이블카 왕복이요
  contexts:
    - |
      - 대인 왕복 16,000원 / 편도 12,000원
      - 소인 왕복 11,000원 / 편도 8,000원
      - 만 65세 이상 대인 요금의 25% 할인(신분증 제시, 주말 포함)
  answer: |
    어머님은 할인을 받아 [[1만 2천 원||8천 원||contradicted number]]이고, 대인 한 분과 합치면 2만 8천 원입니다. 할인은 [[주말에도||평일에만||contradicted condition]] 적용되니 신분증을 챙겨 오세요.
- query: 세일 때 산 원피스 사이즈 교환돼요?
  contexts:
    - 세일 상품은 환불이 불가하나 동일 상품의 사이즈 교환은 7일 이내 1회 가능합니다. 속옷과 수영복은 교환도 불가합니다.
  answer: |
    [[네, 7일 안이면 한 번 바꿔 드려요.||아니요, 할인 상품은 바꿔 드리지 않아요.||contradicted condition]] 환불은 [[안 됩니다||적립금으로 해 드립니다||contradicted negation]].
- query: 작년에 120만원 썼는데 등급이 뭐예요
  contexts:
    - |
      | 등급 | 전년 구매액 | 적립률 | 혜택 |
      |---|---|---|---|
      | 그린 | 50만 원 미만 | 1% | 없음 |
      | 블루 | 50만~150만 원 미만 | 3% | 생일 쿠폰 |
      | 퍼플 | 150만 원 이상 | 5% | 생일 쿠폰, 무료 반품 |
  answer: |
    [[블루||퍼플||contradicted condition]] 등급이세요. 구매액의 3%가 쌓이고 [[생일에 쿠폰을 받으세요||반품도 무료예요||contradicted condition]]. [[30만||50만||contradicted number]] 원만 더 쓰셨으면 최고 등급이었네요.
- query: 태풍 때문에 배가 안 떠서 펜션에 못 가요. 당일인데 환불되나요?
  contexts:
    - 당일 취소는 환불되지 않습니다. 단, 기상 악화로 여객선이 결항된 경우 결항 확인서를 제출하면 전액 환불합니다. 단순 우천은 해당하지 않습니다.
  answer: |
    <<여행이 틀어져 속상하시겠어요.>> 배가 끊긴 경우는 예외라서 [[전부||70%를||contradicted number]] 돌려드립니다. [[결항 확인서만 보내 주세요.||따로 내실 서류는 없어요.||contradicted negation]]
- query: 스터디룸 토요일에 3시간 쓰면?
  contexts:
    - 4인실은 시간당 평일 6,000원, 주말 8,000원입니다. 8인실은 평일 10,000원, 주말 13,000원입니다. 빔프로젝터는 8인실에만 있습니다.
  answer: |
    4인실은 [[2만 4천||1만 8천||contradicted number]] 원, 8인실은 3만 9천 원이에요. 빔프로젝터는 [[큰 방에만||두 방 모두||contradicted condition]] 있습니다.
- query: 적금 중도해지하면 우대금리도 받나요?
  contexts:
    - 기본 금리는 연 3.0%이며 급여 이체 시 0.5%p를 우대합니다. 중도 해지 시 우대 금리 없이 연 1.0%를 적용합니다. 단, 결혼·출산으로 인한 해지는 기본 금리를 적용합니다.
  answer: |
    우대 금리는 [[받으실 수 없고||절반만 받으시고||contradicted negation]], 이자는 연 1%로 계산됩니다. 결혼이나 출산 때문에 깨시는 거라면 연 [[3%||3.5%||contradicted number]]를 드립니다.
- query: 열세 살 아이 혼자 수영장 가도 돼요?
  contexts:
    - 만 10세 미만은 보호자 동반이 필수입니다. 만 10~15세는 18시 이전에 한해 단독 입장이 가능합니다. 수영모는 전원 착용해야 하며 대여하지 않습니다.
  answer: |
    [[저녁 6시 전이라면||시간에 상관없이||contradicted condition]] 혼자 들어갈 수 있어요. 수영모는 [[빌려주지 않으니 꼭 챙겨 보내세요||안내 데스크에서 빌리면 돼요||contradicted negation]].
- query: 산 지 3년 된 냉장고 컴프레서가 고장났어요
  contexts:
    - |
      무상 보증 기간
      - 일반 부품: 1년
      - 컴프레서: 10년(부품비만 해당, 1년 경과 후 출장비 20,000원 별도)
      - 영업용으로 사용 시 기간은 절반으로 단축
  answer: |
    컴프레서는 보증이 남아 있어 [[부품값은 들지 않습니다||부품값의 30%만 내시면 됩니다||contradicted condition]]. [[출장비 2만 원은 부담하셔야 합니다.||출장비도 면제됩니다.||contradicted condition]]
- query: 명함 500장 양면으로 급하게요
  contexts:
    - 명함 200장은 단면 9,000원, 양면 12,000원이고 500장은 단면 15,000원, 양면 19,000원입니다. 오전 11시 이전 주문은 5,000원 추가 시 당일 출고됩니다(금박 제외).
  answer: |
    당일 출고까지 하면 [[2만 4천||2만||contradicted number]] 원입니다. 오전 11시 전에 주문하셔야 하고, 금박은 [[당일 출고가 안 돼요||넣어도 당일에 나가요||contradicted condition]].
- query: 호텔에 강아지 데려가도 되나요? 두 마리예요
  contexts:
    - Up to two dogs under 15 kg each are welcome in ground-floor rooms for $25 per dog per night. Dogs may not be left alone in the room.
  answer: |
    한 마리당 15kg 미만이면 [[1층 객실에서||어느 객실에서나||contradicted condition]] 함께 묵으실 수 있어요. 두 마리면 하룻밤에 [[50||25||contradicted number]]달러입니다. 강아지만 방에 두고 나가시면 안 됩니다.
- query: 라이선스 하나로 몇 대까지 설치돼요?
  contexts:
    - One PixelForge licence covers three computers used by the same person. Updates are free for 12 months; after that the software keeps working without updates.
  answer: |
    본인이 쓰는 컴퓨터 [[세||다섯||contradicted number]] 대까지요. 1년이 지나면 [[업데이트만 끊기고 프로그램은 계속 쓸 수 있어요||프로그램이 더는 실행되지 않아요||contradicted negation]].
- query: 문어 심장이 몇 개야?
  contexts:
    - An octopus has three hearts. Two pump blood through the gills and one supplies the rest of the body. Its blood is blue because it uses a copper-based protein.
  answer: |
    세 개예요. 그중 [[둘은 아가미로, 하나는 온몸으로||하나는 아가미로, 둘은 온몸으로||contradicted number]] 피를 보냅니다. 피가 파란 건 [[구리||철||contradicted name]] 성분 단백질 때문이에요.
- query: 학회 초록 마감이 언제죠?
  contexts:
    - Abstracts of up to 300 words are due on 14 February. Authors will be notified on 20 March. Presenters must register but students pay half.
  answer: |
    [[2월 14일||3월 20일||contradicted date]]이고 분량은 300단어 이내입니다. 학생 등록비는 [[반값||무료||contradicted number]]입니다.
- query: 비자 없이 얼마나 있을 수 있어요?
  contexts:
    - Visitors to Marovia may stay 45 days without a visa. Passports must be valid for six months on arrival. Paid work is not permitted.
  answer: |
    [[45일||90일||contradicted number]]까지 머무실 수 있습니다. 입국할 때 여권 기한이 반년은 남아 있어야 해요. 돈을 받고 일하는 것은 [[허용되지 않습니다||주 20시간까지 허용됩니다||contradicted negation]].
- query: 캐시 설정 기본값이 뭐예요
  contexts:
    - '`cache.ttl` defaults to 300 seconds. Setting it to 0 disables caching. Changes apply without a restart.'
  answer: |
    `cache.ttl`의 기본값은 [[5분||30분||contradicted number]]입니다. 0으로 두면 [[캐시가 꺼집니다||캐시가 만료되지 않습니다||contradicted other]]. 바꾼 뒤 재시작은 필요 없어요.
- query: 이 과자에 땅콩 들어가요?
  contexts:
    - Oat Crunch contains oats, honey and almonds. It has no peanut ingredients but is made on a line that also handles peanuts.
  answer: |
    재료에는 없지만 [[땅콩을 다루는 설비에서 함께 만듭니다||대두를 다루는 전용 설비에서만 만듭니다||contradicted other]]. 견과류로는 [[아몬드||호두||contradicted name]]가 들어 있어요. <<알레르기가 있으시면 조심하세요.>>
- query: 회사 실적 요약해줘
  contexts:
    - Brightloom's third-quarter revenue rose 12% to $48 million, driven by sales in Asia. It still posted a net loss of $3 million, down from $7 million a year earlier.
  answer: |
    3분기 매출은 아시아 판매에 힘입어 12% 늘어난 [[4,800만||480만||contradicted number]] 달러입니다. [[적자 폭은 줄었지만 아직 흑자는 아닙니다.||순이익도 흑자로 돌아섰습니다.||contradicted other]]
- query: 료칸 온천은 몇 시까지 해요?
  contexts:
    - 大浴場は15時から23時まで、朝は6時から9時までご利用いただけます。貸切風呂は予約制で、45分2,000円です。タオルはお部屋からお持ちください。
  answer: |
    대욕장은 [[밤 11시||새벽 1시||contradicted date]]까지이고 아침 6시부터 9시에도 엽니다. 수건은 [[객실에서 가져가셔야 해요||탕 입구에 준비돼 있어요||contradicted other]].
- query: 이 밥솥 보증 기간이 어떻게 돼요?
  contexts:
    - 本电饭煲整机保修两年，内胆涂层不在保修范围内。维修时须出示购买发票。
  answer: |
    [[2년||3년||contradicted number]]입니다. 내솥 코팅은 [[보증에서 빠집니다||보증에 포함됩니다||contradicted negation]]. 수리받으실 때는 구매 영수증이 필요해요.
- query: 이 교통권으로 고속열차도 탈 수 있나요?
  contexts:
    - Die Talland-Tageskarte kostet 19 Euro und gilt in Bussen und Regionalzügen, nicht jedoch in Schnellzügen. Werktags gilt sie erst ab 9 Uhr.
  answer: |
    [[아니요, 버스와 지역 열차만 됩니다.||네, 모든 열차에서 쓸 수 있습니다.||contradicted negation]] 가격은 19유로이고 평일에는 오전 [[9시||7시||contradicted date]]부터 유효합니다.
- query: 미술관 쉬는 날이랑 무료인 날 알려줘
  contexts:
    - Le musée Valmont est fermé le mardi. L'entrée coûte 14 € ; elle est gratuite le premier dimanche du mois.
  answer: |
    [[화요일||월요일||contradicted date]]에 쉽니다. 매달 [[첫째||마지막||contradicted date]] 일요일에는 돈을 내지 않고 들어갈 수 있어요.
- query: How do I throw away an old mattress here?
  contexts:
    - 매트리스 등 대형 폐기물은 구청 홈페이지에서 신고한 뒤 배출합니다. 수수료는 1인용 8,000원, 2인용 12,000원입니다. 수거 전날 20시 이후 집 앞에 내놓으세요.
  answer: |
    Register it on the district office website first. The fee is 8,000 won for a single or [[12,000||20,000||contradicted number]] for a double. Put it outside your home after 8 pm [[the evening before||on the day of||contradicted date]] collection.
- query: Can I get my transit card balance back?
  contexts:
    - 잔액 2만 원 이하는 편의점에서, 2만 원 초과는 지하철역 고객센터에서 환불받을 수 있습니다. 수수료는 500원이며 카드 구입비는 환불되지 않습니다.
  answer: |
    Yes, for a 500 won fee. Convenience stores handle balances up to [[20,000||200,000||contradicted number]] won, and larger ones go to a subway station service centre. The price of the card itself [[isn't returned||is returned too||contradicted negation]].
- query: Is there a curfew at the dorm?
  contexts:
    - 기숙사 출입문은 오전 1시부터 5시까지 폐쇄됩니다. 시험 기간에는 24시간 개방합니다. 외부인 숙박은 금지입니다.
  answer: |
    The doors are locked from [[1||3||contradicted date]] until 5 in the morning, except [[during exams||on weekends||contradicted condition]]. Overnight guests aren't allowed.
- query: What does the temple stay include?
  contexts:
    - 운림사 템플스테이는 1박 2일에 7만 원이며 채식 공양 세 끼와 수련복이 포함됩니다. 세면도구는 개인이 준비합니다. 새벽 예불 참여는 자유입니다.
  answer: |
    For 70,000 won you get one night, [[three||two||contradicted number]] vegetarian meals and clothes to wear. Bring your own toiletries. The dawn service is [[optional||compulsory||contradicted negation]].
- query: Why was the festival postponed?
  contexts:
    - 달내 벚꽃 축제가 이상 저온으로 개화가 늦어져 일주일 연기됐다. 축제는 4월 11일 개막한다. 불꽃놀이는 예산 문제로 취소됐다.
  answer: |
    [[Unusually cold weather delayed the blossoms.||The organisers ran short of money.||contradicted other]] It now opens on April 11, [[without||with||contradicted negation]] the fireworks.
- query: How should I take this medicine?
  contexts:
    - 1일 3회, 식후 30분에 1정씩 복용하십시오. 졸음이 올 수 있으니 운전을 피하십시오. 실온에 보관하십시오.
  answer: |
    Take one tablet three times a day, half an hour [[after||before||contradicted other]] meals. Avoid driving, as it may make you [[sleepy||short-sighted||unsupported other]]. Keep it [[at room temperature||in the fridge||contradicted other]].
- query: Can a foreigner open an account in the app?
  contexts:
    - 외국인 고객은 앱에서 계좌를 개설할 수 없으며 여권과 외국인등록증을 지참해 영업점을 방문해야 합니다. 영업시간은 평일 9시~16시입니다.
  answer: |
    [[No, you'll have to visit a branch||Yes, or you can visit a branch||contradicted negation]] with your passport and registration card. Branches close at [[4||6||contradicted date]] pm on weekdays.[[|| English-speaking staff are always on hand.||unsupported other]]
- query: Do I need to book the summit trail?
  contexts:
    - 백운봉 정상 탐방로는 하루 800명으로 제한되며 사전 예약이 필수입니다. 예약은 무료입니다. 둘레길은 예약 없이 이용할 수 있습니다.
  answer: |
    Yes, only [[800||1,800||contradicted number]] people a day are let up. Booking [[costs nothing||costs 3,000 won||contradicted number]]. <<Enjoy the hike!>>
