id: internet_newspaper_review_rules
name: 인터넷신문 기사심의규정
issuer: 인터넷신문위원회
edition: {label: 2019년 12월 26일 개정, date: 2019-12-26}
provisions:
  - id: internet_newspaper_review_rules_3_1
    article: 제3조
    clause: 1항
    heading: 사실의 전달
    gist: 취재할 때도 기사를 쓸 때도 있었던 일을 틀림없이 전해야 한다.
    keywords: [사실, 정확성]

  - id: internet_newspaper_review_rules_3_2_1
    article: 제3조
    clause: 2항 1호
    heading: 취재원의 신뢰성 확인
    gist: 말한 사람이 믿을 만한지, 자료가 맞는지 따져 본다. 폭로라면 왜 털어놓는지까지 살펴야 한다.
    keywords: [검증, 취재원, 폭로]

  - id: internet_newspaper_review_rules_3_2_2
    article: 제3조
    clause: 2항 2호
    heading: 취재원의 명시
    gist: 누구에게서 나온 정보인지 적는 것이 원칙이다. 이름이 알려지면 해를 입을 수 있는 사람만 예외로 가릴 수 있다.
    keywords: [취재원, 익명, 출처]

  - id: internet_newspaper_review_rules_3_2_3
    article: 제3조
    clause: 2항 3호
    heading: 정확한 인용
    gist: 남의 말이나 자료를 따올 때 기사의 방향에 맞추려고 본뜻이나 무게를 바꾸면 안 된다.
    keywords: [인용, 왜곡]

  - id: internet_newspaper_review_rules_3_3
    article: 제3조
    clause: 3항
    heading: 사실과 의견의 구분
    gist: 무엇이 사실이고 무엇이 생각인지 헷갈리지 않게 쓴다. 기자나 언론사의 생각을 남이 한 말처럼 꾸며서는 안 된다.
    keywords: [사실, 의견]

  - id: internet_newspaper_review_rules_4_1
    article: 제4조
    clause: 1항
    heading: 균형 유지
    gist: 서로 맞서는 사안이나 사람들을 다룰 때 어느 한편으로 기울지 않는다.
    keywords: [균형, 공정]

  - id: internet_newspaper_review_rules_4_2
    article: 제4조
    clause: 2항
    heading: 반론권 보장
    gist: 기사로 손해를 볼 수 있는 쪽의 말은 내보내기 전에 듣는다. 나간 뒤에 반박해 와도 기사에 담으려 애쓴다.
    keywords: [반론, 해명]

  - id: internet_newspaper_review_rules_5_1
    article: 제5조
    clause: 1항
    heading: 선정성의 지양
    gist: >-
      읽는 이가 몹시 역겹거나 두렵거나 성적으로 수치스러울 표현은 피한다. 그릇된 일을 멋있게 그리거나
      재미 삼아 낱낱이 전하지도 않는다.
    keywords: [선정성, 미화]

  - id: internet_newspaper_review_rules_5_2
    article: 제5조
    clause: 2항
    heading: 비속어의 지양
    gist: 상스럽고 천한 말은 되도록 기사에 올리지 않는다.
    keywords: [비속어, 욕설]

  - id: internet_newspaper_review_rules_6
    article: 제6조
    heading: 제목의 원칙
    gist: 제목은 본문의 요점을 담아야 한다. 본문에서 벗어나 지어내거나 부풀리거나 헐뜯거나 자극하는 말은 쓰지 않는다.
    keywords: [제목, 과장, 비방]

  - id: internet_newspaper_review_rules_7_1
    article: 제7조
    clause: 1항
    heading: 조사의 인용
    gist: >-
      관심이 큰 여론조사를 전할 때는 누가 맡겨 누가 언제 몇 명에게 무엇을 어떻게 물었는지와 오차,
      응답률 등을 알려야 한다.
    keywords: [여론조사, 조사 개요]

  - id: internet_newspaper_review_rules_7_3
    article: 제7조
    clause: 3항
    heading: 오차범위 내 결과보도
    gist: >-
      차이가 오차범위를 넘지 않으면 그렇다고 분명히 적어야 한다. 그 말 없이 순위나 앞뒤를 가려 오해를
      부르면 안 된다.
    keywords: [여론조사, 오차범위]

  - id: internet_newspaper_review_rules_8
    article: 제8조
    heading: 통계조사의 보도
    gist: 통계를 쓸 때는 누가 언제 어떻게 낸 것이며 어디서 가져왔는지 알려야 한다.
    keywords: [통계, 출처]

  - id: internet_newspaper_review_rules_9_2
    article: 제9조
    clause: 2항
    heading: 자료 사진 등의 사용
    gist: 참고로 곁들이는 사진과 영상도 기사와 관련이 있어야 하고, 자극적이거나 부풀린 것은 피한다.
    keywords: [사진, 자료 사진]

  - id: internet_newspaper_review_rules_10_1
    article: 제10조
    clause: 1항
    heading: 명예훼손의 금지
    gist: 틀리거나 비틀린 기사, 사실이어도 공익에 상관없는 기사로 남의 평판과 신용을 깎으면 안 된다.
    keywords: [명예 훼손, 신용]

  - id: internet_newspaper_review_rules_10_4_3
    article: 제10조
    clause: 4항 3호
    heading: 온라인 게시물의 이용
    gist: 온라인에 올라온 사진은 본인이 승낙했거나 써도 된다고 한 것만 가져온다. 공인이나 공적인 사안은 예외다.
    keywords: [게시물, 초상권, 동의]

  - id: internet_newspaper_review_rules_10_5
    article: 제10조
    clause: 5항
    heading: 사생활 보호
    gist: 사적인 삶은 공익상 어쩔 수 없을 때만 다룬다. 공인이라도 공적인 일과 아무 상관 없는 것은 쓰지 않는다.
    keywords: [사생활, 공인]

  - id: internet_newspaper_review_rules_10_6_1
    article: 제10조
    clause: 6항 1호
    heading: 미성년자 취재시 보호책임자 동의
    gist: 어린이와 청소년에게 묻거나 그들을 찍으려면 보호자의 허락부터 얻는 것이 원칙이다.
    keywords: [어린이, 청소년, 보호자]

  - id: internet_newspaper_review_rules_10_6_2
    article: 제10조
    clause: 6항 2호
    heading: 미성년자 신원보호
    gist: 본인이나 가족이 범죄 혐의를 받거나 피해를 입은 어린이·청소년은 누구인지 가리는 것이 원칙이다.
    keywords: [미성년자, 신원]

  - id: internet_newspaper_review_rules_11
    article: 제11조
    heading: 차별적 표현 금지
    gist: >-
      약한 처지에 놓인 이들의 권리를 지키고, 출신이나 장애, 성별 등으로 묶은 집단을 욕보이는 말로
      상처나 손해를 입히지 않는다.
    keywords: [차별, 혐오]

  - id: internet_newspaper_review_rules_12_1
    article: 제12조
    clause: 1항
    heading: 출처의 명시
    gist: 다른 매체의 기사나 공공 저작물, 온라인 글을 가져다 쓰면 어디 것인지 적어야 한다.
    keywords: [출처, 인용, 게시물]

  - id: internet_newspaper_review_rules_12_2
    article: 제12조
    clause: 2항
    heading: 통신기사의 출처표시
    gist: 통신사에서 받은 기사는 계약을 하고 싣더라도 직접 쓴 것이 아님을 알 수 있게 표시해야 한다.
    keywords: [통신 기사, 전재, 출처]

  - id: internet_newspaper_review_rules_12_3
    article: 제12조
    clause: 3항
    heading: 표절의 금지
    gist: 어디서 왔는지 알리지 않은 채 남의 기사를 절반 이상, 또는 세 문단 이상 옮겨 실으면 안 된다.
    keywords: [표절, 전재]

  - id: internet_newspaper_review_rules_13_1
    article: 제13조
    clause: 1항
    heading: 범죄 피해자의 신원보호 등
    gist: 범죄로 피해를 입은 사람이 누구인지 가려 주고, 수사나 재판을 받는 사람은 아직 죄가 없는 것으로 대한다.
    keywords: [피해자, 신원, 무죄 추정]

  - id: internet_newspaper_review_rules_13_3
    article: 제13조
    clause: 3항
    heading: 범죄 등과 관련한 보도
    gist: >-
      범행의 수법과 장면, 예전의 비슷한 사건을 낱낱이 그리지 않는다. 쓰인 약물이 무엇이고 어떻게
      구하는지도 알리지 않는다.
    keywords: [범죄 수법, 약물]

  - id: internet_newspaper_review_rules_13_4
    article: 제13조
    clause: 4항
    heading: 성폭력 범죄보도
    gist: >-
      성범죄 기사가 피해자와 가족을 다시 다치게 해서는 안 된다. 피해자의 신상과 사적인 일, 가해자의
      눈으로 본 말, 자극적인 재연은 뺀다.
    keywords: [성범죄, 2차 피해]

  - id: internet_newspaper_review_rules_13_5
    article: 제13조
    clause: 5항
    heading: 자살보도
    gist: >-
      제목에 ‘자살’을 올리지 않고 수단과 장소, 까닭을 자세히 적지 않는다. 죽음을 아름답게 그리지
      않으며 고인과 유족을 배려한다.
    keywords: [자살, 제목, 방법]

  - id: internet_newspaper_review_rules_14_2
    article: 제14조
    clause: 2항
    heading: 예단 금지
    gist: 재난을 전할 때 아직 분명하지 않은 것을 못 박거나 넘겨짚어 오해를 부르면 안 된다.
    keywords: [재난, 단정]

  - id: internet_newspaper_review_rules_14_3
    article: 제14조
    clause: 3항
    heading: 자극적 묘사 지양
    gist: 재난이 난 곳과 피해를 입은 사람을 너무 충격적으로 그리지 않는다.
    keywords: [재난, 피해자, 선정성]

  - id: internet_newspaper_review_rules_16_1
    article: 제16조
    clause: 1항
    heading: 기사의 부당게재 금지
    gist: 클릭을 노려 검색어를 마구 넣거나 엉뚱한 검색어를 끼우고, 지난 기사를 새것처럼 다시 올리는 일을 금한다.
    keywords: [어뷰징, 검색어]

  - id: internet_newspaper_review_rules_16_2
    article: 제16조
    clause: 2항
    heading: 기사의 부당전송 금지
    gist: 클릭을 노려 같은 기사를 그대로, 또는 제목이나 사진, 말끝만 손보아 포털에 거듭 보내면 안 된다.
    keywords: [어뷰징, 재전송]

  - id: internet_newspaper_review_rules_17_2
    article: 제17조
    clause: 2항
    heading: 광고 목적의 제한
    gist: 알리려는 것이 아니라 팔아 주려는 뜻으로 상품이나 서비스를 고르게 하는 기사는 쓰지 않는다.
    keywords: [기사형 광고, 홍보]

  - id: internet_newspaper_review_rules_17_3
    article: 제17조
    clause: 3항
    heading: 협찬 명시
    gist: 돈이나 지원을 받고 만든 글에는 보통 기사가 아님을 한눈에 알 수 있는 표시를 해야 한다.
    keywords: [협찬, 광고]

  - id: internet_newspaper_review_rules_17_4
    article: 제17조
    clause: 4항
    heading: 이용자 보호
    gist: >-
      병원 기사에 연락처와 값을 적거나, 분양·주식 기사에서 수익을 장담하거나, 제품의 효능을 부풀려
      독자의 건강과 재산을 해치면 안 된다.
    keywords: [의료, 분양, 효능, 수익]

  - id: internet_newspaper_review_rules_19_2
    article: 제19조
    clause: 2항
    heading: 신속한 오보 수정
    gist: 틀린 것으로 드러난 기사는 될 수 있는 대로 빨리 고친다.
    keywords: [오보, 정정]

  - id: internet_newspaper_review_rules_19_3
    article: 제19조
    clause: 3항
    heading: 반론 또는 정정보도문 게재
    gist: 바로잡는 글이나 반박하는 글은 독자가 찾아 읽기 쉬운 자리에 둔다.
    keywords: [정정, 반론]
