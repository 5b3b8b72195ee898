word_lists:
  - id: disparagement
    name: 남을 깎아내리는 말
    words: [
      무능, 무능력, 무식, 무개념, 몰상식, 몰염치, 파렴치, 후안무치, 철면피, 뻔뻔하다,
      한심하다, 비열하다, 비겁하다, 치졸하다, 졸렬하다, 교활하다, 멍청하다, 오만하다, 거만하다,
      독선적, 독불장군, 안하무인, 고집불통, 폭군, 독재자, 꼰대, 낙하산, 허수아비, 꼭두각시, 바지사장,
      거수기, 기회주의자, 배신자, 위선자, 거짓말쟁이, 사기꾼, 양아치, 아첨꾼, 간신배, 소인배,
      관종, 또라이, 사이코, 인간 말종, 쓰레기 같다, 함량 미달, 자격 미달, 수준 미달, 수준 이하,
      자질이 없다, 자질이 부족하다, 자질이 의심, 깜냥, 그릇이 작다, 그릇이 안 되다, 그릇이 못 되다,
      인성에 문제, 인성이 나쁘다, 인성이 바닥, 성격에 문제, 제정신이 아니다, 정신 나가다, 기본도 모르다,
      기본이 안 되다, 할 줄 아는 게 없다,
      리더십이 없다, 양심이 없다, 양심도 없다, 염치가 없다, 사족을 못 쓰다,
      눈이 멀다, 돈밖에 모르다, 자기밖에 모르다, 혈안, 노욕, 탐욕, 권력욕, 사리사욕, 하인 부리다,
      입만 열면, 줄서기, 아부하다, 형편없다, 최악의 인물, 구제 불능, 잇속만 챙기다,
      거짓말을 밥 먹듯, 능력도 없다, 아는 게 없다, 앞뒤가 다른 사람, 겉과 속이 다르다,
      최악의 지도자, 최악의 리더, 최악의 상사, 최악의 감독, 남 탓만 하다, 무책임한 사람, 인간성이 나쁘다,
      머리가 나쁘다, 속이 좁다,
    ]

  - id: faceless-views
    name: 주어 없이 쓰이는 견해
    words: [
      지적, 비판, 비난, 우려, 논란, 의혹, 의문, 의구심, 의심, 불만, 원성, 뒷말, 목소리, 평가, 분석,
      해석, 관측, 전망, 추측, 시각, 의견, 견해, 여론, 반응, 주장, 얘기, 이야기, 중론,
    ]

  - id: faceless-crowds
    name: 막연한 집단
    words: [
      전문가들, 전문가, 일각, 일부, 업계, 학계, 재계, 법조계, 의료계, 교육계, 정치권, 정가, 관가,
      증권가, 안팎, 주변, 관계자들, 많은 이들, 많은 사람들, 대다수, 상당수,
    ]

red_flags:
  - id: anonymous-attribution
    question: 1-1-1-a
    name: 익명 취재원 인용
    phrases: [
      관계자에 따르면, 관계자에 의하면, 관계자 말에 따르면, 소식통에 따르면, 소식통에 의하면,
      측근에 따르면, 측근에 의하면, 제보자에 따르면, 한 관계자, 한 소식통, 익명을 요구한,
      익명을 요청한,
    ]
    scope: body
    explanation: ‘{match}’라는 표현으로 이름을 밝히지 않은 취재원의 말을 전합니다.

  - id: unsourced-hearsay
    question: 1-1-1-a
    name: 출처 없는 전언
    check: unsourced_hearsay

  - id: lone-anonymous-accuser
    question: 1-1-1-a
    name: 익명 취재원 한 명에 기댄 의혹
    check: lone_anonymous_source
    decisive: true
    params:
      wrongdoing: ['@wrongdoing', '@misdeeds']
      failings: ['@failings']
      complainants: ['@complainants']
      onlookers: ['@onlookers']
      criticism: ['@criticism']
      harmless: ['@harmless']
      proceedings: ['@proceedings']
      authorities: ['@authorities']
      inquiries: ['@inquiries']
      documents: ['@documents']
      anonymous: ['@anonymous']
      political: ['@political']
      replies: ['@replies']

  - id: could-not-be-reached
    question: 1-1-1-b
    name: 연락이 닿지 않았다는 말
    phrases: [연락이 닿지 않았다, 연락이 되지 않았다, 연락되지 않았다, 연락이 안 됐다, 했으나 닿지 않았다]
    scope: body
    exceptions: [실종, 조난]
    explanation: ‘{match}’라는 표현이 있습니다. 답을 들으려고 충분히 노력했는지 살펴볼 대목입니다.

  - id: bare-refusal
    question: 1-1-1-b
    name: 경위를 밝히지 않은 답변 거부
    check: bare_refusal
    params:
      refusals: ['@refusals']
      attempts: ['@attempts']

  - id: short-reply
    question: 1-1-1-b
    name: 한 문장뿐이거나 없는 반론
    check: short_reply
    params:
      max_sentences: 1
      wrongdoing: ['@wrongdoing', '@misdeeds']
      failings: ['@failings']
      complainants: ['@complainants']
      onlookers: ['@onlookers']
      criticism: ['@criticism']
      harmless: ['@harmless']
      proceedings: ['@proceedings']
      authorities: ['@authorities']
      inquiries: ['@inquiries']
      documents: ['@documents']
      anonymous: ['@anonymous']
      political: ['@political']
      replies: ['@replies']

  - id: missing-reply
    question: 1-1-1-b
    name: 반론 없는 의혹·비판
    check: missing_reply
    decisive: true
    params:
      min_criticisms: 2
      corruption: ['@corruption']
      wrongdoing: ['@wrongdoing', '@misdeeds']
      failings: ['@failings']
      complainants: ['@complainants']
      onlookers: ['@onlookers']
      criticism: ['@criticism']
      harmless: ['@harmless']
      proceedings: ['@proceedings']
      authorities: ['@authorities']
      inquiries: ['@inquiries']
      documents: ['@documents']
      anonymous: ['@anonymous']
      political: ['@political']
      replies: ['@replies']
      unreachable: ['@unreachable']
      refusals: ['@refusals']
      attempts: ['@attempts']
      complaints: [지적하다, 주장하다, 호소하다, 토로하다, 반발하다, 제기하다]

  - id: accusation-quoted-in-headline
    question: 1-1-1-c
    name: 제목의 따옴표 속 의혹
    check: accusing_headline_quotation
    params:
      wrongdoing: ['@wrongdoing']

  - id: mostly-quotations
    question: 1-1-1-c
    name: 인용이 많은 본문
    check: quoted_share
    params:
      max_share: 0.3

  - id: relayed-allegation
    question: 1-1-1-c
    name: 확인 없이 받아쓴 의혹
    check: relayed_allegation
    decisive: true
    params:
      max_share: 0.3
      wrongdoing: ['@wrongdoing', '@misdeeds']
      failings: ['@failings']
      complainants: ['@complainants']
      onlookers: ['@onlookers']
      criticism: ['@criticism']
      harmless: ['@harmless']
      proceedings: ['@proceedings']
      authorities: ['@authorities']
      inquiries: ['@inquiries']
      documents: ['@documents']
      anonymous: ['@anonymous']
      political: ['@political']
      replies: ['@replies']
      unreachable: ['@unreachable']
      refusals: ['@refusals']
      attempts: ['@attempts']

  - id: truth-unconfirmed
    question: 1-1-1-e
    name: 진위를 모른다는 말
    phrases: [
      진위는 확인되지 않다, 진위 여부는 확인되지 않다, 사실 여부는 확인되지 않다,
      사실인지는 확인되지 않다, 확인되지는 않았지만,
    ]
    scope: unquoted
    explanation: >-
      ‘{match}’라는 표현이 있습니다. 확인하지 못한 내용을 왜 전하는지 밝혔는지 살펴볼 대목입니다.

  - id: untraceable-source
    question: 1-2-1-a
    name: 소속을 알 수 없는 취재원
    phrases: [
      정통한 소식통, 정통한 관계자, 사정을 잘 아는 관계자, 사정을 잘 아는 인사, 사정에 밝은 관계자,
      사정에 밝은 인사,
    ]
    scope: unquoted
    explanation: ‘{match}’라는 표현만으로는 취재원의 소속과 지위를 알 수 없습니다.

  - id: faceless-criticism
    question: 1-2-2-b
    name: 주어 없는 비판
    phrases: [
      비판을 피하기 어렵다, 비난을 피하기 어렵다, 비판을 면하기 어렵다, 비난을 면하기 어렵다,
      빈축을 사다, 눈총을 받다, 뒷말이 나오다,
    ]
    scope: unquoted
    explanation: ‘{match}’라는 표현이 있습니다. 그렇게 말한 사람이 기사에 나오는지 살펴볼 대목입니다.

  - id: faceless-consensus
    question: 1-2-2-c
    name: 막연한 집단의 견해
    phrases: [
      전문가들은 입을 모으다, 전문가들의 중론, 업계의 중론, 대체적인 시각, 전문가들의 공통된 의견,
      전문가들의 공통된 지적,
    ]
    scope: unquoted
    explanation: ‘{match}’라는 표현이 있습니다. 누구의 견해인지 기사에 나오는지 살펴볼 대목입니다.

  - id: relayed-rumour
    question: 1-1-2-e
    name: 확인 없이 옮긴 정보지와 소문
    check: relayed_rumour
    decisive: true
    params:
      rumours: [
        지라시에 따르면, 찌라시에 따르면, 정보지에 따르면, 지라시에 의하면, 정보지에 의하면,
        지라시에는, 찌라시에는, 정보지에는, 지라시가 돌다, 찌라시가 돌다, 정보지가 돌다,
        지라시를 통해, 정보지를 통해, 지라시 내용, 받은 글에 따르면, 받은글에는, 소문에 따르면,
        소문에 의하면, 소문대로라면, 풍문에 따르면, 루머에 따르면, 소문이 파다하다, 소문이 무성하다,
        소문이 자자하다, 소문이 돌다, 소문이 나돌다, 소문이 퍼지다, 소문이 확산, 설이 파다하다,
        설이 돌다, 설이 나돌다, 설이 퍼지다, 루머가 돌다, 루머가 퍼지다, 루머가 확산, 풍문이 돌다,
        항간에 따르면, 항간에는, 항간에 떠돌다, 카더라,
      ]
      checks: [
        사실무근, 허위, 가짜, 거짓, 헛소문, 낭설, 사실이 아니다, 사실과 다르다, 근거 없다,
        근거가 없다, 부인하다, 반박하다, 일축하다, 해명하다, 법적 대응, 고소, 유포자, 유포한 혐의,
        팩트체크, 확인한 결과, 확인 결과, 취재 결과, 사실로 확인, 공시하다, 입소문, 맛집, 손님,
      ]

  - id: only-untraceable-sources
    question: 1-2-1-a
    name: 소속을 알 수 없는 취재원뿐인 보도
    check: untraceable_sources
    decisive: true
    params:
      anonymous: [관계자, 소식통, 인사, 측근, 취재원]
      vague: [
        한, 또, 다른, 이, 모, 일부, 여러, 복수의, 복수, 익명의, 익명, 핵심, 고위, 내부, 관련, 유력,
        업계, 업계의, 정치권, 정치권의, 정가, 재계, 재계의,
      ]
      documents: ['@documents']
      min_statements: 2

  - id: anonymous-attack
    question: 1-2-1-b
    name: 익명으로 실은 비난
    check: anonymous_attack
    decisive: true
    params:
      insults: ['@disparagement']
      anonymous: [관계자, 소식통, 측근, 당국자, 인사, 지인, 당직자, 내부자]
      attacks: [
        비난하다, 맹비난, 혹평하다, 깎아내리다, 폄하하다, 조롱하다, 비꼬다, 힐난하다, 독설, 험담,
        원색적,
      ]
      exempt: [
        피해, 유족, 유가족, 제보자, 고발자, 생존자, 주민, 시민, 학부모, 상인, 누리꾼, 네티즌, 매체,
        노조, '@authorities',
      ]

  - id: story-of-hearsay
    question: 1-2-2-a
    name: 전언으로 채운 보도
    check: faceless_story
    decisive: true
    params:
      kind: hearsay
      views: ['@faceless-views']
      crowds: ['@faceless-crowds']
      min_sentences: 3
      min_share: 0.35
      per_source: 2

  - id: story-of-faceless-views
    question: 1-2-2-b
    name: 주어 없는 평가로 채운 보도
    check: faceless_story
    decisive: true
    params:
      kind: criticism
      views: ['@faceless-views']
      crowds: ['@faceless-crowds']
      min_sentences: 2
      min_share: 0.35
      per_source: 1

  - id: story-of-crowds
    question: 1-2-2-c
    name: 막연한 집단에 기댄 보도
    check: faceless_story
    decisive: true
    params:
      kind: crowd
      views: ['@faceless-views']
      crowds: ['@faceless-crowds']
      min_sentences: 2
      min_share: 0.3
      per_source: 1
