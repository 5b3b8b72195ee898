red_flags:
  - id: undisclosed-poll
    question: 1-1-5-a
    name: 조사 개요가 없는 여론조사 기사
    check: undisclosed_poll
    decisive: true
    params:
      <<: &poll
        polls: [
          여론조사, 여론 조사, 설문, 지지율, 지지도, 응답자, 인식 조사, 인식조사, 적합도,
          선호도, 호감도, 국정 수행, 국정수행, 가상 대결, 양자 대결, 양자대결, 응답률,
          찬성한다는 조사, 반대한다는 조사, 지지한다는 조사,
        ]
        answers: [지지, 응답, 답했, 답한, 찬성, 반대, 평가, 적합, 선호, 꼽, 얻, 기록, 나타났, 집계, 조사됐, 앞서, 앞섰]
        elections: [
          후보, 선거, 정당 지지, 정당지지, 당 지지, 힘 지지, 가상 대결, 가상대결, 양자 대결, 양자대결, 적합도, 차기,
          양당, 출마,
        ]
        abroad: [
          미국, 일본, 영국, 프랑스, 독일, 중국, 대만, 러시아, 유럽, 트럼프, 현지시간, 현지 시간,
          현지시각, 외신, 내각, 태국, 로이터, CNN, 美, 日, 英,
        ]
        pollsters: [리서치, 갤럽, 리얼미터, 연구소, 연구원, 전국지표조사, NBS, KSOI, 엠브레인, 입소스, 씨앤아이, 메타보이스, 케이스탯, 의뢰]
        methods: [전화, ARS, 자동응답, 자동 응답, 면접, 온라인, 모바일, 웹, 패널, 가상번호, 방식으로, 인터뷰, 대면]
        pointers: [여론조사심의위, 여론조사 심의위, 여론조사공정심의위, 여심위, 선관위 홈페이지, nesdc]
      min_missing: 3

  - id: undisclosed-poll-citation
    question: 1-1-5-b
    name: 표기 사항이 없는 선거 여론조사 인용
    check: undisclosed_citation
    decisive: true
    params:
      <<: *poll
      min_missing: 2

  - id: lead-within-margin
    question: 1-1-5-c
    name: 오차범위 안의 우열
    check: lead_within_margin
    decisive: true
    params:
      leads: [
        앞서다, 앞서, 앞지르다, 앞질러, 제치다, 누르다, 따돌리다, 꺾다, 이기다, 우세, 우위, 선두,
        1위, 역전, 독주, 리드, 승기, 뒤지다, 뒤처지다, 추월, 대세를 굳히다, 판정승, 완승, 압승,
        밀리다, 열세, 뒤집다, 골든크로스, 데드크로스, 굳히기, 1강, 치고 나가다,
        2위로 밀어내다, 정상에 오르다, 정상을 차지하다, 당선 유력, 당선이 유력, 판세가 기울다, 승세, 수위를 차지하다,
      ]
      # 오르다 alone won't do: 선두에 올랐다 ranks, and compares with no earlier poll.
      changes: [
        지난 조사, 직전 조사, 이전 조사, 전주, 지난주보다, 지난달보다, 전월, 상승, 하락, 내리다,
        떨어지다, '%에서', '%로 오르다', '%까지 오르다', '%p 오르다', 포인트 오르다, 보다 오르다,
        소폭 오르다, 크게 오르다, 지지율이 오르다, 지지도가 오르다,
      ]
      subgroups: [권역, 지역별, 연령별, 연령대별, 세대별, 계층별, 직업별, 성향별, 선거구별]
      common: [
        후보, 조사, 여론, 선거, 결과, 지지, 지지율, 지지도, 적합도, 의원, 시장, 응답, 응답자, 가상,
        양자, 대결, 단독,
      ]

  - id: change-within-margin
    question: 1-1-5-c
    name: 오차범위 안의 오르내림
    check: change_within_margin
    decisive: true
    params:
      polls: [지지율, 지지도, 여론조사, 여론 조사, 긍정 평가, 긍정평가, 적합도, 선호도, 찬성, 여론, 민심, 인기, 평가]
      rises: [
        상승, 반등, 급등, 껑충, 올라, 올랐, 오른, 오름세, 회복, 치솟, 뛰어, 뛰었, 약진, 훌쩍, 쑥, 탄력, 날개,
        ↑,
      ]
      falls: [
        하락, 급락, 추락, 폭락, 떨어, 내려, 내렸, 내린, 내림세, 내리막, 하향, 뚝, 곤두박질, 꺾여, 꺾였, 꺾인,
        빠져, 빠졌, 주저앉, 미끄, 떠난, 돌아서, 돌아선, 붕괴, 무너, 이탈, 등 돌, ↓,
      ]
      steady: [오차, 보합, 횡보, 제자리, 변화 없, 변동 없, 비슷]

  - id: small-subsample
    question: 1-1-5-d
    name: 작은 하위 표본의 해석
    check: small_subsample
    decisive: true
    params:
      min_size: 100
      groups: [0대, 세, 층, 남성, 여성, 응답자, 지역, 권, 보수, 진보, 중도, 표본, 유권자, 청년, 학생, 거주]
      readings: [
        앞서다, 앞지르다, 우세, 우위, 압도적, 뚜렷하다, 두드러지다, 높다, 많다, 달하다, 이르다, 급등,
        급락, 돌아서다, 등을 돌리다, 쏠리다, 몰표, 특히, 무려, 민심,
      ]
      caveats: &small-sample-caveats [
        표본이 작다, 표본이 적다, 표본이 너무 작다, 표본 수가 적다, 사례 수가 적다, 응답자가 적다,
        해석에 주의, 해석에 유의, 참고용, 오차가 크다, 오차가 커지다, 일반화, 단정하기 어렵다, 한계,
      ]

  - id: unsized-subsample
    question: 1-1-5-d
    name: 크기를 모르는 하위 표본의 해석
    check: unsized_subsample
    decisive: true
    params:
      polls: [여론조사, 여론 조사, 지지율, 지지도, 적합도]
      readings: [
        앞서다, 앞지르다, 우세, 우위, 강세, 압도적, 뚜렷하다, 두드러지다, 급등, 급락, 하락폭, 상승폭, 돌아서다,
        등을 돌리다, 쏠리다, 몰표, 특히, 무려, 1위, 선두, 눈길, 이탈, 결집, 하락, 상승,
      ]
      caveats: *small-sample-caveats

  - id: percent-for-points
    question: 1-1-5-e
    name: 퍼센트로 적은 비율의 차이
    check: percent_for_points
    decisive: true
    params:
      rates: [율, 률, 비중, 금리, 지지, 응답, 평가, 찬성]

  - id: self-selected-sample
    question: 1-1-5-g
    name: 자발적 참여 조사의 일반화
    check: self_selected_sample
    decisive: true
    params:
      ballots: [투표, 설문]
      venues: [
        온라인, 인터넷, 커뮤니티, 유튜브, 누리꾼, 네티즌, SNS, 홈페이지, 누리집, 독자, 스티커, 댓글,
        인스타그램, 페이스북, 포털, 앱, 애플리케이션, 사이트, 게시판, 카페, 채널, 구독자, 시청자, 청취자, 방문자, 이용자,
      ]
      open_votes: [
        커뮤니티 설문, 홈페이지 설문, 홈페이지 방문자, 커뮤니티 회원, 카페 회원, 채널 구독자,
        자발적으로 참여, 누구나 참여, 중복 투표, 중복 참여, 투표 기능,
      ]
      everyone: [국민, 시민, 도민, 군민, 구민, 주민, 유권자, 한국인, 직장인, 학부모, 청년, 소비자]
      verdicts: [
        민심, 국민 여론, 시민 여론, 국민의 뜻, 시민의 뜻, 압도적 여론, 여론이 확인되다,
        국민적 합의, 국민적 공감대, 국민적 요구, 대세 여론,
      ]
      caveats: [
        대표성, 대표하지, 일반화, 과학적, 한계, 표본오차, 무작위, 참고용, 여론조사가 아니다,
        보기 어렵다, 보기는 어렵다, 경선, 당원,
      ]

  - id: self-selected-poll
    question: 1-1-5-g
    name: 자발적으로 참여한 투표
    phrases: [온라인 투표 결과, 인터넷 투표 결과, 커뮤니티 투표, 유튜브 투표, 누리꾼 투표, 네티즌 투표]
    scope: body
    explanation: ‘{match}’라는 표현이 있습니다. 참여자의 의견을 전체의 의견처럼 전했는지 살펴볼 대목입니다.
