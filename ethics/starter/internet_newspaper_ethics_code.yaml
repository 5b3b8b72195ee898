id: internet_newspaper_ethics_code
name: 인터넷신문윤리강령
issuer: 인터넷신문위원회
edition: {label: 2019년 12월 26일 개정, date: 2019-12-26}
provisions:
  - id: internet_newspaper_ethics_code_2
    article: 제2조
    heading: 언론의 책임
    gist: >-
      기사는 사실에 맞고 치우침이 없어야 하며 자극을 좇지 않는다. 의견은 사실과 갈라 쓰고, 기사에 오른
      사람이 반박할 수 있게 한다.
    keywords: [정확성, 균형, 반론]

  - id: internet_newspaper_ethics_code_3
    article: 제3조
    heading: 인격권의 보호
    gist: 공익상 마땅한 까닭 없이는 남의 평판이나 사적인 삶, 신상 정보를 건드릴 수 없다.
    keywords: [인격권, 명예, 사생활]

  - id: internet_newspaper_ethics_code_4
    article: 제4조
    heading: 약자 보호와 차별 금지
    gist: 출신이나 성별, 나이, 처지가 다르다고 사람을 낮추거나 미워하지 않으며, 힘없는 이들의 권리를 먼저 챙긴다.
    keywords: [차별, 혐오, 소수자]

  - id: internet_newspaper_ethics_code_5
    article: 제5조
    heading: 저작권 보호
    gist: 남이 발표한 것을 기사에 쓰면 어디서 왔는지 꼭 적고, 다른 매체의 글은 베끼지 않는다.
    keywords: [저작권, 출처, 표절]

  - id: internet_newspaper_ethics_code_6
    article: 제6조
    heading: 이해 상충
    gist: >-
      취재로 얻은 정보로 잇속을 챙기거나 돈과 접대를 받으면 안 된다. 회사가 기자를 영업에 내몰아서도,
      기자가 그에 따라서도 안 된다.
    keywords: [이해상충, 금품, 협찬]

  - id: internet_newspaper_ethics_code_7
    article: 제7조
    heading: 부당게재 또는 전송 금지
    gist: 같거나 비슷한 기사를 거듭 올리지 않고, 인기 검색어나 지난 기사를 그릇되게 써먹지 않는다.
    keywords: [어뷰징, 검색어, 재전송]

  - id: internet_newspaper_ethics_code_8
    article: 제8조
    heading: 기사와 광고의 분리
    gist: 광고가 기사처럼 읽히는 일이 없게 둘을 뚜렷이 갈라 놓아야 한다.
    keywords: [광고, 기사형 광고]
