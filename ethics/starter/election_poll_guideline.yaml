id: election_poll_guideline
name: 선거여론조사보도준칙
issuer: 한국기자협회, 한국방송협회, 한국신문방송편집인협회, 한국신문협회, 한국인터넷신문협회
edition: {label: 2016년 12월 8일 제정, date: 2016-12-08}
provisions:
  - id: election_poll_guideline_5_2
    article: 제5조
    clause: 2항
    heading: 공정성
    gist: 조사에서 어느 당이나 후보에게 좋은 대목만 추려 조각내어 전하지 않는다.
    keywords: [여론조사, 선택 보도]

  - id: election_poll_guideline_13_1
    article: 제13조
    clause: 1항
    heading: 공표·보도해야 할 사항
    gist: 정당이나 후보의 지지도·선호도 조사는 중앙심의위원회가 정한 조사 기준을 참고해 전한다.
    keywords: [여론조사, 공표]

  - id: election_poll_guideline_15
    article: 제15조
    heading: 인용시 표기 사항
    gist: >-
      다른 곳이 이미 보도한 선거 여론조사를 따올 때는 누가 맡겨 어느 기관이 언제 조사했는지 등을 적고,
      중앙심의위원회 누리집을 보라고 안내해야 한다.
    keywords: [여론조사, 인용, 표기]

  - id: election_poll_guideline_16_2
    article: 제16조
    clause: 2항
    heading: 오차범위 내 결과의 보도
    gist: 지지도나 선호도의 차이가 오차범위를 넘지 않으면 순위를 가리지 말고, 경합 중이라거나 차이가 오차범위 안이라고 쓴다.
    keywords: [오차범위, 순위]

  - id: election_poll_guideline_16_3
    article: 제16조
    clause: 3항
    heading: 오차범위 내 결과의 보도
    gist: 오차범위 안이라는 단서를 붙이더라도 누가 앞섰다거나 몇 위라고 쓰지 않는다.
    keywords: [오차범위, 표현]

  - id: election_poll_guideline_16_4
    article: 제16조
    clause: 4항
    heading: 오차범위 내 결과의 보도
    gist: 차이가 오차범위를 넘지 않는 조사에서 숫자만 늘어놓은 제목은 달지 않는다.
    keywords: [여론조사, 오차범위, 제목]

  - id: election_poll_guideline_19
    article: 제19조
    heading: 주관적 표현 자제
    gist: 조사 결과가 뜻밖이라거나 기대 이하라는 식의 평가는 되도록 피하고, 제멋대로 풀이한 생각을 기사로 내는 일도 삼가야 한다.
    keywords: [여론조사, 주관적 표현]

  - id: election_poll_guideline_22_1
    article: 제22조
    clause: 1항
    heading: 순위 일변도 보도 지양
    gist: 선거철에는 누가 얼마나 지지받는지에만 매달리지 말고 정책과 공약도 넉넉히 다뤄야 한다.
    keywords: [선거, 정책, 공약]

  - id: election_poll_guideline_23
    article: 제23조
    heading: 하위표본 분석 주의
    gist: >-
      응답자를 성별이나 나이, 지역 등으로 쪼개 볼 때 통계상 유의하지 않은 차이를 내세워서는 안 된다. 몇 명
      안 되는 응답을 퍼센트로 바꿔 보이면 유권자를 오도할 수 있음을 새겨야 한다.
    keywords: [하위 표본, 여론조사]
