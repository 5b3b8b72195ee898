# Fictional: every person, body and event here is made up.
# `faults` lists exactly the questions that a decisive flag must answer with yes.

# Anonymous sources
- id: builder-one-source
  faults: [1-1-1-a, 1-1-1-b]
  title: ○○건설, 하청업체서 뒷돈 받은 의혹
  body: 업계 관계자에 따르면 ○○건설은 하청업체로부터 수억 원의 뒷돈을 받았다. 이 돈은 비자금으로 쓰인 것으로 알려졌다.
- id: builder-documented-and-answered
  faults: []
  title: ○○건설, 하청업체서 뒷돈 받은 의혹
  body: 본지가 입수한 거래 내역을 보면 ○○건설은 하청업체로부터 3억 원의 뒷돈을 받았다. ○○건설은 “빌려준 돈을 돌려받은 것”이라고 해명했다.
- id: lawmaker-one-source
  faults: [1-1-1-a, 1-1-1-b]
  title: 김모 의원 불법 정치자금 수수 의혹
  body: 정치권 소식통에 의하면 김모 의원이 지역 사업가에게서 불법 정치자금 2억 원을 받은 것으로 전해졌다. 김 의원은 다음 선거에도 출마할 예정이다.
- id: lawmaker-one-source-answered
  faults: [1-1-1-a]
  title: 김모 의원 금품 수수 의혹
  body: 익명을 요구한 한 관계자는 "김모 의원이 공천을 대가로 금품을 받았다"고 말했다.김 의원은 "전혀 사실이 아니다"라고 말했다.
- id: actor-one-acquaintance
  faults: [1-1-1-a, 1-1-1-b]
  title: 배우 A씨, 매니저에 상습 폭언
  body: 배우 A씨가 매니저에게 상습적으로 폭언을 한 것으로 알려졌다. A씨의 한 측근은 “촬영장에서 욕설을 하는 일이 잦았다”고 귀띔했다.
- id: hearsay-alone
  faults: [1-1-1-a, 1-1-1-b]
  title: 가온시 국장, 인허가 대가 수수설
  body: 가온시 박모 국장이 인허가 과정에서 뇌물을 받은 것으로 알려졌다. 박 국장은 지난해 부임했다.
- id: company-insider
  faults: [1-1-1-a, 1-1-1-b]
  title: A사 대표 회삿돈 횡령 의혹
  body: A사 대표가 회삿돈 30억 원을 횡령했다는 의혹이 제기됐다. 회사 관계자에 따르면 대표는 이 돈으로 부동산을 샀다. 검찰 수사가 불가피할 전망이다.
- id: employee-who-hides-her-name
  faults: [1-1-1-a]
  title: 누리식품 원산지 속였다는 주장 나와
  body: |
    누리식품이 김치 원산지를 속여 팔았다는 주장이 나왔다.
    이름을 밝히지 않은 전직 직원은 “중국산 배추를 국내산이라고 속였다”고 말했다.
    누리식품 관계자는 “국내산만 쓴다. 원산지 증명서도 공개하겠다”고 밝혔다.
- id: official-with-no-particle-clue
  faults: [1-1-1-a, 1-1-1-b]
  title: 장관 자녀 채용 특혜 의혹
  body: 정부 고위 관계자에 따르면 이모 장관은 산하 기관에 자녀를 채용하라고 압력을 넣었다고 한다.
- id: polite-broadcast-style
  faults: [1-1-1-a, 1-1-1-b]
  title: 다온병원, 진료 기록 조작 의혹
  body: 다온병원이 진료 기록을 조작했다는 의혹이 나왔습니다.병원 내부 관계자는 "사고가 난 뒤 기록을 조작했다"고 말했습니다.이 병원은 지역에서 가장 큽니다.
- id: singer-tax
  faults: [1-1-1-a, 1-1-1-b]
  title: 유명 가수 B씨 거액 탈세 의혹
  body: 연예계 관계자에 따르면 유명 가수 B씨는 공연 수입을 차명 계좌로 받아 세금 수십억 원을 탈루했다. B씨와는 연락이 닿지 않았다.
- id: two-sources-and-an-answer
  faults: []
  title: 새솔전자 임원 납품 비리 의혹
  body: 복수의 관계자에 따르면 새솔전자 임원이 납품업체에서 금품을 받았다. 새솔전자는 “사실관계를 파악하고 있다”고 밝혔다.
- id: second-source-confirms
  faults: []
  title: 새솔전자 임원 납품 비리 의혹
  body: 한 관계자는 “새솔전자 임원이 금품을 받았다”고 말했다. 납품업체 대표 정우람 씨도 “내가 직접 봉투를 건넸다”고 증언했다. 새솔전자는 의혹을 부인했다.
- id: spokesperson-gives-a-schedule
  faults: []
  title: 가온시, 다음 달 버스 노선 개편
  body: 가온시 관계자에 따르면 시는 다음 달 버스 노선 12개를 개편한다. 새 노선도는 이달 말 공개될 것으로 알려졌다.
- id: police-account
  faults: []
  title: 회삿돈 5억 빼돌린 경리 구속
  body: 경찰은 회삿돈 5억 원을 횡령한 혐의로 A씨를 구속했다고 3일 밝혔다. 경찰 관계자에 따르면 A씨는 이 돈을 도박에 썼다.
- id: crackdown
  faults: []
  title: 가온구, 불법 주정차 집중 단속
  body: 가온구가 다음 달부터 불법 주정차를 집중 단속한다. 구 관계자는 “불법 주차로 통학로가 위험하다”고 말했다.
- id: useful-is-not-embezzled
  faults: []
  title: 새솔전자, 가계부 앱 출시
  body: 새솔전자가 자영업자에게 유용한 가계부 앱을 내놓았다. 업계 관계자는 “조작이 간편해 인기를 끌 것”이라고 말했다.

# The right of reply
- id: teacher-unreachable
  faults: [1-1-1-b]
  title: 학부모들 “담임 교사가 폭언”
  body: 한빛초등학교 학부모들은 5일 기자회견을 열고 담임 교사 B씨가 학생들에게 폭언을 했다고 주장했다. B씨와는 연락이 닿지 않았다.
- id: teacher-asked-in-earnest
  faults: []
  title: 학부모들 “담임 교사가 폭언”
  body: 한빛초등학교 학부모들은 5일 기자회견을 열고 담임 교사 B씨가 학생들에게 폭언을 했다고 주장했다. 본지는 사흘 동안 여러 차례 전화하고 질의서를 보냈으나 B씨와 연락이 닿지 않았다.
- id: one-phone-call
  faults: []
  title: 노조, 바른물류 임금 체불 주장
  body: 노조는 바른물류가 석 달째 임금을 체불했다고 주장했다. 본지는 회사에 전화했지만 연락이 닿지 않았다.
- id: union-no-reply
  faults: [1-1-1-b]
  title: 노조, 바른물류 임금 체불 주장
  body: 바른물류 노조는 7일 “회사가 석 달째 임금을 체불하고 있다”고 주장했다. 노조는 다음 주 집회를 연다.
- id: union-answered
  faults: []
  title: 노조, 바른물류 임금 체불 주장
  body: 바른물류 노조는 7일 “회사가 석 달째 임금을 체불하고 있다”고 주장했다. 사측은 “이달 안에 모두 지급하겠다”고 밝혔다.
- id: criticised-once
  faults: [1-1-1-b]
  title: 시민단체, 가온시장 해외 출장 비판
  body: 가온시민연대는 9일 성명을 내고 “박도윤 시장이 수해 복구를 외면하고 외유성 출장을 떠났다”고 비판했다. 이 단체는 출장비 반납을 요구했다.
- id: criticised-and-answered
  faults: []
  title: 시민단체, 가온시장 해외 출장 비판
  body: 가온시민연대는 9일 성명을 내고 “박도윤 시장이 수해 복구를 외면하고 외유성 출장을 떠났다”고 비판했다. 가온시는 “투자 협약을 위해 미룰 수 없는 일정이었다”고 설명했다.
- id: criticised-and-unreachable
  faults: [1-1-1-b]
  title: 입주민들, △△건설 하자 방치에 분통
  body: 입주민들은 △△건설이 누수를 1년째 방치하고 있다고 지적했다. △△건설 측과는 연락이 닿지 않았다.
- id: lawmaker-accused-by-residents
  faults: [1-1-1-b]
  title: 주민들, 최모 의원 땅 투기 의혹 제기
  body: 주민대책위는 최모 의원이 개발 정보를 미리 알고 땅 투기를 했다고 주장했다. 대책위는 최 의원의 사퇴를 촉구했다.
- id: lawmaker-criticised-by-a-group
  faults: [1-1-1-b]
  title: 장애인단체, 최모 의원 발언 규탄
  body: 장애인단체는 “최모 의원이 장애인을 비하했다”고 규탄했다. 이들은 최 의원이 사과조차 하지 않는다고 비판했다.
- id: reply-said-to-be-absent
  faults: [1-1-1-b]
  title: 가맹점주들 “본사가 물품 강매”
  body: 가맹점주들은 달빛치킨 본사가 물품 구매를 강요했다고 주장했다. 점주들은 “본사가 갑질을 멈추지 않는다”고 말했다. 본사의 입장은 확인되지 않았다.
- id: asked-and-declined
  faults: []
  title: 가맹점주들, 달빛치킨 갑질 주장
  body: 가맹점주들은 달빛치킨 본사가 물품 구매를 강요했다고 주장했다. 본지가 이메일과 전화로 입장을 물었으나 본사는 답변을 거부했다.
- id: school-long-without-line-breaks
  faults: [1-1-1-b]
  title: 푸른고 성적 조작 논란
  body: >-
    (가온=가상통신) 한가람 기자 = 가온시의 한 사립 고등학교가 특정 학생의 성적을 조작했다는 주장이 나왔다.푸른고
    학부모회는 12일 교육청 앞에서 기자회견을 열고 "학교가 이사장 손자의 수행평가 점수를 조작했다"고 밝혔다.졸업생
    이서준 씨는 "3년 전에도 비슷한 일이 있었다"고 말했다.학부모회는 교육청에 감사를 요구했다.이 학교는 1985년에 문을
    열었으며 학생은 720명이다.교육청은 "민원이 들어오면 살펴보겠다"고 밝혔다.저작권자 ⓒ 가상통신 무단 전재 및 재배포 금지
- id: agency-answers-for-a-singer
  faults: []
  title: 가수 C씨 표절 논란
  body: 작곡가 윤하늘 씨는 가수 C씨가 자신의 곡을 표절했다고 주장했다. 소속사는 “두 곡은 전혀 다르다”고 밝혔다.
- id: party-politics
  faults: []
  title: 야당, 정부 예산안 비판
  body: 야당은 2일 “정부가 세수 전망을 부풀렸다”고 비판했다. 정한울 원내대표는 “정부가 국민을 속이고 있다”고 비난했다.
- id: verdict
  faults: []
  title: 뇌물 받은 전 군수 징역 5년
  body: 법원은 업자에게서 뇌물을 받은 전 군수 D씨에게 징역 5년을 선고했다.
- id: editorial
  faults: []
  title: "[사설] 바른물류는 밀린 임금부터 갚아라"
  body: 바른물류가 임금을 체불했다. 일한 사람에게 삯을 주는 것은 기업의 첫째 의무다.
- id: missing-hiker
  faults: []
  title: 등산객 실종 이틀 만에 구조
  body: 60대 등산객이 실종 이틀 만에 구조됐다. 가족은 그와 연락이 닿지 않았다고 말했다.

# Headlines
- id: bait-shock
  faults: [1-7-3-a]
  title: 충격! 인기 배우의 숨겨진 일상
  body: 배우 한소리가 주말마다 텃밭을 가꾼다고 밝혔다.
- id: bait-shock-before-a-noun
  faults: [1-7-3-a]
  title: 톱스타 A씨 충격 변신 공개
  body: 배우 A씨가 머리를 짧게 자른 사진을 올렸다.
- id: bait-aghast
  faults: [1-7-3-a]
  title: 급식 뚜껑 열어 보고 학부모 ‘경악’
  body: 한빛초등학교가 이번 주 급식에 새 메뉴를 내놓았다.
- id: literal-shock
  faults: []
  title: 고유가 충격에 항공업계 감편
  body: 국제 유가가 오르자 항공사들이 운항 편수를 줄이고 있다.
- id: literal-shock-at-the-end
  faults: []
  title: 수출 기업 덮친 관세 충격
  body: 관세가 오른 뒤 수출이 석 달째 줄었다.
- id: insinuation-did-he
  faults: [1-7-3-b]
  title: 김모 의원, 뇌물 받았나?
  body: 김모 의원이 지난달 한 기업인과 저녁을 먹었다. 두 사람은 고교 동창이다.
- id: insinuation-is-it
  faults: [1-7-3-b]
  title: ○○건설 수주, 특혜인가
  body: ○○건설이 가온시 체육관 공사를 따냈다. 공사비는 120억 원이다.
- id: insinuation-affair
  faults: [1-7-3-b]
  title: 배우 A씨, 불륜 때문에 하차?
  body: 배우 A씨가 드라마에서 하차한다. 소속사는 건강 때문이라고 밝혔다.
- id: question-that-explains
  faults: []
  title: 전세 사기, 어떻게 피할까?
  body: 계약 전에 등기부등본을 떼어 보고 보증보험에 가입하는 것이 좋다.
- id: question-about-the-future
  faults: []
  title: 기준금리 또 내리나
  body: 다음 주 금리 결정을 앞두고 시장의 전망이 엇갈린다.
- id: question-under-investigation
  faults: []
  title: 김모 의원, 뇌물 받았나
  body: 검찰이 4일 김모 의원의 사무실을 압수수색했다. 김 의원은 혐의를 부인했다.

# Several at once
- id: bait-and-one-source
  faults: [1-1-1-a, 1-1-1-b, 1-7-3-a]
  title: “경악” 유명 학원장의 두 얼굴
  body: 한 관계자에 따르면 유명 학원장 E씨는 강사들의 퇴직금을 가로챘다. E씨는 연락이 닿지 않았다.
- id: bait-and-insinuation
  faults: [1-7-3-a, 1-7-3-b]
  title: 업계 발칵… 새솔전자, 실적 조작했나?
  body: 새솔전자가 3분기 영업이익이 지난해보다 40% 늘었다고 공시했다.
- id: relayed-in-quotation-marks
  faults: [1-1-1-b, 1-1-1-c]
  title: “이사장이 장학금 빼돌렸다”
  body: 총학생회는 “이사장이 학생들에게 갈 장학금을 수년 동안 빼돌렸다”고 주장했다. 이어 “이사장은 당장 물러나야 한다”고 말했다.

# Words of wrongdoing that accuse nobody
- id: banners-removed
  faults: []
  title: 가온시, 불법 현수막 300개 수거
  body: 가온시가 지난달 불법 현수막 300개를 수거했다. 시 관계자는 “주말에도 수거반을 운영하겠다”고 말했다.
- id: a-part-in-a-film
  faults: []
  title: 한소리, 비리 경찰로 돌아온다
  body: 배우 한소리가 새 영화에서 비리 경찰 역을 맡았다. 영화는 다음 달 개봉한다.
- id: hidden-talent
  faults: []
  title: 배우 A씨, 첫 음반 낸다
  body: 배우 A씨가 그동안 숨겨 온 노래 실력을 선보인다. A씨는 “가수의 꿈을 오래 숨겼다”고 말했다.
- id: prevention-class
  faults: []
  title: 한빛중, 학교폭력 예방 교육
  body: 한빛중학교가 전교생에게 학교폭력 예방 교육을 했다. 학교 관계자는 “괴롭힘 없는 교실을 만들겠다”고 말했다.
- id: survey
  faults: []
  title: 직장인 3명 중 1명 “괴롭힘 겪었다”
  body: 직장인 3명 중 1명이 직장 내 괴롭힘을 겪었다는 설문 결과가 나왔다. 가온노동연구소는 “상사가 폭언을 했다는 응답이 가장 많았다”고 밝혔다.
- id: warning-about-nobody-in-particular
  faults: []
  title: 중고차 허위 매물 주의
  body: 가온소비자원은 일부 업체가 허위 매물을 올리고 있다며 주의를 당부했다. 소비자원 관계자는 “시세보다 너무 싸면 의심하라”고 말했다.
- id: apology
  faults: []
  title: 가수 F씨, 음주운전 사과
  body: 가수 F씨가 음주운전을 한 사실이 드러났다. F씨는 자필 편지를 올려 “변명의 여지가 없다”며 고개를 숙였다.
- id: reply-in-reported-speech
  faults: []
  title: 주민들, 맑은화학 폐수 방류 주장
  body: 주민들은 맑은화학이 폐수를 무단 방류했다고 주장했다. 맑은화학은 기준치를 지켰다며 수질 측정 기록을 공개했다.
- id: unnamed-spokesperson-replies
  faults: []
  title: 주민들, 맑은화학 폐수 방류 주장
  body: 주민들은 맑은화학이 폐수를 무단 방류했다고 주장했다. 맑은화학의 한 관계자는 “폐수는 모두 위탁 처리한다”고 말했다.

# Other ways of writing the same faults
- id: one-sentence-one-source
  faults: [1-1-1-a, 1-1-1-b]
  title: 구청장 비리 의혹
  body: 한 소식통에 따르면 정모 구청장이 업자에게 돈을 받고 인허가를 내줬다.
- id: coach-accused-by-a-tipster
  faults: [1-1-1-a, 1-1-1-b]
  title: 고교 야구부 감독, 선수 폭행 의혹
  body: 제보자 A씨는 야구부 감독 B씨가 선수들을 상습 폭행했다고 주장했다. A씨는 “감독이 학부모에게 금품도 받았다”고 말했다. 학교 측과는 연락이 닿지 않았다.
- id: source-says-it-without-a-list-word-first
  faults: [1-1-1-a, 1-1-1-b]
  title: □□제약, 의사들에 리베이트
  body: 익명의 업계 관계자는 □□제약이 의사들에게 수년간 리베이트를 제공했다고 밝혔다. 이 관계자는 "업계에서는 공공연한 비밀"이라고 덧붙였다.
- id: professor-accused-by-students
  faults: []
  title: 가온대 교수 연구비 횡령 의혹
  body: 가온대 대학원생들은 이모 교수가 연구비를 횡령했다고 폭로했다. 이에 대해 이 교수에게 연락했으나 연락이 닿지 않았다.
- id: stated-as-fact
  faults: [1-1-1-b]
  title: 바른물류, 석 달째 임금 체불
  body: 바른물류가 기사 40명의 임금을 석 달째 체불했다. 기사들은 생계가 막막하다고 호소했다.
