word_lists:
  - id: sex-crimes
    name: 성범죄 기사임을 알리는 글자
    words: [성폭, 추행, 성희롱, 성범죄, 강간, 성착취, 성학대, 불법 촬영, 몰카, 미투, 스토킹, 그루밍]
  - id: crime-stories
    name: 사건 기사임을 알리는 글자
    words: [혐의, 입건, 구속, 체포, 기소, 송치, 검거, 붙잡, 피의자, 용의자, 피고인, 수사, 경찰, 검찰, 영장]

red_flags:
  - id: reporter-in-disguise
    question: 1-5-1-a
    name: 신분을 꾸민 취재
    regex: (?:기자|취재진)[가이는은]\s[^.]{0,30}?(?:[으]?로\s(?:위장|가장)해|[을를]\s(?:가장|사칭)해|인\s척)
    scope: unquoted
    explanation: ‘{match}’라는 대목이 있습니다. 신분을 감출 수밖에 없는 취재였는지 살펴볼 대목입니다.

  - id: personal-identifier
    question: 1-5-2-a
    name: 개인을 특정하는 번호
    regex: (?<!\d)(?:\d{6}-[1-4]\d{6}|010-\d{4}-\d{4})(?!\d)|\d+동\s?\d{3,4}호
    exceptions: [문의, 제보, 접수, 신청]
    explanation: 개인을 특정할 수 있는 번호나 상세 주소가 적혀 있습니다.

  - id: victim-blaming
    question: 1-5-2-e
    name: 피해자를 탓하는 말
    phrases: [꽃뱀, 평소 행실, 야한 옷차림, 범행을 자초하다, 피해를 자초하다]
    scope: unquoted
    explanation: ‘{match}’라는 표현이 있습니다. 피해자에게 책임을 돌리는지 살펴볼 대목입니다.

  - id: personal-insult
    question: 1-5-3-b
    name: 인격을 겨냥한 말
    phrases: [인간 말종, 인간쓰레기, 저능아, 돌대가리, 얼간이, 머저리]
    scope: unquoted
    explanation: ‘{match}’는 사람의 인격을 깎아내리는 말입니다.

  - id: branded-a-criminal
    question: 1-5-4-a
    name: 범인으로 낙인찍는 말
    phrases: [살인마, 인면수심, 희대의 사기꾼, 파렴치범, 짐승만도 못하다]
    scope: unquoted
    exceptions: [영화, 드라마, 소설, 확정, 복역]
    explanation: ‘{match}’라는 표현이 있습니다. 판결 전에 유죄로 단정했는지 살펴볼 대목입니다.

  - id: personal-data
    question: 1-5-2-a
    name: 개인의 상세 주소와 번호
    check: personal_data
    decisive: true
    params:
      public: [
        문의, 제보, 접수, 신청, 예약, 상담, 주문, 구매, 구입, 후원, 참가, 연락하면, 연락 바, 연락해,
        하면 된다, 할 수 있다, 실종, 수배, 사무실, 사무소, 생가, 예를 들, 예시, 공급, 분양, 매입, 임대,
      ]

  - id: identifiable-victim
    question: 1-5-2-b
    name: 누구인지 알 수 있는 피해자
    check: identifiable_victim
    decisive: true
    params:
      crimes: ['@sex-crimes', 학대, 학교 폭력, 학폭, 가정 폭력, 교제 폭력, 데이트 폭력]
      waivers: &waivers [실명을 공개, 실명 공개, 실명을 밝, 이름을 공개, 얼굴을 공개, 공개에 동의, 가명, 신상 공개]

  - id: identifiable-minor
    question: 1-5-2-c
    name: 누구인지 알 수 있는 미성년 피의자
    check: identifiable_minor
    decisive: true
    params:
      crimes: ['@crime-stories', 학교 폭력, 학폭]
      waivers: *waivers

  - id: identifiable-relative
    question: 1-5-2-d
    name: 누구인지 알 수 있는 가족
    check: identifiable_relative
    decisive: true
    params:
      crimes: ['@crime-stories']
      waivers: *waivers
      involved: [혐의, 공모, 공범, 범행, 명의, 입건, 특혜, 채용, 의혹, 말했, 밝혔]

  - id: victim-blamed
    question: 1-5-2-e
    name: 성범죄 피해자를 탓하는 서술
    check: victim_blaming
    decisive: true
    params:
      words: [
        꽃뱀, 평소 행실, 행실이 바르지, 야한 옷, 야한 옷차림, 노출이 심한 옷, 범행을 자초하다,
        피해를 자초하다, 화를 자초하다, 빌미를 제공하다, 빌미를 주다, 남자관계가 복잡하다,
        남성 편력, 문란하다, 꼬리를 치다, 피해자에게도 책임, 피해자도 책임,
        스스로 조심했다면, 스스로 조심했더라면, 몸가짐이 바르지,
      ]
      weak_words: [
        짧은 치마, 미니스커트, 늦게까지 술, 술자리를 즐기다, 클럽을 드나들다, 밤늦게 혼자, 제 발로,
        순순히 따라가다,
        몸에 달라붙는 옷, 몸매가 드러나는 옷, 짙은 화장,
      ]
      min_weak: 2
      topics: ['@sex-crimes']
      other_topics: ['@works-of-fiction', 2차 가해, 2차 피해, 통념, 편견, 무고]
      mentions: ['@word-criticism', 2차, 통념, 재판부, 변호인, 주장, 비난, 이유로, 몰아, 몰았, 몰려, 몰린]

  - id: insult
    question: 1-5-3-b
    name: 글쓴이가 한 모욕
    check: insult
    decisive: true
    params:
      words: [
        인간 말종, 인간쓰레기, 쓰레기 같은 인간, 쓰레기 같은 자, 저능아, 돌대가리, 닭대가리, 새대가리,
        얼간이, 머저리, 멍청이, 바보 천치, 무뇌아, 찌질이, 또라이, 미치광이, 후레자식, 호로자식,
        버러지, 벌레만도 못하다, 개만도 못하다, 돼지 같은 몸, 뚱땡이, 못생긴 주제, 노망이 나다, 노망난,
        머리가 텅 비다, 머리는 장식, 지능이 의심, 지능을 의심, 초등학생만도 못하다, 인격 파탄자,
        함량 미달의 인간, 한심한 인간, 무식한 인간,
        천박한 인간, 저질 인간, 비열한 인간, 멍청한 인간, 덜떨어진 인간, 인간 이하의 인간, 금수만도 못하다,
        뇌가 없는 인간,
      ]
      mentions: ['@word-criticism', '@works-of-fiction', 비난, 공격, 불렀, 불리, 부르, 자신을, 스스로, 나는, 내가, 세 얼간이]

  - id: presumed-guilt
    question: 1-5-4-a
    name: 판결 전에 범인으로 부른 서술
    check: presumed_guilt
    decisive: true
    params:
      words: [
        살인마, 살인귀, 인면수심, 희대의 사기꾼, 파렴치범, 짐승만도 못하다, 인간의 탈을 쓰다,
        악마의 얼굴, 두 얼굴의 악마, 범인임이 분명하다, 범인이 분명하다, 범인이 틀림없다,
        범인임에 틀림없다, 유죄가 분명하다, 유죄가 확실하다, 유죄가 명백하다, 유죄나 다름없다,
        유죄는 불 보듯, 명백한 범죄자, 유죄가 입증된 셈, 죄가 입증된 셈, 죗값을 치르는 일만,
        파렴치한 범죄자, 악질 범죄자, 악마 남편, 악마 아빠, 악마 엄마, 악마 계모, 인두겁을 쓰다,
        범행은 의심의 여지가 없다, 유죄는 의심의 여지가 없다, 범인인 것이 분명하다, 범인임이 명백하다,
        범행이 명백하다, 범죄 행각을 밝혀내다, 추악한 민낯, 추악한 범행, 죄가 드러난 셈, 유죄가 확인된 셈, 사실상 유죄,
        사실상 범인, 죗값을 치르게 되다, 철면피,
      ]
      labels: [
        범인, 살인범, 살인자, 살해범, 방화범, 절도범, 강도범, 유괴범, 납치범, 횡령범, 사기범, 사기꾼,
        성폭행범, 성추행범, 강간범, 뺑소니범, 폭행범, 흉악범, 몰카범, 추행범, 성범죄자, 학대범, 협박범, 마약범, 테러범, 범법자,
        범죄자, 도둑, 두목, 소행, 원흉, 범행을 저지르다, 뻔뻔하게, 뻔뻔하게도,
      ]
      proceedings: &proceedings [혐의, 입건, 구속, 체포, 기소, 송치, 검거, 피의자, 용의자, 영장, 압수 수색, 소환, 경찰 조사, 검찰 조사]
      denials: &denials [혐의를 부인, 혐의 부인, 범행을 부인, 전면 부인, 부인하고, 부인했, 결백, 억울, 무죄를 주장, 사실무근, 발뺌, 거짓말, 적 없, 적이 없]
      verdicts: &verdicts [선고받, 선고했, 선고됐, 선고된, 형이 확정, 형을 확정, 유죄가 확정, 확정 판결, 복역, 출소, 현행범, 재심, 미제]
      mentions: [
        '@word-criticism', '@works-of-fiction', 혐의, 의혹, 의심, 것으로, 밝혔, 진술, 추정, 유추, 것이라, 지목, 단정, 여부, 누명, 몰려, 몰린, 몰아,
        몰았, 보고 있, 따르면, 아니, 쫓, 찾, 추적, 도피, 은닉, 행방, 인지, 라면, 가능성, 비난,
        범인을 잡는, 범인을 잡기, 범인을 잡으, 범인 검거, 범인을 특정, 인상착의,
      ]

  - id: charge-as-fact
    question: 1-5-4-b
    name: 사실처럼 쓴 혐의
    check: charge_as_fact
    decisive: true
    params:
      deeds: [
        훔쳤, 훔친, 빼돌, 가로챘, 가로챈, 챙겼, 챙긴, 뜯어, 뜯었, 편취, 횡령, 착복, 갈취, 유용, 탕진, 수수, 받아냈, 받아 챙, 뇌물, 뒷돈,
        금품, 조작, 위조, 꾸몄, 꾸며, 속였, 속인, 부풀, 은폐, 숨겼, 빼냈, 빼낸, 유출, 살해, 죽였, 죽인, 찔렀, 찌른, 때렸, 때린, 폭행,
        휘둘, 학대, 추행, 간음, 강간, 협박, 강요, 감금, 납치, 불을 질렀, 불을 지른, 불을 붙, 투약, 밀수, 밀반입, 저질렀, 저지른,
        범행, 일삼, 가담, 공모, 유기, 허위, 가짜,
      ]
      hedges: [
        혐의, 의혹, 의심, 따르면, 의하면, 조사됐, 조사 결과, 수사 결과, 파악, 알려, 전해, 전했, 추정, 보인다, 보입니다, 보고 있, 판단, 주장,
        진술, 밝혔, 말했, 덧붙, 반박, 설명, 공소, 영장, 고소, 고발, 신고, 기소, 구속, 입건, 송치, 검거, 체포, 붙잡, 넘겨, 부인, 인정, 않았, 없, 여부,
        예정, 방침, 계획, 다는, 라는, 다고, 라고, 수사, 조사,
      ]
      proceedings: *proceedings
      denials: *denials
      verdicts: *verdicts
      admissions: [자백, 시인, 자수, 혐의를 인정, 범행을 인정, 모두 인정, 잘못을 인정]

  - id: deed-revealed
    question: 1-5-4-b
    name: 밝혀졌다고 쓴 혐의
    regex: >-
      (?x)(?:받은|챙긴|빼돌린|가로챈|저지른|(?:횡령|편취|조작|수수|투약|폭행|살해|강요|가담|관여|개입)한)
      \s(?:것으로|사실[이을도])\s(?:드러났|밝혀[졌냈내]|확인됐)
    scope: unquoted
    exceptions: [재판부, 판결, 선고]
    explanation: ‘{match}’라는 대목이 있습니다. 판결 전의 혐의를 사실처럼 썼는지 살펴볼 대목입니다.

  - id: excuse-in-headline
    question: 1-5-2-e
    name: 제목에 올린 가해자의 핑계
    regex: >-
      (?x)(?:안\s?만나|무시(?:해|한|했)|외도|바람\s?(?:피|폈)|헤어지자|이별\s?통보|잔소리|짝사랑|홧김|말대꾸|거부하자)
      (?=.*(?:살해|살인|흉기|찌른|폭행|때[린려]|숨지|방화))
    scope: title
    explanation: 제목에 ‘{match}’라는 말이 있습니다. 가해자의 핑계로 피해자를 탓하는지 살펴볼 대목입니다.

  - id: private-life
    question: 1-5-2-f
    name: 병력과 연애, 가정사
    regex: >-
      (?x)정신과\s?(?:상담|진료|치료)|정신\s?병원에?\s?입원|(?:진료|상담)\s?(?:기록|일지)|이혼한?\s?(?:전력|경력)|사실혼
      |혼외자|혼전\s?임신|(?:전|옛)\s?연인|상간|내연\s?관계|유흥업소에서\s(?:일|근무)|성병
    exceptions: ['@works-of-fiction']
    explanation: ‘{match}’라는 대목이 있습니다. 공익과 무관한 사생활을 들추었는지 살펴볼 대목입니다.
