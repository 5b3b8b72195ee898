id: 1-2
name: 투명성과 책임성
criteria:
  - id: 1-2-1
    name: 취재원 투명성 결여
    name_en: Opaque sourcing
    severity: major
    definition: 취재원을 필요 이상으로 감추어 독자가 그 말을 믿어도 될지 가늠할 수 없게 하는 것입니다.
    why_it_matters: 누가 한 말인지 모르면 그가 사정을 알 만한 사람인지, 이해관계는 없는지 따져 볼 수 없습니다.
    advice: >-
      실명을 원칙으로 삼아 주십시오. 가려야 한다면 그 이유와 소속, 지위를 밝히고, 남을 공격하는 말에는
      익명을 허락하지 마십시오.
    classroom_question: 이 기사의 관계자는 왜 이름을 밝히지 않았겠습니까? 이름을 걸었어도 같은 말을 했겠습니까?
    provisions:
      - {id: newspaper_ethics_practice_5_2, genre: news}
      - {id: newspaper_ethics_practice_5_3}
      - {id: newspaper_ethics_practice_5, genre: news}
      - {id: journalism_ethics_charter_2}
      - {id: disaster_reporting_guideline_13}
      - {id: internet_newspaper_review_rules_3_2_2}
    questions:
      - id: 1-2-1-a
        label: 정체를 알 수 없는 취재원
        text: 기사의 핵심 정보를 소속도 지위도 알 수 없는 관계자나 소식통의 말로 전했습니까?
        exclusions: 소속 기관을 밝힌 담당자의 설명, 보호가 필요한 피해자·제보자, 곁가지 논평.
        weight: 0.30
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_5_2, genre: news}
          - {id: journalism_ethics_charter_2}
      - id: 1-2-1-b
        label: 익명으로 실은 제3자 비난
        text: 익명 취재원의 입을 빌려 특정인이나 단체를 깎아내리는 평가나 비난을 실었습니까?
        exclusions: 증거로 뒷받침한 내부 고발, 피해자의 증언, 사람을 겨냥하지 않은 정책 평가.
        weight: 0.40
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_5_3}
      - id: 1-2-1-c
        label: 이유를 밝히지 않은 익명 처리
        text: 주요 취재원을 모두 익명으로 처리하고도 이름을 가린 까닭을 알 수 없게 썼습니까?
        exclusions: 피해자·미성년자처럼 보호할 이유가 분명한 경우, 기관의 공식 답변, 사건 기사의 당사자.
        weight: 0.20
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_5_2, genre: news}
          - {id: journalism_ethics_charter_2}
      - id: 1-2-1-d
        label: 실재하지 않는 취재원
        text: 없는 취재원을 지어내거나 한 사람의 말을 여러 사람의 말처럼 꾸몄습니까?
        exclusions: 실제 인물을 가명으로 쓰고 그 사실을 알린 경우, 가상의 사례임을 밝힌 경우.
        weight: 0.10
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_5, genre: news}
          - {id: kja_ethics_4}

  - id: 1-2-2
    name: 책임 회피 표현
    name_en: Evasive attribution
    severity: minor
    definition: 말한 사람이 없는 피동 표현이나 막연한 집단을 내세워 누구의 정보이고 판단인지 흐리는 것입니다.
    why_it_matters: 주어가 없는 문장은 틀려도 책임질 사람이 없고, 기자의 생각도 여론처럼 보이게 합니다.
    advice: 누가 알렸고 누가 지적했는지 주어를 넣어 다시 써 보십시오. 넣을 주어가 없다면 더 취재하거나 그 문장을 빼 주십시오.
    classroom_question: ‘지적이 나온다’로 끝나는 문장에 주어를 넣어 본다면 기사 안에서 그 사람을 찾을 수 있습니까?
    provisions:
      - {id: newspaper_ethics_practice_5, genre: news}
      - {id: newspaper_ethics_practice_3_4}
      - {id: journalism_ethics_charter_2}
      - {id: newspaper_ethics_practice_3_1, genre: news}
      - {id: newspaper_ethics_practice_9, genre: opinion}
      - {id: internet_newspaper_review_rules_3_2_2}
      - {id: internet_newspaper_review_rules_3_3}
    questions:
      - id: 1-2-2-a
        label: 출처 없이 되풀이한 전언 표현
        text: 주요 사실을 출처 없이 ‘알려졌다’, ‘전해졌다’ 같은 피동 표현으로 거듭 전했습니까?
        exclusions: 앞뒤 문장에 출처가 있는 경우, 곁가지 정보에 한두 번 쓴 경우, 널리 알려진 사실.
        weight: 0.35
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_5, genre: news}
          - {id: newspaper_ethics_practice_3_4}
      - id: 1-2-2-b
        label: 말한 사람이 없는 비판과 평가
        text: 말한 사람을 끝내 밝히지 않은 채 ‘지적이 나온다’, ‘논란이 일고 있다’는 식으로 비판을 실었습니까?
        exclusions: 기사 안에 해당 발언이나 성명, 자료가 나오는 경우.
        weight: 0.40
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_5, genre: news}
          - {id: journalism_ethics_charter_2}
      - id: 1-2-2-c
        label: 막연한 집단을 내세운 주장
        text: ‘전문가들’, ‘일각’, ‘업계’ 같은 막연한 집단의 견해를 기사의 주된 논거로 삼았습니까?
        exclusions: 그에 속한 사람이나 단체의 말을 구체적으로 인용한 경우, 조사로 확인된 견해.
        weight: 0.25
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_5, genre: news}
          - {id: journalism_ethics_charter_2}

  - id: 1-2-3
    name: 기자명·출처 표기 부실
    name_en: Missing bylines and credits
    severity: minor
    definition: 기사를 누가 썼는지, 사진과 자료를 어디서 가져왔는지 밝히지 않는 것입니다.
    why_it_matters: 쓴 사람과 출처가 없으면 독자는 내용을 확인할 수도, 틀렸을 때 물을 수도 없습니다.
    advice: 기사에는 책임질 기자의 이름을 달고, 빌려 온 사진과 자료에는 원작자와 출처를 구체적으로 적어 주십시오.
    classroom_question: 이 기사에서 틀린 곳을 찾았다면 누구에게 연락해야 합니까? 사진은 누가 찍었습니까?
    provisions:
      - {id: journalism_ethics_charter_2}
      - {id: newspaper_ethics_practice_8_4}
      - {id: newspaper_ethics_practice_8}
      - {id: newspaper_ethics_practice_8_3}
      - {id: newspaper_ethics_practice_10_5}
      - {id: internet_newspaper_review_rules_12_1}
      - {id: internet_newspaper_review_rules_9_2}
    questions:
      - id: 1-2-3-a
        label: 작성자를 알 수 없는 기사
        text: 기자 이름이 나올 자리를 비워 두거나 부서·팀 이름만 적었습니까?
        exclusions: 사설, 알림·인사·부고, 통신사를 밝힌 전재, 팀원을 밝힌 공동 취재, 안전을 위한 비공개.
        weight: 0.30
        needs: editor
        reads: body
        provisions:
          - {id: journalism_ethics_charter_2}
      - id: 1-2-3-b
        label: 출처 없는 사진과 게시물
        text: 남의 사진이나 영상, 그림, 게시물을 쓰면서 출처를 빠뜨렸습니까?
        exclusions: 자사가 만든 자료, 설명이나 화면에 출처를 적은 경우.
        weight: 0.30
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_8_1}
          - {id: newspaper_ethics_practice_8_4}
          - {id: internet_newspaper_review_rules_12_1}
      - id: 1-2-3-c
        label: 출처 없는 통계와 자료
        text: 논지의 근거가 되는 통계나 연구를 누가 낸 것인지 밝히지 않고 인용했습니까?
        exclusions: 기사 안에 출처가 한 번이라도 나오는 경우, 시세·경기 기록처럼 공개된 수치.
        weight: 0.25
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_5, genre: news}
          - {id: journalism_ethics_charter_2}
          - {id: internet_newspaper_review_rules_8}
      - id: 1-2-3-d
        label: 표시 없는 자료 사진
        text: 기사 내용과 직접 관련이 없는 사진을 아무 표시 없이 실었습니까?
        exclusions: 자료 사진임을 밝힌 경우, 기사에 나오는 인물이나 현장의 사진.
        weight: 0.15
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_10_5}
