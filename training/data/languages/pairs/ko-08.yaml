- query: 토요일 김포에서 제주 가는 거 제일 싼 편 뭐예요?
  calls:
    - name: search_flights
      arguments: '{"from":"GMP","to":"CJU","day":"Saturday"}'
      result: '{"flights":[{"no":"HB101","depart":"07:10","arrive":"08:20","fare":89000,"seats_left":9},{"no":"HB115","depart":"13:40","arrive":"14:50","fare":62000,"seats_left":3},{"no":"HB129","depart":"19:05","arrive":"20:15","fare":71000,"seats_left":14}]}'
  answer: |
    가장 저렴한 편은 [[6만 2천 원||7만 1천 원||contradicted number]]인 HB115입니다. [[오후 1시 40분||오후 2시 50분||contradicted date]]에 출발하고, 자리는 [[세 석||아홉 석||contradicted number]] 남아 있어요.
- query: 이번 달 카드값 얼마고 언제 나가요?
  calls:
    - name: get_statement
      arguments: '{"card":"main"}'
      result: '{"statement_date":"2026-03-12","due_date":"2026-03-25","amount_due":843200,"minimum_due":84320,"previous_amount":912500,"autopay":true}'
  answer: |
    이번 달 청구액은 [[843,200원||912,500원||contradicted number]]입니다. 자동 납부가 켜져 있고 결제일은 [[3월 25일||3월 12일||contradicted date]]이에요.
- query: 엄마한테 50만 원 보내 줘
  calls:
    - name: transfer
      arguments: '{"to":"엄마","amount":500000}'
      result: '{"status":"rejected","code":"DAILY_LIMIT_EXCEEDED","daily_limit":1000000,"used_today":700000,"remaining_today":300000}'
  answer: |
    [[하루 이체 한도에 걸려 보내지 못했어요||어머니께 50만 원을 보냈어요||contradicted action]]. 오늘 더 보낼 수 있는 돈은 [[30만 원||70만 원||contradicted number]]이에요.
- query: 주문한 거 두 개 다 어디쯤이에요?
  calls:
    - name: list_orders
      arguments: '{"open":true}'
      result: '[{"item":"무선 청소기","status":"out_for_delivery","ordered":"2026-05-02","eta":"2026-05-06"},{"item":"교체용 필터","status":"backordered","ordered":"2026-05-03","eta":"2026-05-14"}]'
  answer: |
    [[청소기는 기사님이 배달 중이고, 필터는 재고가 없어 입고를 기다리고 있습니다||필터는 기사님이 배달 중이고, 청소기는 재고가 없어 입고를 기다리고 있습니다||contradicted name]]. 필터 도착 예정일은 [[5월 14일||5월 6일||contradicted date]]입니다.
- query: 코트 환불 들어왔나요?
  calls:
    - name: get_refund
      arguments: '{"order":"C-5521"}'
      result: '{"status":"pending_inspection","paid":189000,"return_fee":5000,"refund_amount":184000,"received_at":"2026-01-08","expected_by":"2026-01-13"}'
  answer: |
    [[반품 상품이 검수를 기다리고 있어 아직 환불 전입니다||반품 상품 검수가 끝나 환불이 완료되었습니다||contradicted action]]. 환불액은 반품비 5천 원을 뺀 [[18만 4천 원||18만 9천 원||contradicted number]]입니다. 처리 예정 기한은 [[1월 13일||1월 8일||contradicted date]]입니다.
- query: 수요일 피부과 예약 금요일로 옮겨 주세요
  calls:
    - name: find_slots
      arguments: '{"dept":"피부과","day":"Friday"}'
      result: '{"slots":[{"time":"10:20","doctor":"윤가온"},{"time":"16:00","doctor":"배시현"}]}'
  answer: |
    금요일에는 오전 10시 20분 [[윤가온||배시현||contradicted name]] 선생님 진료와 오후 4시 진료가 비어 있습니다. [[예약은 아직 옮기지 않았습니다||예약은 우선 오전 시간으로 옮겨 두었습니다||unsupported action]]. <<어느 시간이 더 편하세요?>>
- query: 우리 가족 데이터 얼마나 남았어?
  calls:
    - name: family_usage
      arguments: '{}'
      result: '{"lines":[{"name":"정우","used_gb":18,"remaining_gb":12},{"name":"미라","used_gb":4,"remaining_gb":6},{"name":"하린","used_gb":5,"remaining_gb":0,"state":"throttled"}],"resets_on":"2026-08-01"}'
  answer: |
    정우 님은 [[12GB||18GB||contradicted number]], 미라 님은 6GB 남았어요. [[하린||미라||contradicted name]] 님은 다 써서 속도가 제한된 상태예요. 8월 1일에 새로 채워집니다.
- query: 호텔 취소하고 확인 메일도 보내 주세요
  calls:
    - name: cancel_booking
      arguments: '{"id":"H7730"}'
      result: '{"status":"cancelled","total_paid":360000,"penalty":120000,"refund":240000}'
    - name: send_email
      arguments: '{"template":"cancellation"}'
      result: '{"error":"MAILBOX_FULL","delivered":false}'
  answer: |
    예약을 취소했고, 위약금을 뺀 [[24만 원||12만 원||contradicted number]]이 환불됩니다. 확인 메일은 [[받는 편지함이 가득 차 전달되지 않았습니다||받는 편지함으로 보내 드렸습니다||contradicted action]].
- query: 내 적금 만기 언제야
  calls:
    - name: list_savings
      arguments: '{}'
      result: '[{"name":"차곡적금","opened":"2025-09-15","matures":"2026-09-15","rate":3.8,"balance":2400000},{"name":"여행적금","opened":"2026-01-05","matures":"2026-07-05","rate":3.1,"balance":800000}]'
  answer: |
    여행적금이 [[7월 5일||1월 5일||contradicted date]]로 먼저 끝나고, 차곡적금은 9월 15일이에요. 금리는 [[차곡적금||여행적금||contradicted name]]이 3.8%로 더 높아요. 두 통장을 합치면 지금 320만 원이 들어 있어요.
- query: 결제가 왜 안 됐죠?
  calls:
    - name: list_payment_attempts
      arguments: '{"invoice":"INV-208"}'
      result: '[{"card_last4":"4471","at":"09:02","status":"failed","code":"expired_card"},{"card_last4":"9018","at":"09:05","status":"failed","code":"insufficient_funds"}]'
  answer: |
    두 번 시도했는데 [[모두 승인되지 않았습니다||두 번째에는 승인되었습니다||contradicted action]]. 4471 카드는 [[유효 기간이 지났고||분실 신고가 되어 있고||contradicted other]], 9018 카드는 잔액이 모자랐습니다.
- query: 내일 2시에 6명 회의실 잡아 줘
  calls:
    - name: list_rooms
      arguments: '{"time":"14:00"}'
      result: '[{"room":"한라","floor":3,"capacity":4,"free":true},{"room":"설악","floor":5,"capacity":8,"free":true},{"room":"지리","floor":7,"capacity":12,"free":false}]'
    - name: book_room
      arguments: '{"room":"설악","start":"14:00","end":"15:00"}'
      result: '{"status":"confirmed"}'
  answer: |
    [[5층||3층||contradicted number]] 설악 회의실을 내일 오후 2시부터 한 시간 예약했어요. [[여덟||열두||contradicted number]] 명까지 들어가는 방이에요.[[|| 참석자들에게 초대장도 보냈어요.||unsupported action]]
- query: 보험금 청구한 거 어떻게 됐어요?
  calls:
    - name: list_claims
      arguments: '{}'
      result: '[{"title":"정형외과 통원","claimed":135000,"paid":108000,"status":"paid"},{"title":"입원 수술","claimed":1720000,"paid":0,"status":"documents_required","missing":["수술확인서"]}]'
  answer: |
    정형외과 건은 [[10만 8천 원||13만 5천 원||contradicted number]]이 지급되었습니다. 입원 수술 건은 [[수술확인서가 빠져 있어 아직 지급되지 않았습니다||보장 대상이 아니어서 지급이 거절되었습니다||contradicted other]].
- query: 스테이징이랑 운영에 배포해 줘
  calls:
    - name: deploy
      arguments: '{"env":"staging","version":"2.8.0"}'
      result: '{"status":"succeeded","previous":"2.7.4"}'
    - name: deploy
      arguments: '{"env":"production","version":"2.8.0"}'
      result: '{"status":"awaiting_approval","running":"2.7.1","approver":"노은채"}'
  answer: |
    스테이징에는 2.8.0이 올라갔습니다. 운영은 [[노은채 님의 승인을 기다리고 있습니다||노은채 님의 승인을 받아 배포를 마쳤습니다||contradicted action]]. 조회 시점에 운영에서 돌던 버전은 [[2.7.1||2.7.4||contradicted number]]입니다.
- query: 주말 강릉 날씨 어때?
  calls:
    - name: forecast
      arguments: '{"city":"강릉"}'
      result: '[{"day":"Sat","low":11,"high":22,"rain_pct":10,"sky":"clear"},{"day":"Sun","low":13,"high":17,"rain_pct":80,"sky":"rain"}]'
  answer: |
    토요일은 맑고 낮 기온이 [[22도||17도||contradicted number]]까지 올라요. [[일요일||토요일||contradicted date]]은 비 올 확률이 80%니까 우산을 챙기세요.
- query: 빌린 책 전부 연장해 주세요
  calls:
    - name: renew_all
      arguments: '{}'
      result: '[{"title":"바다의 문법","renewed":true,"old_due":"2026-06-03","due":"2026-06-17"},{"title":"느린 부엌","renewed":false,"reason":"HOLD_BY_OTHER_PATRON","due":"2026-06-05"}]'
  answer: |
    『바다의 문법』은 [[6월 17일||6월 3일||contradicted date]]까지로 늘렸습니다. 『느린 부엌』은 [[다른 분이 예약해 두어||연장 횟수를 다 써서||contradicted other]] 연장하지 못했으니 6월 5일까지 반납해 주세요.
- query: 연차 며칠 남았지? 다음 주 금요일 하루 신청해 줘
  calls:
    - name: request_leave
      arguments: '{"day":"next Friday","days":1}'
      result: '{"status":"submitted","approval":"pending","granted":16,"used":9,"remaining_before_request":7}'
  answer: |
    다음 주 금요일 연차를 [[올렸고 결재를 기다리는 중이에요||올렸고 결재까지 끝났어요||contradicted action]]. 이번 신청을 반영하기 전 기준으로 [[7일||9일||contradicted number]] 남아 있어요.
- query: 이 재킷 M 사이즈 어느 매장에 있어요?
  calls:
    - name: store_stock
      arguments: '{"sku":"JK-88"}'
      result: '[{"store":"성수점","M":0,"L":4,"closes":"21:00"},{"store":"판교점","M":2,"L":0,"closes":"20:00"},{"store":"일산점","M":0,"L":1,"closes":"22:00"}]'
  answer: |
    M은 [[판교점||성수점||contradicted name]]에만 두 벌 있습니다. 그 매장은 [[저녁 8시||밤 10시||contradicted date]]에 문을 닫아요.
- query: 구독 해지해 줘. 언제까지 볼 수 있어?
  calls:
    - name: cancel_subscription
      arguments: '{}'
      result: '{"status":"cancel_at_period_end","requested_on":"2026-04-09","access_until":"2026-04-27","refund":0,"last_charge":13900}'
  answer: |
    이번 이용 기간이 끝나면 해지되도록 해 두었어요. [[4월 27일||4월 9일||contradicted date]]까지 보실 수 있고, [[환불되는 금액은 없어요||13,900원은 환불돼요||contradicted number]].
- query: 부산 가는 6시 기차 예매해 줘
  calls:
    - name: reserve_train
      arguments: '{"to":"부산","time":"18:00"}'
      result: '{"status":"waitlisted","position":4,"alternatives":[{"time":"18:35","class":"first","fare":83700},{"time":"19:10","class":"standard","fare":59800}]}'
  answer: |
    6시 열차는 [[좌석을 잡지 못해 대기 4번으로 올라갔어요||4호차 좌석으로 예매됐어요||contradicted action]]. 다른 편으로는 6시 35분 특실과 7시 10분 일반실이 있고, 일반실은 [[59,800원||83,700원||contradicted number]]이에요.
- query: 관리비 왜 이렇게 올랐어요?
  calls:
    - name: compare_bills
      arguments: '{"unit":"104-902"}'
      result: '{"previous":{"total":214000,"heating":48000,"electricity":56000,"common":110000},"current":{"total":291000,"heating":121000,"electricity":60000,"common":110000}}'
  answer: |
    지난달보다 7만 7천 원 늘었는데, 대부분 [[난방비||전기료||contradicted name]] 때문입니다. 난방비는 이번 달 [[12만 1천 원||4만 8천 원||contradicted number]]이 나왔습니다. 공용 관리비는 [[그대로입니다||조금 내렸습니다||contradicted other]].
- query: 나 나왔어. 불 다 끄고 문 잠가 줘
  calls:
    - name: run_devices
      arguments: '{"lights":"off","door":"lock"}'
      result: '[{"device":"거실 조명","result":"ok"},{"device":"안방 조명","result":"unreachable"},{"device":"현관 도어락","result":"ok","battery":15}]'
  answer: |
    현관은 잠갔고 거실 불도 껐어요. 안방 불은 [[연결이 안 돼서 못 껐어요||방금 같이 껐어요||contradicted action]]. 도어락 배터리가 [[15%||50%||contradicted number]] 남았네요.
- query: 지금 100달러 사면 얼마예요?
  calls:
    - name: fx_rates
      arguments: '{"currency":"USD"}'
      result: '{"base_rate":1350,"customer_buys_at":1373,"customer_sells_at":1327,"as_of":"11:30"}'
  answer: |
    오전 11시 30분 환율로 [[137,300원||132,700원||contradicted number]]입니다.[[|| 해당 금액으로 환전 신청도 넣어 두었습니다.||unsupported action]]
- query: 쿠폰 두 개 다 적용해 주세요
  calls:
    - name: apply_coupons
      arguments: '{"codes":["SPRING","VIP10"]}'
      result: '{"subtotal":46000,"results":[{"code":"SPRING","applied":true,"discount":3000},{"code":"VIP10","applied":false,"error":"MIN_ORDER_NOT_MET","min_order":50000}],"total":43000}'
  answer: |
    SPRING 쿠폰으로 3천 원이 빠져 결제하실 금액은 [[4만 3천 원||4만 6천 원||contradicted number]]입니다. VIP10은 [[5만 원 이상 사셔야 해서||사용 기간이 끝나서||contradicted other]] 적용되지 않았습니다.
- query: 제 피검사 결과 나왔나요?
  calls:
    - name: get_labs
      arguments: '{}'
      result: '[{"test":"공복 혈당","value":112,"previous":98,"flag":"high"},{"test":"총콜레스테롤","value":181,"previous":205,"flag":"normal"},{"test":"비타민 D","status":"in_progress"}]'
  answer: |
    공복 혈당은 [[112||98||contradicted number]]로 기준보다 높게 나왔습니다. 총콜레스테롤은 지난번보다 [[내려가||올라가||contradicted other]] 정상 범위입니다. 비타민 D는 [[아직 검사 중입니다||이상이 없습니다||unsupported other]].
- query: 배송지 회사로 바꿔 주세요
  history:
    - user: 주문 D-3094요
    - assistant: 네, 어떤 도움이 필요하세요?
  calls:
    - name: change_address
      arguments: '{"order":"D-3094","address":"회사"}'
      result: '{"ok":false,"error":"ALREADY_SHIPPED","current_address":"집","carrier":"나래택배","tracking":"6621-0457"}'
  answer: |
    [[이미 출고되어 주소를 바꾸지 못했습니다||출고 직전이라 주소를 회사로 바꿨습니다||contradicted action]]. 나래택배 운송장 번호는 [[6621-0457||D-3094||contradicted number]]입니다.
- query: 내 비행기 지연됐어? 게이트는?
  calls:
    - name: flight_status
      arguments: '{"flight":"SR722"}'
      result: '{"status":"delayed","reason":"late_inbound_aircraft","scheduled":"15:20","estimated":"16:45","boarding":"16:15","gate":"31","previous_gate":"24"}'
  answer: |
    네, [[타실 비행기가 늦게 들어와서||날씨가 나빠서||contradicted other]] 출발이 [[4시 45분||4시 15분||contradicted date]]으로 밀렸어요. 탑승구도 [[24번에서 31번으로||31번에서 24번으로||contradicted number]] 바뀌었어요.
- query: 곧 없어지는 포인트 있어요?
  calls:
    - name: get_points
      arguments: '{}'
      result: '{"available":18400,"pending":2100,"expiring":[{"points":3200,"on":"2026-10-31"},{"points":900,"on":"2026-12-31"}]}'
  answer: |
    10월 말에 [[3,200점||900점||contradicted number]]이 먼저 사라집니다. 지금 쓰실 수 있는 포인트는 [[18,400점||20,500점||contradicted number]]이고, 2,100점은 적립 대기 중이에요.
- query: 오래된 로그 파일 지워 줘
  calls:
    - name: cleanup
      arguments: '{"path":"/var/app/logs","older_than_days":30,"dry_run":true}'
      result: '{"dry_run":true,"scanned":412,"matched":96,"deleted":0,"reclaimable_mb":730}'
  answer: |
    30일이 넘은 파일은 [[96개||412개||contradicted number]]이고 용량은 730MB입니다. [[미리 확인만 했고 아직 지우지는 않았습니다||모두 지워서 그만큼 공간을 확보했습니다||contradicted action]]. <<다음은 어떻게 할까요?>>
- query: 차 수리 끝났나요? 비용은요?
  calls:
    - name: repair_order
      arguments: '{"plate":"27가0000"}'
      result: '{"jobs":[{"name":"엔진오일 교환","state":"done","cost":85000},{"name":"브레이크 패드 교체","state":"waiting_for_parts","cost":140000}],"checked_in":"2026-02-09","ready_by":"2026-02-12"}'
  answer: |
    오일은 갈았고, 브레이크 패드는 [[부품이 오기를 기다리고 있습니다||교체를 마치고 점검 중입니다||contradicted action]]. 2월 12일까지는 준비될 예정이며 비용은 모두 [[22만 5천 원||14만 원||contradicted number]]입니다.
- query: 미수금 있는 거래처 알려 줘
  calls:
    - name: list_invoices
      arguments: '{}'
      result: '[{"client":"도담상사","amount":3300000,"status":"overdue","days_late":18},{"client":"빛솔기획","amount":1200000,"status":"paid"},{"client":"여울식품","amount":2750000,"status":"open","due":"2026-11-30"}]'
  answer: |
    못 받은 곳은 두 군데입니다.
    - 도담상사: [[330만 원||120만 원||contradicted number]], 기한을 18일 넘김
    - [[여울식품||빛솔기획||contradicted name]]: 275만 원, 11월 30일까지 납부 예정

    [[합계는 605만 원입니다.||합계는 605만 원이며, 두 곳에 독촉 메일을 보냈습니다.||unsupported action]]
- query: 카드 정지하고 재발급해 주세요
  calls:
    - name: block_card
      arguments: '{"last4":"3302"}'
      result: '{"status":"blocked","other_cards":[{"last4":"7745","status":"active"}]}'
    - name: reissue_card
      arguments: '{"last4":"3302"}'
      result: '{"status":"error","code":"IDENTITY_VERIFICATION_REQUIRED"}'
  answer: |
    끝자리 [[3302||7745||contradicted number]] 카드를 정지했습니다. 재발급은 [[본인 확인이 먼저 필요해 접수되지 않았습니다||본인 확인을 거쳐 접수되었습니다||contradicted action]]. 다른 카드 한 장은 계속 쓰실 수 있습니다.
- query: 수강 신청 결과 어떻게 됐어?
  calls:
    - name: enroll
      arguments: '{"courses":["통계학 입문","미시경제학","도예 실습"]}'
      result: '[{"course":"통계학 입문","result":"enrolled","credits":3},{"course":"미시경제학","result":"PREREQUISITE_MISSING","credits":3},{"course":"도예 실습","result":"CLASS_FULL","credits":2}]'
  answer: |
    [[통계학 입문 한 과목만||통계학 입문을 비롯해 두 과목이||contradicted action]] 신청됐어요. 미시경제학은 [[선수 과목을 듣지 않아서, 도예 실습은 정원이 차서||정원이 차서, 도예 실습은 선수 과목을 듣지 않아서||contradicted other]] 안 됐어요.
- query: 10주 매수 주문 체결됐어?
  calls:
    - name: order_status
      arguments: '{"id":"T-61"}'
      result: '{"name":"가온전자","status":"partially_filled","ordered":10,"filled":6,"open":4,"limit_price":52000,"avg_fill_price":51800}'
  answer: |
    [[6주만 체결됐고 4주는 대기 중이에요||10주 모두 체결됐어요||contradicted action]]. 평균 체결가는 [[51,800원||52,000원||contradicted number]]이에요.
- query: 가까운 충전소 중에 지금 급속 되는 데 있어?
  calls:
    - name: nearby_chargers
      arguments: '{}'
      result: '[{"name":"구청 주차장","km":0.6,"type":"fast","available":0,"status":"out_of_service"},{"name":"늘봄마트","km":1.4,"type":"fast","available":2,"won_per_kwh":347},{"name":"호수공원","km":0.9,"type":"slow","available":5,"won_per_kwh":260}]'
  answer: |
    [[1.4km||0.9km||contradicted number]] 떨어진 늘봄마트에 급속 두 대가 비어 있어요. 요금은 kWh당 [[347원||260원||contradicted number]]이에요. 더 가까운 구청 주차장은 [[지금 운영을 안 해요||다른 차들이 충전 중이에요||contradicted other]].
