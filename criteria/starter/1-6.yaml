id: 1-6
name: 전문성과 심층성
criteria:
  - id: 1-6-1
    name: 기사의 심층성 부족
    name_en: Lack of depth
    severity: minor
    definition: 사안을 이해하는 데 꼭 필요한 배경과 맥락을 빼고 조각난 사실만 전하는 것입니다.
    why_it_matters: 무슨 일이 있었는지만 알고 왜 그런지를 모르면 독자는 그 일을 판단할 수 없습니다.
    advice: 이 소식을 처음 접하는 독자를 떠올리고, 어쩌다 여기까지 왔고 무엇이 달라지는지를 한 문단이라도 보태 주십시오.
    classroom_question: 기사를 다 읽고도 풀리지 않는 물음은 무엇이고, 그 답은 누구에게 물어야 합니까?
    provisions:
      - {id: newspaper_ethics_practice_3, genre: news}
      - {id: journalism_ethics_charter_1}
      - {id: newspaper_ethics_practice_9, genre: opinion}
      - {id: newspaper_ethics_practice_1_3}
      - {id: disaster_reporting_guideline_14}
      - {id: election_poll_guideline_22_1}
    questions:
      - id: 1-6-1-a
        label: 맥락이 빠진 단편 보도
        text: 무슨 일인지 바르게 이해하는 데 꼭 필요한 경위나 배경을 빼놓았습니까?
        exclusions: 속보·단신·사진 기사, 단순 공지, 배경을 짧게라도 설명한 기사.
        weight: 0.45
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_1}
      - id: 1-6-1-b
        label: 쟁점 없이 중계한 공방
        text: 정책이나 법안의 내용은 설명하지 않고 그것을 둘러싼 말싸움만 옮겼습니까?
        exclusions: 속보, 발언록, 쟁점을 짧게라도 설명한 기사.
        weight: 0.30
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_1}
      - id: 1-6-1-c
        label: 구조적 원인을 빼놓은 기획 보도
        text: 되풀이되는 사고나 사회 문제를 기획으로 다루면서 이미 드러난 제도적 원인을 빼놓았습니까?
        exclusions: 사건 직후의 보도, 연속 보도의 다른 편에서 원인을 다룬 경우.
        weight: 0.25
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: newspaper_ethics_practice_1_3}

  - id: 1-6-2
    name: 전문성 부족
    name_en: Lack of expertise
    severity: minor
    definition: 개념과 수치를 틀리게 쓰거나 풀어 주지 않고, 전문가의 말과 연구를 따져 보지 않은 채 전하는 것입니다.
    why_it_matters: 법률과 의학, 경제 기사는 독자의 결정으로 이어지므로 작은 오류도 실제 손해가 됩니다.
    advice: >-
      스스로 설명할 수 없는 용어는 그대로 쓰지 마십시오. 이해관계가 없는 다른 전문가에게 한 번 더 묻고
      연구의 한계도 적어 주십시오.
    classroom_question: 기사에 나온 전문가는 바로 이 분야의 전문가입니까? 다른 전문가도 같은 말을 하겠습니까?
    provisions:
      - {id: newspaper_ethics_practice_3, genre: news}
      - {id: journalism_ethics_charter_1}
      - {id: newspaper_ethics_practice_9, genre: opinion}
      - {id: newspaper_ethics_code_7}
      - {id: disaster_reporting_guideline_12}
      - {id: epidemic_reporting_guideline_1_c}
      - {id: epidemic_reporting_guideline_4_b}
      - {id: internet_newspaper_review_rules_3_1}
    questions:
      - id: 1-6-2-a
        label: 전문 개념의 오류
        text: 법률·의학·경제·과학의 개념이나 용어를 명백히 틀리게 써서 사실을 잘못 전했습니까?
        exclusions: 뜻을 해치지 않는 쉬운 풀이, 학설이 갈리는 문제, 단순한 오탈자.
        weight: 0.30
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_1}
      - id: 1-6-2-b
        label: 풀이 없는 전문 용어
        text: 기사를 이해하는 데 꼭 필요한 낯선 전문 용어나 약어를 풀이 없이 썼습니까?
        exclusions: 널리 쓰이는 용어, 한 번이라도 풀어 쓴 경우, 전문 독자를 위한 기사.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_1}
      - id: 1-6-2-c
        label: 전문가 한 명에게 기댄 결론
        text: 논란이 있는 전문적 판단을 전문가 한 명의 말만으로 정설처럼 전했습니까?
        exclusions: 개인의 견해임이 분명한 인터뷰·기고, 확립된 지식의 설명.
        weight: 0.20
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_1}
      - id: 1-6-2-d
        label: 입증된 것처럼 전한 초기 연구
        text: 동물 실험이나 소규모·중간 단계 연구를 사람에게 효과가 입증된 것처럼 전했습니까?
        exclusions: 연구의 단계와 한계를 밝힌 경우, 임상 시험을 마치고 허가된 내용.
        weight: 0.20
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_1}
      - id: 1-6-2-e
        label: 앞뒤가 맞지 않는 기사
        text: 같은 사실의 수치나 날짜, 인물을 본문 안에서 서로 다르게 적어 어느 쪽이 맞는지 알 수 없게 했습니까?
        exclusions: 어림한 수치, 기준이나 시점이 다른 수치, 엇갈린 주장의 소개, 뜻을 알 수 있는 오탈자.
        weight: 0.20
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_1}

  - id: 1-6-3
    name: 현장성 부족
    name_en: Reporting from the desk
    severity: minor
    definition: 현장을 확인하지 않고 직접 본 것처럼 쓰거나, 가 보아야 알 수 있는 일을 책상에서 단정하는 것입니다.
    why_it_matters: 독자는 생생한 묘사를 기자가 직접 보았다는 뜻으로 받아들입니다.
    advice: 가 보지 못했다면 영상이나 전화로 취재했다고 밝혀 주십시오. 현장의 사정은 그곳에 있는 사람에게 확인해 주십시오.
    classroom_question: 이 기사에서 현장에 가야만 쓸 수 있는 문장은 어느 것입니까?
    provisions:
      - {id: newspaper_ethics_practice_3, genre: news}
      - {id: journalism_ethics_charter_1}
      - {id: journalism_ethics_charter_2}
      - {id: kja_practice_2_1}
    questions:
      - id: 1-6-3-a
        label: 가 보지 않고 쓴 현장 묘사
        text: 현장에 가지 않고도 직접 보고 들은 것처럼 장면을 묘사했습니까?
        exclusions: 영상이나 목격자, 공동 취재단을 통해 알게 된 내용임을 밝힌 경우.
        weight: 0.60
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_2}
      - id: 1-6-3-b
        label: 확인 없이 단정한 현장 분위기
        text: 직접 본 장면이나 만난 사람을 하나도 제시하지 않고 현장의 분위기를 단정했습니까?
        exclusions: 당국의 발표나 조사 결과를 출처와 함께 전한 경우, 속보.
        weight: 0.40
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_1}
