- query: API 호출하면 429가 떠요. 스타터 플랜인데 어떻게 해야 하나요?
  contexts:
    - Rate limits apply per project, not per key. Starter allows 60 requests per minute and Growth allows 600.
    - A 429 response carries a Retry-After header giving the wait in seconds. Rejected requests are not billed.
  answer: |
    스타터 플랜의 한도인 분당 [[60회||600회||contradicted number]]를 넘겨서 나는 오류입니다. 응답의 `Retry-After` 헤더에 적힌 [[초||밀리초||contradicted other]]만큼 기다렸다가 다시 보내 주세요. 한도는 [[프로젝트 단위라 키를 더 만들어도 늘지 않습니다||키 단위라 키를 더 만들면 늘어납니다||contradicted condition]]. 거부된 호출에는 요금이 붙지 않습니다.
- query: 방금 배포한 거 롤백하고 싶어요. DB도 같이 돌아가나요?
  contexts:
    - Run `skiff rollback` to restore the previous release, or `skiff rollback --to <id>` for a specific one. The last 10 releases are kept.
    - Rollbacks restore code and environment variables. Database migrations are never reverted; run `skiff db down` yourself.
  answer: |
    직전 버전으로 가시려면 `skiff rollback`을 실행하시면 됩니다. 특정 버전은 [[`--to`||`--release`||contradicted name]] 뒤에 ID를 붙여 고르실 수 있고, 최근 열 개까지 보관됩니다. [[코드와 환경 변수는 돌아가지만 마이그레이션은 그대로 남으므로||코드는 돌아가지만 환경 변수와 마이그레이션은 그대로 남으므로||contradicted other]], DB는 `skiff db down`으로 직접 되돌려 주세요.
- query: 해외 ATM에서 이번 달에 세 번째로 뽑는 건데 수수료 있나요? 스탠다드 계정이에요
  contexts:
    - Standard accounts get two free international ATM withdrawals per calendar month; further ones cost $3 each. Premium accounts get eight.
    - ATM operators may add their own surcharge, which we do not reimburse. Choose the local currency to avoid the operator's conversion markup.
  answer: |
    스탠다드 계정은 한 달에 두 번까지만 무료여서 이번 인출에는 [[3달러||인출액의 3%||contradicted number]]가 붙습니다. 기기 운영사가 따로 받는 요금이 있을 수 있는데, 이는 [[저희가 돌려드리지 않습니다||영수증을 내시면 돌려드립니다||contradicted negation]]. 화면에서 현지 통화를 고르시면 운영사의 환전 가산금을 피하실 수 있습니다.
- query: 웹훅 서명 검증이 자꾸 실패합니다. JSON 파싱한 다음에 해시하고 있어요.
  contexts:
    - Compute an HMAC-SHA256 over the raw request body with your endpoint secret and compare it with the X-Lumo-Signature header. Parsing and re-serialising the body changes the bytes and breaks verification.
    - Test and live endpoints have different secrets. Failed deliveries are retried five times over 24 hours.
  answer: |
    본문을 파싱했다가 다시 문자열로 만들면 바이트가 달라져 검증이 깨집니다. 받은 그대로의 본문으로 [[HMAC-SHA256||HMAC-SHA1||contradicted name]] 값을 구해 `X-Lumo-Signature`와 비교해 주세요. 테스트용과 운영용 시크릿은 [[서로 다르니 맞는 것을 쓰는지도 확인해 보시기 바랍니다||같으니 그 부분은 확인하지 않으셔도 됩니다||contradicted negation]]. 전달에 실패한 이벤트는 하루에 걸쳐 다섯 번 재전송됩니다.
- query: 라이트 운임으로 샀는데 날짜 바꿀 수 있어요? 3시간 전에 결제했고 출발은 다음 달 말이에요.
  contexts:
    - Light fares cannot be changed. Classic fares may be changed for €50 plus any fare difference.
    - Any ticket may be cancelled for a full refund within 24 hours of purchase, provided departure is at least 7 days away. Refunds reach the original card in 10 business days.
  answer: |
    라이트 운임은 [[날짜를 바꿀 수 없습니다||50유로를 내면 날짜를 바꿀 수 있습니다||contradicted condition]]. 하지만 결제하신 지 하루가 안 되었고 출발까지 일주일 넘게 남아, 지금 취소하시면 전액을 돌려받으십니다. 취소 후 원하는 날짜로 새로 예매하시는 것을 권해 드립니다. 환불금은 영업일 기준 열흘이면 [[결제하신 카드로||여행 바우처로||contradicted other]] 들어갑니다.
- query: 설치할 때 E214 오류가 나요
  contexts:
    - 'E213: registry unreachable. Check your proxy settings.'
    - 'E214: the lockfile does not match the manifest. Run `pako lock --refresh` and commit the result. In CI, `--frozen` is on by default, so the lockfile is never updated there.'
    - 'E215: checksum mismatch. Run `pako cache clear`.'
  answer: |
    E214는 [[잠금 파일과 매니페스트가 서로 맞지 않을||레지스트리에 접속하지 못할||contradicted other]] 때 나옵니다. [[`pako lock --refresh`||`pako cache clear`||contradicted name]] 명령을 실행하고 바뀐 파일을 커밋해 주세요. CI에서는 `--frozen`이 기본으로 켜져 있어 잠금 파일이 갱신되지 않으니 로컬에서 하셔야 합니다.
- query: 응급실 다녀왔는데 그대로 입원했어요. 응급실 본인부담금도 내야 하나요?
  contexts:
    - The emergency room copay is $150 and is waived if the member is admitted. Inpatient stays carry a $300 copay per admission.
    - Emergency care needs no prior authorization, but we must be notified within 48 hours of an admission. A family member may call on your behalf.
  answer: |
    바로 입원하셨기 때문에 응급실 부담금 150달러는 면제됩니다. 대신 [[입원 한 건에||입원 하루마다||contradicted condition]] 300달러를 내시게 됩니다. 입원 사실은 [[이틀||일주일||contradicted number]] 안에 알려 주셔야 하며, 가족분이 대신 전화하셔도 괜찮습니다. <<얼른 회복하시길 바랍니다.>>
- query: sync 할 때 원격에만 있는 파일도 지워지나요? 미리 확인하고 싶어요
  contexts:
    - '`bolt sync SRC DEST` copies new and modified files. Files that exist only in DEST are left alone unless `--prune` is given.'
    - '`--dry-run` (`-n`) prints the planned changes without making them. Pruned files cannot be recovered unless versioning is enabled on the bucket.'
  answer: |
    기본 동작에서는 대상 쪽에만 있는 파일을 [[건드리지 않고, `--prune`을 붙였을 때만 지웁니다||지우고, `--prune`을 붙였을 때만 남겨 둡니다||contradicted condition]]. 실제로 바꾸지 않고 결과만 보시려면 `--dry-run`이나 [[`-n`||`-d`||contradicted name]] 옵션을 쓰세요. 버킷에 버전 관리가 꺼져 있으면 지운 파일을 되살릴 수 없으니 먼저 확인하시는 것이 안전합니다.
- query: eSIM을 실수로 삭제했어요. 같은 QR 다시 찍으면 되나요?
  contexts:
    - Each QR code can be scanned once. If you delete the eSIM, request a replacement under My Lines in the app. The first replacement each year is free; later ones cost $5.
    - Your number and remaining data carry over. Installation requires Wi-Fi.
  answer: |
    QR 코드는 일회용이라 다시 쓰실 수 없습니다. 앱의 My Lines에서 재발급을 신청해 주시면 되고, [[올해 처음이시라면 비용은 없습니다||몇 번을 받으셔도 비용은 없습니다||contradicted condition]]. 쓰시던 [[번호와 남은 데이터는 모두 이어집니다||번호는 이어지지만 남은 데이터는 사라집니다||contradicted other]]. 설치는 와이파이가 되는 곳에서 진행해 주세요.
- query: v3에서 v4로 올리려는데 주의할 점 있나요? Node 18 쓰고 있어요.
  contexts:
    - Version 4 requires Node 20 or later. The `timeout` option is now in milliseconds instead of seconds, and callback-style methods have been removed in favour of promises.
    - Run `npx tern-migrate` to rewrite callbacks. It does not touch configuration values. Version 3 receives security fixes until March 2027.
  answer: |
    <<확인하실 점을 정리해 드립니다.>>
    1. 지금 쓰시는 Node 18은 [[지원되지 않아 20 이상으로 올리셔야 합니다||그대로 쓰셔도 됩니다||contradicted condition]].
    2. 콜백 방식이 없어졌으며, `npx tern-migrate`로 코드를 변환하실 수 있습니다.
    3. `timeout` 단위가 밀리초로 바뀌었는데, 이 설정값은 [[직접 고치셔야 합니다||변환 도구가 함께 고쳐 줍니다||contradicted other]].

    v3 보안 패치는 [[2027년 3월||2027년 5월||contradicted date]]까지 제공됩니다.
- query: 비자 연장 신청해 놓고 결과 기다리는 중인데 만료일이 지나도 괜찮나요? 잠깐 출국해도 돼요?
  contexts:
    - If you applied before your permit expired, you may stay and keep working under the same conditions until a decision is made.
    - Leaving the country while the application is pending withdraws it, and the fee is not returned. Most decisions take eight weeks.
  answer: |
    만료 전에 신청하셨다면 결과가 나올 때까지 체류하실 수 있고 [[일도 기존 조건대로 계속하실 수 있습니다||일은 잠시 쉬셔야 합니다||contradicted negation]]. 하지만 심사 중에 [[출국하시면||2주 넘게 출국하실 때에만||contradicted condition]] 신청이 철회되고 수수료도 돌려받지 못합니다. 대개 8주면 결정이 나니 출국은 그 뒤로 미루시는 편이 좋겠습니다.
- query: 401이랑 403 차이가 뭐예요? 저는 403 받고 있어요
  contexts:
    - 401 invalid_token means the access token is missing or expired. Access tokens last one hour; refresh tokens last 30 days.
    - 403 insufficient_scope means the token is valid but lacks a permission. Refreshing does not add scopes; send the user through consent again. The missing scope is named in the `required_scope` field.
  answer: |
    401은 토큰이 없거나 만료된 경우이고, 403은 토큰은 멀쩡하지만 권한이 모자란 경우입니다. 어떤 권한이 빠졌는지는 응답의 `required_scope`에서 보실 수 있습니다. 해결하시려면 [[사용자 동의를 다시 받으셔야 합니다||토큰을 갱신하기만 하면 됩니다||contradicted other]]. 참고로 [[액세스||리프레시||contradicted name]] 토큰은 한 시간 동안 유효합니다.
- query: 윗집에서 물이 새서 노트북이 망가졌어요. 세입자 보험으로 되나요? 1,200달러짜리예요
  contexts:
    - Sudden water leaks from neighbouring units are covered; flooding from outside the building is not. Electronics are covered up to $2,000, less a $250 deductible per claim.
    - Report the loss within 30 days with photos and proof of purchase. Keep damaged items until the claim is closed.
  answer: |
    이웃집에서 갑자기 샌 물로 입은 피해는 보장됩니다. 손해액이 1,200달러로 인정되면 자기부담금을 빼고 [[950달러||1,050달러||contradicted number]]를 받으시게 됩니다. 30일 안에 사진과 구매 증빙을 내 주시고, 고장 난 노트북은 [[처리가 끝날 때까지 버리지 마세요||사진만 찍고 버리셔도 됩니다||contradicted condition]].[[|| 그동안 쓰실 노트북 대여비도 지원됩니다.||unsupported other]]
- query: 컨테이너가 exit code 137로 계속 재시작돼요
  contexts:
    - Exit code 137 means the container exceeded its memory limit and was killed. The default limit is 512 MB; raise it with `resources.memory` in app.yaml, up to 4 GB on shared hosts.
    - Exit code 143 indicates a normal shutdown. Changes to app.yaml take effect on the next deploy, not on restart.
  answer: |
    137은 [[메모리||CPU||contradicted other]] 한도를 넘어 강제 종료되었다는 뜻입니다. 기본값이 512MB이므로 `app.yaml`의 `resources.memory`를 높여 보세요. 공유 호스트에서는 4GB까지 가능합니다. 바꾼 값은 [[새로 배포해야||재시작만 하면||contradicted condition]] 적용됩니다.
- query: 크루즈에 와인 가져가도 되나요? 어른 둘이 한 방 써요
  contexts:
    - Each stateroom may bring one 750 ml bottle of wine on embarkation day. Beer and spirits are not allowed.
    - A $20 corkage fee applies in restaurants; there is none in your stateroom. Alcohol bought in port is held and returned on the last evening.
  answer: |
    승선하시는 날 750ml 와인을 [[객실당 한 병||한 분당 한 병씩||contradicted condition]] 들고 타실 수 있습니다. 방에서 드시면 무료이고 식당에서는 20달러의 콜키지가 붙습니다. 기항지에서 사신 술은 맡아 두었다가 [[마지막 날 저녁||그날 저녁||contradicted date]]에 돌려드립니다.
- query: 목록 API로 전체 데이터 가져오려면 어떻게 해요?
  contexts:
    - List endpoints return 25 items by default. Set `limit` to at most 200. Pass the response's `next_cursor` as `after` to get the next page; it is null on the last page.
    - Cursors expire after 15 minutes. For more than 100,000 records, use the asynchronous `/exports` endpoint, which produces a CSV file.
  answer: |
    응답에 담긴 `next_cursor` 값을 다음 요청의 [[`after`||`page`||contradicted name]]에 넣어, 그 값이 null이 될 때까지 반복하시면 됩니다. `limit`을 최대치인 [[200||250||contradicted number]]으로 두면 호출 횟수를 줄일 수 있습니다. 커서는 15분이 지나면 못 쓰게 됩니다. 10만 건이 넘는다면 [[CSV||CSV나 Parquet||unsupported other]] 파일을 만들어 주는 `/exports`를 권해 드립니다.
- query: 화상 진료로 수면제 처방 받을 수 있나요? 초진입니다
  contexts:
    - Video visits cost $45. Clinicians cannot prescribe controlled substances, including sleeping pills, by video; an in-person visit ($90) is required.
    - New patients must complete the intake form at least two hours before any appointment. Cancellations are free up to 24 hours ahead.
  answer: |
    수면제는 화상으로 [[처방해 드릴 수 없어||일주일 치까지만 처방되어||contradicted condition]] 직접 내원하셔야 합니다. 대면 진료비는 [[90달러||45달러||contradicted number]]입니다. 처음 오시는 분은 늦어도 예약 두 시간 전까지 문진표를 작성해 주세요. 일정이 바뀌면 하루 전까지는 비용 없이 취소하실 수 있습니다.
- query: 설정 파일이랑 환경 변수에 포트를 다르게 줬는데 뭐가 적용돼요?
  contexts:
    - 'Settings are resolved in this order, highest first: command-line flags, environment variables, quill.toml, built-in defaults. The default port is 7400.'
    - '`quill config show --origin` prints each effective value and where it came from. Secrets are masked.'
  answer: |
    둘 중에서는 [[환경 변수||설정 파일||contradicted name]]의 값이 쓰입니다. 명령줄 플래그를 주시면 그것이 가장 앞서고, 아무것도 지정하지 않으면 7400번 포트가 열립니다. `quill config show --origin`으로 각 값이 어디서 왔는지 보실 수 있으며, 비밀 값은 [[가려져서||평문 그대로||contradicted other]] 출력됩니다.
- query: 결제한 물건이 안 와서 이의 제기하려고요. 명세서 받은 지 40일 됐어요.
  contexts:
    - Disputes must be filed within 60 days of the statement date. For goods not received, contact the merchant first and keep a record.
    - We issue a provisional credit within 10 business days. Investigations take up to 90 days, and the credit is reversed if the charge is found valid.
  answer: |
    기한이 명세서 날짜로부터 [[60일||90일||contradicted number]]이므로 아직 신청하실 수 있을 것으로 보입니다. 먼저 판매처에 연락해 보시고 그 기록을 남겨 두세요. 접수 후 10영업일 안에 금액을 임시로 넣어 드리며, 정당한 청구로 밝혀지면 [[다시 빠져나갑니다||그래도 회수하지는 않습니다||contradicted negation]].
- query: 읽기 복제본에 쓰기 하니까 오류 나요. 복제본을 메인으로 바꿀 수 있어요?
  contexts:
    - Replicas are read-only; writes fail with error RO-12. Send writes to the primary endpoint.
    - '`dune replica promote <name>` turns a replica into a standalone primary. Promotion takes about two minutes and cannot be undone. The old primary keeps running and is still billed.'
  answer: |
    복제본은 조회 전용이라 쓰기 요청은 기본 엔드포인트로 보내셔야 합니다. `dune replica promote <name>`을 실행하면 2분쯤 뒤 독립된 기본 DB가 되지만, [[한번 승격하면 되돌릴 수 없습니다||`demote` 명령으로 되돌릴 수 있습니다||contradicted negation]]. 예전 기본 DB는 [[계속 켜져 있어 요금도 나옵니다||자동으로 꺼져 요금이 나오지 않습니다||contradicted other]].
- query: SSO 켜면 외부 게스트도 SSO로 들어와야 하나요? 팀 플랜이에요
  contexts:
    - SAML single sign-on is available on Enterprise only. Team plans can use Google sign-in.
    - When SSO is enforced, it applies to all members on verified domains. Guests and the workspace owner can still sign in with a password.
  answer: |
    우선 SAML SSO는 [[엔터프라이즈 전용이라 지금 플랜에서는 켜실 수 없습니다||팀 플랜부터 제공되어 지금 바로 켜실 수 있습니다||contradicted condition]]. SSO를 의무화하더라도 대상은 인증된 도메인의 멤버입니다. 게스트와 [[워크스페이스 소유자||모든 관리자||unsupported name]]는 여전히 비밀번호로 로그인할 수 있습니다.
- query: 가방이 안 나왔어요. 이틀째인데 옷 사도 보상돼요? 이코노미고 여행지에 있어요
  contexts:
    - If your bag is delayed more than 12 hours away from home, we reimburse essentials up to $60 a day in Economy and $120 a day in Business, for up to five days.
    - Submit itemised receipts within 21 days of receiving the bag. Electronics and jewellery are excluded.
  answer: |
    <<짐 없이 지내시느라 불편이 크시겠습니다.>> 옷 같은 필수품은 하루 [[60달러||120달러||contradicted number]] 한도로 닷새까지 보상해 드립니다. 품목이 적힌 영수증을 모아 두셨다가 [[가방을 받으신 날||비행기가 도착한 날||contradicted date]]부터 3주 안에 보내 주세요. 전자 제품과 귀금속은 제외됩니다.
- query: CI 캐시가 브랜치 바꾸면 안 먹는 것 같아요
  contexts:
    - A job can restore caches from its own branch or the default branch, but never from sibling branches. Caches are immutable; change the key to store new content.
    - Caches unused for 7 days are evicted. Each repository may hold 5 GB.
  answer: |
    작업은 자기 브랜치와 기본 브랜치의 캐시만 읽을 수 있어서, 다른 기능 브랜치에서 만든 것은 가져오지 못합니다. 여러 브랜치가 함께 쓰게 하려면 기본 브랜치에서 캐시를 만들어 두세요. 또 [[일주일 동안 쓰이지 않은||만든 지 일주일이 지난 모든||contradicted condition]] 캐시는 삭제되고, 용량은 [[저장소||브랜치||contradicted other]]마다 5GB입니다.
- query: 선불 요금제 남은 데이터 다음 달로 넘어가나요? 충전을 이틀 늦게 할 것 같아요
  contexts:
    - Unused data rolls over for one cycle, up to 10 GB, only if the plan is renewed on or before its expiry date.
    - After expiry you can receive calls for 30 days. Numbers are released after 90 days without a top-up. Auto-renew can be turned on in the app.
  answer: |
    만료일까지 갱신하셔야 이월되므로, 이틀 늦으시면 남은 데이터는 [[넘어가지 않습니다||절반만 넘어갑니다||contradicted condition]]. 만료 후에도 30일간은 전화를 [[받으실||거실||contradicted other]] 수 있습니다. 날짜를 놓치지 않도록 앱에서 자동 갱신을 켜 두시는 것을 추천드립니다.[[|| 자동 갱신을 쓰시면 매달 1GB도 더 드립니다.||unsupported other]]
- query: 결제 요청 타임아웃 나서 재시도하면 중복 결제되나요?
  contexts:
    - Send an `Idempotency-Key` header with every POST. A repeated key within 24 hours returns the original response without charging again.
    - Reusing a key with a different body returns 409 key_conflict. Requests without a key are always treated as new.
  answer: |
    처음과 [[같은||다른||contradicted condition]] `Idempotency-Key`로 24시간 안에 다시 보내시면 첫 응답이 그대로 돌아오고 이중으로 청구되지 않습니다. 키 없이 보낸 요청은 매번 새 건으로 처리되니 주의해 주세요. 키는 그대로 두고 본문만 바꾸면 [[409||422||contradicted number]] 오류가 납니다.
- query: 도서관 책을 잃어버렸어요. 같은 책 사다 드려도 되나요?
  contexts:
    - Lost items are charged at list price plus a $6 processing fee. We accept a new copy with the same ISBN instead of the list price, but the processing fee still applies.
    - If you find the item within 60 days of paying, the list price is refunded. Borrowing is blocked while you owe more than $25.
  answer: |
    네, ISBN이 같은 [[새 책||새 책이나 헌책||unsupported condition]]이면 책값 대신 받아 드립니다. 이 경우 처리비 6달러는 [[그대로 내셔야 합니다||면제됩니다||contradicted negation]]. 돈으로 변상하신 뒤 60일 안에 책을 찾으시면 책값은 돌려받으실 수 있습니다.
- query: 커스텀 도메인 연결했는데 인증서가 pending이에요. www 서브도메인입니다
  contexts:
    - For subdomains, add a CNAME pointing to edge.plover.example. For apex domains, use an A record.
    - Certificates are issued within an hour of DNS verification. If the status stays pending, turn off any DNS proxy and run `plover certs retry`. Retries are limited to five a day.
  answer: |
    서브도메인이므로 `edge.plover.example`을 가리키는 [[CNAME||TXT||contradicted name]] 레코드가 있는지부터 확인해 주세요. 인증서는 DNS 확인 후 한 시간 안에 나옵니다. 그래도 그대로라면 DNS 프록시를 [[끄고||켜고||contradicted negation]] `plover certs retry`를 실행해 보시기 바랍니다. 재시도는 [[하루||한 시간||contradicted other]]에 다섯 번까지 가능합니다.
- query: 다음 달에 아기가 태어나는데 보험에 언제 올려야 해요?
  contexts:
    - Newborns may be added within 31 days of birth, and cover is backdated to the birth date. After that you must wait for open enrollment in November.
    - Upload the birth certificate or a hospital record. Adding a first child raises the premium by $85 a month; each further child adds $40.
  answer: |
    <<미리 축하드립니다!>> 태어난 날부터 31일 안에 등록하시면 [[출생일로 거슬러 올라가||등록 다음 달부터||contradicted date]] 보장됩니다. 이 기간을 놓치면 11월 정기 가입 때까지 기다리셔야 합니다. 출생증명서나 병원 기록 중 하나를 올려 주시면 되고, 첫아이라면 월 보험료가 [[85달러||40달러||contradicted number]] 오릅니다.
- query: 테스트 하나만 돌리고 실패하면 바로 멈추게 하려면요?
  contexts:
    - '`wren test -k <pattern>` runs the tests whose names match. `--bail` stops at the first failure. `--watch` reruns on file changes and cannot be combined with `--coverage`.'
    - The command exits with 0 on success, 1 if any test fails and 5 if no test matched.
  answer: |
    `wren test -k <패턴>`으로 원하는 테스트를 고르고 [[`--bail`||`--watch`||contradicted name]] 옵션을 덧붙이시면 첫 실패에서 멈춥니다. 이름이 맞는 테스트가 하나도 없으면 종료 코드 [[5||0||contradicted number]]번으로 끝납니다. 파일이 바뀔 때마다 다시 돌리는 옵션도 있지만 커버리지 측정과 함께 쓸 수는 없습니다.
- query: 숙소 호스트가 체크인 사흘 전에 취소했어요. 어떻게 되나요?
  contexts:
    - When a host cancels, guests receive a full refund including service fees. If this happens within 7 days of check-in, guests also get a credit worth 15% of the booking, valid for six months.
    - Hosts who cancel pay a $100 penalty to the platform. Flights and other travel costs are not reimbursed.
  answer: |
    <<갑작스러운 취소로 당황하셨겠습니다.>> 내신 돈은 서비스 수수료까지 모두 환불됩니다. 체크인을 일주일도 안 남기고 취소되었으므로 [[예약 금액의 15%에 해당하는 크레딧||호스트가 내는 벌금 100달러||contradicted other]]도 받으십니다. 크레딧은 반년 동안 쓰실 수 있고, 항공권 같은 다른 경비는 [[보상되지 않습니다||증빙을 내시면 보상됩니다||contradicted negation]].
- query: 3GB짜리 영상 올리는데 413 에러가 납니다
  contexts:
    - Single-request uploads are limited to 100 MB; larger bodies return 413. Use multipart upload for files up to 50 GB.
    - Parts must be at least 5 MB, except the last, and may be sent in any order. Call `/complete` when finished; incomplete uploads are discarded after 48 hours.
  answer: |
    한 번의 요청으로는 100MB까지만 올릴 수 있어서 생긴 오류이니 멀티파트 업로드를 이용해 주세요. 마지막 조각을 빼고는 각각 5MB [[이상이어야||이하여야||contradicted condition]] 하며, [[보내는 순서는 상관없습니다||반드시 순서대로 보내야 합니다||contradicted condition]]. 다 올리신 뒤 `/complete`를 호출하지 않으면 이틀 뒤에 폐기됩니다.
- query: 주식 어제 팔았는데 왜 출금이 안 되죠?
  contexts:
    - Proceeds from stock sales settle two business days after the trade. Unsettled funds can be used to buy other securities but cannot be withdrawn.
    - Standard withdrawals are free and take up to three business days. Wire withdrawals cost $20 and arrive the same day if requested before 1 p.m.
  answer: |
    매도 대금은 거래일로부터 2영업일 뒤에 정산되는데, 아직 그 전이라 빼실 수 없는 것입니다. 그동안 그 돈으로 다른 종목을 [[사시는 것은 가능합니다||사시는 것도 불가능합니다||contradicted negation]]. 정산 후 급하시면 20달러를 내고 [[오후 1시||오후 3시||contradicted date]] 전에 전신 송금을 신청해 당일에 받으실 수 있습니다.
- query: 큐에서 같은 메시지가 두 번 처리돼요. 작업 하나에 50초쯤 걸립니다.
  contexts:
    - A received message is hidden for the visibility timeout (30 seconds by default). If it is not acknowledged in that time, it is delivered again. Set `--visibility` to at most 12 hours.
    - Delivery is at least once, so handlers should be idempotent. After five failed deliveries, a message moves to the dead-letter queue.
  answer: |
    작업 시간이 기본 숨김 시간인 30초보다 길어서, 완료 확인 전에 메시지가 다시 전달되는 것으로 보입니다. `--visibility`를 50초보다 넉넉히 [[늘려||늘리되 상한인 12분 안으로 맞춰||contradicted number]] 주세요. [[그래도 중복 가능성은 남으므로 핸들러는 멱등하게 만드시는 것이 좋습니다||그러면 정확히 한 번만 전달되는 것이 보장됩니다||contradicted other]]. 다섯 번 실패한 메시지는 [[데드레터 큐로 옮겨집니다||영구 삭제됩니다||contradicted other]].
- query: 전기요금 석 달 밀렸는데 나눠 낼 수 있나요? 총 420달러예요
  contexts:
    - Customers owing $200 or more may spread the balance over up to six months, interest free. New bills must still be paid on time.
    - Service is not disconnected while a plan is in good standing. Missing two instalments cancels the plan.
  answer: |
    네, 밀린 금액이 200달러를 넘어 이자 없이 최장 여섯 달로 나누실 수 있고, 그러면 한 달에 [[70달러||60달러||contradicted number]]씩입니다. 새로 나오는 요금은 [[따로 제때 내셔야 합니다||분납이 끝날 때까지 미뤄집니다||contradicted condition]]. 약속대로 내시는 동안에는 전기가 끊기지 않지만, [[두 번||한 번만||contradicted number]] 거르시면 분납이 취소됩니다.
