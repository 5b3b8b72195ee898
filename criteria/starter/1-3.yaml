id: 1-3
name: 균형성과 공정성
criteria:
  - id: 1-3-1
    name: 관점 다양성 부족
    name_en: Missing perspectives
    severity: major
    definition: 의견이 갈리는 사안에서 한쪽의 말만 싣거나 꼭 들어야 할 당사자를 빼놓는 것입니다.
    why_it_matters: 한쪽 이야기만 들은 독자는 다른 쪽이 있다는 것조차 모른 채 결론을 내리게 됩니다.
    advice: 이 일로 이익을 보는 사람과 손해를 보는 사람을 먼저 적어 보고, 각자의 가장 설득력 있는 논거를 실어 주십시오.
    classroom_question: 이 기사에서 말할 기회를 얻은 사람은 누구이고, 얻지 못한 사람은 누구입니까?
    provisions:
      - {id: newspaper_ethics_practice_3_2}
      - {id: newspaper_ethics_practice_3_3, genre: news}
      - {id: newspaper_ethics_practice_9, genre: opinion}
      - {id: journalism_ethics_charter_4}
      - {id: kja_practice_2_2}
      - {id: human_rights_reporting_guideline_1_2_b}
      - {id: internet_newspaper_review_rules_4_1}
    questions:
      - id: 1-3-1-a
        label: 한쪽 주장만 실은 쟁점 보도
        text: 찬반이 맞서는 쟁점을 다루면서 한쪽의 주장과 논거만 실었습니까?
        exclusions: 인터뷰, 회견·발표를 전한 단신, 논지를 펴는 의견 글, 이미 사실로 판명된 사안.
        weight: 0.35
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_2, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}
      - id: 1-3-1-b
        label: 핵심 이해 당사자의 목소리 누락
        text: 정책이나 분쟁을 깊이 다루면서 그 영향을 직접 받는 사람들의 입장을 빼놓았습니까?
        exclusions: 속보·단신, 접촉하려 한 노력을 밝힌 경우, 연속 보도에서 따로 다룬다고 알린 경우.
        weight: 0.30
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_2}
          - {id: journalism_ethics_charter_4}
      - id: 1-3-1-c
        label: 한쪽에 치우친 전문가 구성
        text: 전문가 사이에도 견해가 갈리는 문제에서 같은 입장의 전문가만 골라 인용했습니까?
        exclusions: 학계의 합의가 있는 사안, 다른 견해가 있음을 함께 소개한 경우.
        weight: 0.15
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_2}
          - {id: journalism_ethics_charter_4}
      - id: 1-3-1-d
        label: 받아쓰기만 한 정치 공세
        text: 정당이나 정치인이 상대를 공격한 말을 검증도 상대의 입장도 없이 받아써 기사를 채웠습니까?
        exclusions: 양쪽의 공방을 함께 전한 기사, 정책 비판, 인터뷰, 발언을 한두 문장으로 알린 속보.
        weight: 0.20
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_2}
          - {id: newspaper_ethics_practice_3_3, genre: news}
          - {id: internet_newspaper_review_rules_4_1}

  - id: 1-3-2
    name: 편향적 보도
    name_en: Slanted reporting
    severity: major
    definition: 특정 진영이나 미리 정한 결론에 유리하도록 사실을 고르고 무게를 달리해 전하는 것입니다.
    why_it_matters: 문장 하나하나가 사실이어도 한쪽에 유리한 것만 고르면 독자는 실상을 잘못 알게 됩니다.
    advice: 등장하는 정당이나 인물을 반대편으로 바꿔도 똑같이 쓸지 자문해 보십시오. 결론에 불리한 사실도 함께 실어 주십시오.
    classroom_question: 기사 속 두 편의 이름을 맞바꿔 읽어 보면 어색해지는 대목은 어디입니까?
    provisions:
      - {id: newspaper_ethics_practice_3_2}
      - {id: newspaper_ethics_practice_3_1, genre: news}
      - {id: newspaper_ethics_practice_9, genre: opinion}
      - {id: journalism_ethics_charter_4}
      - {id: newspaper_ethics_code_4}
      - {id: human_rights_reporting_guideline_1_2_a}
      - {id: election_poll_guideline_5_2}
      - {id: internet_newspaper_ethics_code_2}
    questions:
      - id: 1-3-2-a
        label: 특정 정파를 편든 서술
        text: 보도 기사에서 한 정파는 감싸고 맞선 정파는 깎아내리는 이중 잣대로 서술했습니까?
        exclusions: 사실에 근거한 검증과 비판, 발언자를 밝힌 인용, 사설·칼럼의 정치적 입장.
        weight: 0.30
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_1, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}
      - id: 1-3-2-b
        label: 결론에 맞춰 고른 사실
        text: 독자의 판단을 바꿀 만한 사실을 한쪽에 불리하다는 이유로 빼놓았습니까?
        exclusions: 보도할 때 알 수 없었던 사실, 결론에 영향이 없는 세부 내용.
        weight: 0.25
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_2}
          - {id: journalism_ethics_charter_4}
      - id: 1-3-2-c
        label: 몇몇 사례의 일반화
        text: 한두 사람의 사례를 집단 전체의 모습이나 사회적 추세로 단정했습니까?
        exclusions: 통계나 조사로 뒷받침한 사례, 일부의 일이라고 밝힌 경우.
        weight: 0.20
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_1}
      - id: 1-3-2-d
        label: 근거의 차이를 가린 기계적 균형
        text: 이미 거짓으로 판명된 주장을 확인된 사실과 대등한 견해처럼 나란히 실었습니까?
        exclusions: 가치 판단이 갈리는 쟁점, 진위가 가려지지 않은 사안, 틀린 주장임을 밝힌 경우.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_4}
      - id: 1-3-2-e
        label: 기자가 붙인 딱지
        text: 보도 기사에서 사람이나 단체에 ‘귀족 노조’, ‘친일 인사’ 같은 딱지를 근거 없이 기자의 말로 붙였습니까?
        exclusions: 발언자를 밝힌 인용, 당사자도 쓰는 이름, 통용되는 계파·성향 구분, 의견 글.
        weight: 0.15
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_3_1, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}
          - {id: newspaper_ethics_practice_10_1}

  - id: 1-3-3
    name: 인과관계 왜곡
    name_en: Distorted causation
    severity: major
    definition: 근거 없이 두 일을 원인과 결과로 묶거나, 원인을 지나치게 단순하게 또는 거꾸로 설명하는 것입니다.
    why_it_matters: 원인을 잘못 짚으면 엉뚱한 사람이 비난받고 대책도 빗나갑니다.
    advice: ‘때문에’라고 쓰기 전에 다른 설명은 없는지 확인해 주십시오. 밝혀지지 않았다면 아직 모른다고 쓰는 것이 정확합니다.
    classroom_question: 기사가 지목한 원인 말고도 같은 결과를 낳을 수 있는 사정을 세 가지 들 수 있습니까?
    provisions:
      - {id: newspaper_ethics_practice_3, genre: news}
      - {id: journalism_ethics_charter_1}
      - {id: newspaper_ethics_practice_9, genre: opinion}
      - {id: newspaper_ethics_code_4}
    questions:
      - id: 1-3-3-a
        label: 근거 없이 단정한 인과관계
        text: 두 일이 잇따라 또는 함께 일어났다는 것만으로 하나를 다른 하나의 원인이라고 단정했습니까?
        exclusions: 조사나 연구로 밝혀진 원인, 가능성일 뿐이라고 밝힌 경우, 통상적인 시황 설명.
        weight: 0.45
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}
      - id: 1-3-3-b
        label: 한 가지로 좁힌 원인
        text: 여러 요인이 얽힌 사회·경제 현상을 근거 없이 한 가지 탓으로 돌렸습니까?
        exclusions: 여러 요인 가운데 하나라고 밝힌 경우, 주된 원인임을 자료로 보인 경우.
        weight: 0.35
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}
      - id: 1-3-3-c
        label: 뒤바뀐 원인과 결과
        text: 기사에 나온 시점이나 자료로 보아 결과인 일을 원인이라고 설명했습니까?
        exclusions: 서로 영향을 주고받는다고 설명한 경우, 선후를 기사만으로 알 수 없는 경우.
        weight: 0.20
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}

  - id: 1-3-4
    name: 갈등 조장 프레이밍
    name_en: Divisive framing
    severity: major
    definition: 사안을 편 가르기와 승패의 구도로 그려 집단 사이의 대립을 실제보다 키우는 것입니다.
    why_it_matters: 싸움으로만 그려진 문제에서는 타협할 여지도, 함께 풀어야 할 원인도 보이지 않습니다.
    advice: 누가 이기느냐보다 무엇이 쟁점인지를 써 주십시오. 같은 집단 안의 다른 목소리와 양쪽이 동의하는 대목도 찾아 주십시오.
    classroom_question: 이 기사가 맞세운 두 집단은 정말 서로의 적입니까? 양쪽이 함께 바라는 것은 무엇입니까?
    provisions:
      - {id: newspaper_ethics_practice_1_4}
      - {id: journalism_ethics_charter_6}
      - {id: kja_ethics_9}
      - {id: kja_practice_2_11}
      - {id: human_rights_reporting_guideline_1_2_c}
      - {id: unification_reporting_guideline_1}
    questions:
      - id: 1-3-4-a
        label: 집단을 맞세우는 편 가르기
        text: 세대·성별·지역·계층·종교 집단을 한 덩어리로 묶어 서로 적대하는 관계로 그렸습니까?
        exclusions: 실제 갈등을 당사자의 말과 자료로 전한 경우, 집단별 차이를 보인 통계.
        weight: 0.45
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_1_4}
          - {id: journalism_ethics_charter_6}
      - id: 1-3-4-b
        label: 뺏고 뺏기는 구도로 그린 쟁점
        text: 한 집단이 얻는 만큼 다른 집단이 빼앗긴다고 근거 없이 몰아갔습니까?
        exclusions: 비용과 혜택의 배분을 자료로 분석한 경우, 발언자를 밝힌 주장.
        weight: 0.30
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_1_4}
          - {id: journalism_ethics_charter_6}
      - id: 1-3-4-c
        label: 대립을 키우는 전쟁 비유
        text: 정치·사회의 의견 차이를 전쟁이나 살육에 거듭 빗대어 적대감을 키웠습니까?
        exclusions: 실제 전쟁과 스포츠 보도, 인용한 발언, ‘공방’처럼 굳어진 말.
        weight: 0.25
        needs: text
        reads: body
        provisions:
          - {id: journalism_ethics_charter_6}

  - id: 1-3-5
    name: 보도 회피와 물타기
    name_en: Dodging and diluting
    severity: major
    definition: 마땅히 다룰 문제를 외면하거나, 곁가지와 다른 사안을 앞세워 본질을 흐리는 것입니다.
    why_it_matters: 언론이 말하지 않거나 말머리를 돌리면 책임져야 할 사람이 질문을 받지 않게 됩니다.
    advice: 독자가 이 사안에서 가장 알아야 할 것을 한 문장으로 적고, 기사가 그 물음에 답하는지 살펴 주십시오.
    classroom_question: 이 사건에서 가장 중요한 물음은 무엇이고, 기사는 그 물음에 몇 문장을 썼습니까?
    provisions:
      - {id: newspaper_ethics_practice_1_3}
      - {id: journalism_ethics_charter_4}
      - {id: newspaper_ethics_practice_3, genre: news}
      - {id: journalism_ethics_charter_1}
      - {id: newspaper_ethics_code_2}
    questions:
      - id: 1-3-5-a
        label: 본질을 비켜 간 보도
        text: 중대한 의혹을 다루면서 그 내용은 제쳐 두고 제보자의 사람됨이나 옷차림 같은 곁가지에 매달렸습니까?
        exclusions: 근거를 들어 제보의 신빙성을 따진 경우, 본질을 함께 다룬 기사.
        weight: 0.35
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_1_3}
          - {id: journalism_ethics_charter_4}
      - id: 1-3-5-b
        label: 다른 사안을 끌어온 물타기
        text: 한쪽의 잘못을 다루면서 관련 없는 상대편의 일을 끌어와 책임을 흐렸습니까?
        exclusions: 같은 기준으로 선례를 견준 경우, 당사자의 반박을 인용한 경우.
        weight: 0.35
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_2}
          - {id: journalism_ethics_charter_4}
      - id: 1-3-5-c
        label: 중요 사안의 보도 회피
        text: 공적으로 중요한 사안을 특정 세력에 불리하다는 이유로 다루지 않거나 눈에 띄게 줄였습니까?
        exclusions: 매체의 취재 분야가 아닌 사안, 확인이 끝나지 않아 미룬 보도.
        weight: 0.30
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_1_3}
