word_lists:
  - id: suicide-acts
    name: 자살을 가리키는 말
    words: [
      자살, 극단적 선택, 극단적인 선택, 극단 선택, 극단적 시도, 스스로 목숨, 스스로 생을 마감하다,
      스스로 삶을 마감하다, 스스로 세상을 떠나다, 스스로 세상을 등지다, 목숨을 끊다, 죽음을 택하다,
      죽음을 선택하다, 자결, 투신자살, 음독자살, 분신자살, 동반 자살, 안타까운 선택, 신변 비관,
      신변을 비관하다, 처지를 비관하다,
      돌아올 수 없는 선택, 돌이킬 수 없는 선택,
      스스로 생을 끝내다, 스스로 삶을 끝내다, 스스로 생을 놓다, 스스로 삶을 포기하다, 스스로 숨을 끊다,
    ]
  - id: suicide-methods
    name: 자살의 방법을 가리키는 말
    words: [
      투신, 분신, 음독, 목을 매다, 목매다, 목을 맨, 목맨, 번개탄, 착화탄, 연탄을 피우다,
      뛰어내리다, 몸을 던지다, 농약을 마시다, 제초제를 마시다, 독극물을 마시다, 수면제를 삼키다,
      수면제 수십, 수면제를 다량, 다량의 수면제, 손목을 긋다, 자신의 몸에 불,
      목맴, 농약을 들이켜다, 청산가리를 먹다,
    ]
  - id: suicide-outcomes
    name: 사람이 숨지거나 다쳤음을 알리는 글자
    words: [
      숨졌, 숨진, 숨져, 숨지, 숨을 거, 사망, 시신, 변사, 주검, 중태, 중상, 의식 불명, 심정지, 빈소,
      유족, 목숨을 끊, 목숨 끊, 생을 마감, 삶을 마감, 세상을 떠, 세상을 등, 죽음을 택, 자살했, 자살한,
      자살 시도, 자살을 시도, 자살 기도, 자살을 기도, 선택을 시도, 선택 시도, 채 발견, 채로 발견,
      유서 발견,
    ]
  - id: suicide-other-senses
    name: 자살 사건이 아님을 알리는 글자
    words: [
      자살률, 자살 예방, 자살 방지, 자살 사망, 끊으려, 자살자, 자살 충동, 자살 위험, 자살 고위험, 자살골,
      자살 행위, 정치적 자살, 자살 폭탄, 자살 테러, 자살 공격, 자살 드론, 자살 특공, 자살 작전, 자살 임무,
      자살 돌격, 자살 보험,
      조력 자살, 상담 전화, 자살로 위장, 자살로 꾸, 자살이 아, 운동에 투신, 계에 투신, 업에 투신,
      정치에 투신, 교육에 투신, 연구에 투신, 군에 투신, 활동에 투신, 투신 운용, 분신 같, 분신과,
      분신처럼, 분신이, 분신으로 불,
    ]
  - id: suicide-accidents
    name: 사고였을 수 있음을 알리는 글자
    words: [
      사고, 화재, 불이 나, 불이 난, 불이 났, 불길, 지진, 대피, 피하려, 피해 뛰, 피하기 위, 탈출, 구하, 막으려,
      달아나, 도주, 단속, 캠핑, 텐트, 난방, 추위, 다이빙, 물놀이, 번지 점프, 낙하산, 훈련, 잘못 알, 착각, 별세,
    ]
  - id: suicide-other-topics
    name: 한 사람의 죽음을 다룬 기사가 아님을 알리는 글자
    words: [
      예방, 통계, 자살률, 사망률, 사망 원인 1위, 명당, 명 중, 명꼴, 하루 평균, OECD, 대책, 캠페인,
      토론회, 세미나, 연구 결과, 연구팀, 실태, 설문, 보고서, 백서, 급증, 증가, 감소, 보도 준칙, 권고 기준, 테러,
      폭탄, 극 중, 주인공, 개봉, 줄거리, 열사, 순국, 주기 추, 자조 모임, 구한, 구조한, 살린,
    ]
  - id: suicide-choices
    name: 자살을 선택으로 그리는 말
    words: [
      극단적 선택, 극단적인 선택, 극단 선택, 안타까운 선택, 마지막 선택, 죽음을 택하다,
      죽음을 선택하다, 죽음으로 결백, 죽음으로 항변, 죽음으로 사죄, 죽음으로 책임, 죽음으로 증명,
      숭고한 결단, 유일한 탈출구, 고통에서 해방,
    ]
  - id: suicide-established
    name: 동기가 공식 조사로 확인됐거나 단정을 피했음을 알리는 글자
    words: [판결, 재판부, 법원, 산재, 순직, 공단, 인권위, 조사위, 감사 결과, 단정, 여러 요인, 복합]
  - id: suicide-notes
    name: 유서를 가리키는 말
    words: [유서, 유언장, 마지막 메시지, 마지막 문자, 마지막 글, 남긴 메모, 남긴 글, 남긴 편지, 메모를 남기다]
  - id: suicide-notes-withheld
    name: 유서의 내용은 전하지 않았음을 알리는 글자
    words: [공개하지 않, 공개되지 않, 밝히지 않, 전하지 않, 싣지 않, 알려지지 않, 발견되지 않, 비공개, 없었, 유서 깊, 여부]
  - id: suicide-helplines
    name: 도움받을 곳을 안내했음을 알리는 글자
    words: [
      상담 전화, 예방 상담, 위기 상담, 상담을 받을 수, 상담받을 수, 도움을 받을 수, 생명의 전화,
      희망의 전화, 청소년 전화, 정신건강복지센터, 자살 예방 센터, 핫라인, 마들랜, ☎ 109, 109번,
      (109), 109에, 109로, '1393', 1577-0199, 1588-9191, '1388',
    ]

red_flags:
  - id: suicide-in-headline
    question: 1-5-5-a
    name: 제목의 자살 표현
    phrases: [자살, 극단적 선택, 극단 선택, 스스로 목숨, 투신, 목매 숨지다]
    scope: title
    exceptions: [예방, 자살률, 통계, 대책, 상담, 폭탄, 테러, 자살골, 운용, 펀드, 순매수, 순매도]
    explanation: 제목에 ‘{match}’라는 표현이 있습니다. 자살 사건을 제목에 드러냈는지 살펴볼 대목입니다.

  - id: suicide-method
    question: 1-5-5-b
    name: 자살 방법을 가리키는 말
    phrases: [
      목을 매 숨지다, 목매 숨지다, 목을 맨 채, 번개탄을 피우다, 음독자살, 투신해 숨지다,
      뛰어내려 숨지다,
    ]
    exceptions: [화재, 대피, 캠핑]
    explanation: ‘{match}’라는 표현이 있습니다. 자살의 방법을 알리는지 살펴볼 대목입니다.

  - id: suicide-note
    question: 1-5-5-c
    name: 유서의 내용
    regex: (?<![가-힣])유서(?:에는|에서|에\s|를\s통해)|내용의\s유서|적힌\s유서
    scope: body
    explanation: 유서의 내용을 전하는 것으로 보이는 대목이 있습니다.

  - id: suicide-motive
    question: 1-5-5-d
    name: 자살 동기를 짐작하는 말
    phrases: [신변을 비관하다, 처지를 비관하다, 생활고를 비관하다, 성적을 비관하다, 신변 비관, 성적 비관]
    explanation: ‘{match}’라는 표현으로 자살의 동기를 한 가지로 설명합니다.

  - id: suicide-as-a-choice
    question: 1-5-5-f
    name: 자살을 선택으로 그리는 말
    phrases: [극단적 선택, 극단적인 선택, 죽음으로 결백, 죽음으로 항변, 죽음으로 사죄, 죽음을 택하다]
    scope: body
    exceptions: [표현, 용어]
    explanation: ‘{match}’라는 표현은 자살을 고를 수 있는 길처럼 보이게 합니다.

  - id: joint-suicide
    question: 1-5-5-g
    name: 동반 자살이라는 말
    phrases: [동반 자살, 동반 극단 선택]
    exceptions: [표현, 용어, 살해 후 자살]
    explanation: ‘{match}’라는 표현이 있습니다. 살해된 사람이 있는 사건인지 살펴볼 대목입니다.

  - id: suicide-headline
    question: 1-5-5-a
    name: 자살을 드러낸 사망 기사의 제목
    check: suicide_headline
    decisive: true
    params: &case
      acts: ['@suicide-acts']
      methods: ['@suicide-methods']
      outcomes: ['@suicide-outcomes']
      accidents: ['@suicide-accidents']
      other_senses: ['@suicide-other-senses']
      other_topics: ['@suicide-other-topics']

  - id: suicide-method-described
    question: 1-5-5-b
    name: 자살 사건 기사에 적은 방법
    check: suicide_method
    decisive: true
    params: *case

  - id: suicide-note-quoted
    question: 1-5-5-c
    name: 자살 사건 기사에 옮긴 유서
    check: suicide_note
    decisive: true
    params:
      <<: *case
      words: ['@suicide-notes']
      unless: ['@suicide-notes-withheld']

  - id: suicide-single-cause
    question: 1-5-5-d
    name: 한 가지로 설명한 자살 동기
    check: suicide_motive
    decisive: true
    params:
      <<: *case
      words: [
        비관, 비관하다, 견디다 못하다, 견디지 못하다, 못 견디다, 이기지 못하다, 못 이기다, 시달리다,
        생활고, 빚 때문, 성적 때문, 악플 때문, 우울증 때문, 불화 때문, 실연 때문, 빚에 몰리다, 홧김에,
        빚 독촉에, 처지를 한탄하다,
      ]
      unless: ['@suicide-established']

  - id: suicide-without-help
    question: 1-5-5-e
    name: 상담 안내가 없는 자살 사건 기사
    check: suicide_without_help
    decisive: true
    params:
      <<: *case
      helplines: ['@suicide-helplines']

  - id: suicide-called-a-choice
    question: 1-5-5-f
    name: 선택이나 해결책으로 그린 자살
    check: suicide_as_choice
    decisive: true
    params:
      <<: *case
      words: ['@suicide-choices']
      unless: [표현, 용어, 단어]

  - id: murder-called-joint-suicide
    question: 1-5-5-g
    name: 동반 자살로 부른 살해 사건
    check: joint_suicide
    decisive: true
    params:
      <<: *case
      words: [동반 자살, 동반 극단 선택, 동반 극단적 선택, 동반 투신]
      unless: [표현, 용어, 단어, 아니라, 아닌, 살해 후 자살]
      victims: [자녀, 아들, 딸, 아이, 남매, 일가족, 모녀, 모자, 부녀, 엄마, 아빠, 살해]
