id: 1-7
name: 언어와 표현의 윤리
criteria:
  - id: 1-7-1
    name: 주관적 술어
    name_en: Loaded reporting verbs
    severity: minor
    definition: 발언을 전하는 서술어에 기자의 평가를 실어 말한 사람을 깎아내리거나 치켜세우는 것입니다.
    why_it_matters: 같은 말도 ‘설명했다’로 받느냐 ‘둘러댔다’로 받느냐에 따라 독자의 판단이 달라집니다.
    advice: 발언은 ‘말했다’, ‘밝혔다’로 받아 주십시오. 그 말이 틀렸다면 서술어가 아니라 사실로 보여 주십시오.
    classroom_question: 인용문 뒤의 서술어를 모두 ‘말했다’로 바꾸면 인물의 인상이 어떻게 달라집니까?
    provisions:
      - {id: newspaper_ethics_practice_3_1, genre: news}
      - {id: newspaper_ethics_practice_9, genre: opinion}
      - {id: journalism_ethics_charter_1}
      - {id: kja_ethics_2}
      - {id: human_rights_reporting_guideline_1_2_a}
    questions:
      - id: 1-7-1-a
        label: 발언자를 깎아내리는 서술어
        text: 보도 기사에서 발언을 ‘우겼다’, ‘둘러댔다’처럼 말한 사람을 깎아내리는 서술어로 전했습니까?
        exclusions: ‘주장했다’, ‘비판했다’ 같은 통상적인 서술어, 인용문 안의 말, 의견 글.
        weight: 0.60
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_1, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}
      - id: 1-7-1-b
        label: 발언자를 치켜세우는 서술어
        text: 보도 기사에서 한쪽의 발언을 ‘일갈했다’, ‘정곡을 찔렀다’처럼 편드는 서술어로 전했습니까?
        exclusions: ‘강조했다’, ‘지적했다’ 같은 통상적인 서술어, 인용문 안의 말, 의견 글.
        weight: 0.40
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_1, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}

  - id: 1-7-2
    name: 과장과 맥락 왜곡
    name_en: Exaggeration and distorted context
    severity: major
    definition: 본문에서 사실을 실제보다 부풀리거나 발언을 맥락에서 떼어 다른 뜻으로 전하는 것입니다.
    why_it_matters: 모든 일이 사상 최악이라면 독자는 정말 심각한 일을 가려낼 수 없습니다.
    advice: 수식어 대신 수치와 비교 기준을 적어 주십시오. 발언을 줄였다면 말한 사람이 읽어도 자기 뜻이라고 할지 살펴 주십시오.
    classroom_question: 기사에서 꾸미는 말을 모두 지우고 숫자만 남겨도 같은 느낌이 듭니까?
    provisions:
      - {id: newspaper_ethics_practice_3, genre: news}
      - {id: newspaper_ethics_practice_3_1, genre: news}
      - {id: newspaper_ethics_practice_9, genre: opinion}
      - {id: journalism_ethics_charter_1}
      - {id: newspaper_ethics_code_4}
    questions:
      - id: 1-7-2-a
        label: 근거 없는 최상급 표현
        text: 본문에서 ‘사상 최악’, ‘초토화’ 같은 말로 제시한 사실보다 사태를 부풀렸습니까?
        exclusions: 기록이나 통계로 뒷받침한 표현, 발언자를 밝힌 인용.
        weight: 0.30
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_1, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}
      - id: 1-7-2-b
        label: 예외를 지운 단정
        text: 본문에서 ‘누구나’, ‘예외 없이’, ‘100%’ 같은 말로 근거가 미치지 않는 범위까지 단정했습니까?
        exclusions: 자격이나 규정의 설명, 전수 확인한 사실, 발언자를 밝힌 인용.
        weight: 0.25
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_1, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}
      - id: 1-7-2-c
        label: 본뜻과 달라진 인용
        text: 본문에서 발언의 앞뒤를 자르거나 이어 붙여 말한 사람의 뜻과 다르게 전했습니까?
        exclusions: 뜻을 바꾸지 않은 요약, 군말과 어법만 다듬은 인용.
        weight: 0.45
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_1}
          - {id: internet_newspaper_review_rules_3_2_3}

  - id: 1-7-3
    name: 낚시성 제목
    name_en: Clickbait headline
    severity: major
    definition: 클릭을 얻으려고 본문과 다르거나 본문보다 부풀린 제목, 핵심을 감춘 제목을 다는 것입니다.
    why_it_matters: 많은 독자가 제목만 읽고 지나가므로, 제목이 남긴 인상이 그대로 사실로 기억됩니다.
    advice: >-
      본문에서 확인한 만큼만 제목에 담아 주십시오. 물음표를 떼고는 쓸 수 없는 문장이라면 제목으로
      삼기에는 취재가 덜 된 것입니다.
    classroom_question: 제목만 보고 짐작한 내용과 본문을 읽고 알게 된 내용은 어떻게 다릅니까?
    provisions:
      - {id: newspaper_ethics_practice_10_1}
      - {id: journalism_ethics_charter_9}
      - {id: newspaper_ethics_practice_11_1}
      - {id: newspaper_ethics_code_4}
      - {id: internet_newspaper_review_rules_6}
    questions:
      - id: 1-7-3-a
        label: 본문보다 부풀린 제목
        text: 제목이 자극적인 표현이나 본문에 없는 수치·이름·발언으로 내용을 부풀리거나 다르게 전합니까?
        exclusions: 뜻을 바꾸지 않고 줄인 인용, 어림한 수치, 흔한 줄임말, 경제 충격처럼 본뜻으로 쓴 낱말.
        weight: 0.30
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_10_1}
      - id: 1-7-3-b
        label: 물음표로 의심을 심는 제목
        text: 제목이 확인되지 않은 의심을 물음의 형식으로 내걸어 사실처럼 보이게 합니까?
        exclusions: 이유·방법·전망을 묻고 본문에서 풀이한 제목, 실제 발언인 물음, 자료나 공식 조사로 뒷받침한 물음.
        weight: 0.30
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_10_1}
      - id: 1-7-3-c
        label: 핵심을 감춘 제목
        text: 제목이 누구의 일인지, 무엇에 관한 일인지를 일부러 감추어 눌러 보게 합니까?
        exclusions: 인권 보호를 위한 익명 표기, 주제를 알 수 있는 생략, 칼럼의 비유적인 제목.
        weight: 0.10
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_10_1}
          - {id: journalism_ethics_charter_9}
      - id: 1-7-3-d
        label: 한쪽의 막말을 내건 제목
        text: 한쪽이 상대에게 한 욕설이나 모욕을 그대로 제목으로 내걸었습니까?
        exclusions: 그 발언이 문제가 됐음을 제목에 밝힌 경우, 정책이나 행위에 대한 비판의 인용.
        weight: 0.10
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_10_1}
          - {id: newspaper_ethics_practice_11_1}
      - id: 1-7-3-e
        label: 본문과 어긋나는 부제
        text: 부제나 중간 제목이 본문에 없는 내용을 내세우거나 본문과 다르게 전합니까?
        exclusions: 뜻을 바꾸지 않은 요약, 어림한 수치, 사진 설명, 함께 실린 다른 기사의 제목.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_10_1}
      - id: 1-7-3-f
        label: 말한 사람이 뒤바뀌어 읽히는 막말
        text: 모욕이나 조롱을 제목·부제에 옮기면서 다른 사람의 말이나 언론사의 평가로 읽히게 했습니까?
        exclusions: 누가 한 말인지 그 제목이나 부제만 읽어도 알 수 있는 경우.
        weight: 0.10
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_10_1}
          - {id: newspaper_ethics_practice_11_1}

  - id: 1-7-4
    name: 자극적·선정적 표현
    name_en: Sensational and lurid language
    severity: major
    definition: 폭력과 성을 필요 이상으로 자세하고 자극적으로 그리거나 저속한 말을 그대로 싣는 것입니다.
    why_it_matters: 자극적인 묘사는 남의 고통을 구경거리로 만들고 정작 알아야 할 문제를 가립니다.
    advice: 피해자의 가족이나 어린이가 읽어도 괜찮을지 생각해 보십시오. 사건을 이해하는 데 필요한 만큼만 담담하게 써 주십시오.
    classroom_question: 가장 자극적인 문장을 지우면 사건을 이해하는 데 부족해지는 것이 있습니까?
    provisions:
      - {id: newspaper_ethics_practice_3_6}
      - {id: newspaper_ethics_practice_13_3}
      - {id: newspaper_ethics_practice_3_10, genre: news}
      - {id: journalism_ethics_charter_8}
      - {id: human_rights_reporting_guideline_2_2_d}
      - {id: human_rights_reporting_guideline_4_2_a}
      - {id: internet_newspaper_review_rules_5_1}
      - {id: internet_newspaper_review_rules_5_2}
    questions:
      - id: 1-7-4-a
        label: 잔혹한 장면의 상세한 묘사
        text: 폭력이나 학대의 장면, 시신의 상태를 필요 이상으로 자세하고 잔혹하게 묘사했습니까?
        exclusions: 혐의와 피해 정도를 간추린 서술, 작품의 줄거리 소개.
        weight: 0.20
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_3_6}
          - {id: newspaper_ethics_practice_13_3}
      - id: 1-7-4-b
        label: 성범죄·성 추문의 선정적 묘사
        text: 성범죄나 성 추문을 전하면서 성적인 행위를 흥미 위주로 자세히 묘사했습니까?
        exclusions: 죄명과 판결 요지의 전달, 의학·성교육 정보.
        weight: 0.20
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_3_6}
      - id: 1-7-4-c
        label: 신체의 성적 대상화
        text: 사람의 몸이나 노출을 성적인 눈요깃거리로 부각했습니까?
        exclusions: 건강·운동 정보, 성적 암시가 없는 의상 소개, 그런 관행을 비판하는 기사.
        weight: 0.15
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_3_6}
          - {id: human_rights_reporting_guideline_4_2_a}
      - id: 1-7-4-d
        label: 욕설과 비속어 사용
        text: 제목이나 본문에 욕설이나 저속한 비속어를 그대로 썼습니까?
        exclusions: 폭언 자체가 사안이어서 꼭 필요한 만큼 가려 인용한 경우, 작품 이름.
        weight: 0.15
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_3_10, genre: news}
          - {id: newspaper_ethics_code_7}
      - id: 1-7-4-e
        label: 따라 할 수 있는 범죄 수법 소개
        text: 마약이나 도박, 범죄의 수법과 접근 경로를 따라 할 수 있을 만큼 자세히 알렸습니까?
        exclusions: 피해 예방에 필요한 수준의 설명, 수법의 종류만 밝힌 경우.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_13_3}
          - {id: newspaper_ethics_practice_3_6}
          - {id: internet_newspaper_review_rules_13_3}
      - id: 1-7-4-f
        label: 제목·부제로 뽑은 성적 조롱
        text: 누군가를 성적으로 희롱하거나 조롱한 말을 제목이나 부제로 뽑아 언론사의 말처럼 내걸었습니까?
        exclusions: 표현은 옮기지 않고 성희롱이 있었다고만 알린 경우, 본문에 꼭 필요한 만큼 인용한 경우.
        weight: 0.10
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_3_6}
          - {id: newspaper_ethics_practice_10_1}
      - id: 1-7-4-g
        label: 흥밋거리로 만든 범죄와 죽음
        text: 범죄나 죽음, 추문을 전하면서 자극적인 장면이나 흉내말, 가해자의 말을 앞세워 구경거리로 만들었습니까?
        exclusions: 죄명과 피해를 담담하게 간추린 제목, 사건의 심각성을 알리는 데 필요한 사실.
        weight: 0.10
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_3_6}
          - {id: newspaper_ethics_practice_10_1}

  - id: 1-7-5
    name: 차별·혐오 표현
    name_en: Discriminatory and hateful language
    severity: critical
    definition: 장애, 성별, 출신, 나이, 성적 지향 등을 이유로 사람을 낮추거나 편견을 굳히는 표현을 쓰는 것입니다.
    why_it_matters: 언론이 쓴 말은 써도 되는 말이 되고, 그 말의 대상이 된 사람은 일상에서 차별을 겪습니다.
    advice: >-
      당사자 앞에서도 쓸 수 있는 말인지 생각해 보십시오. 사안과 무관한 정체성은 적지 말고, 혐오 발언을
      전해야 한다면 무엇이 문제인지 함께 짚어 주십시오.
    classroom_question: 이 표현이 가리키는 자리에 내가 속한 집단을 넣어 읽으면 어떤 느낌이 듭니까?
    provisions:
      - {id: newspaper_ethics_practice_1_4}
      - {id: newspaper_ethics_practice_1_5}
      - {id: journalism_ethics_charter_7}
      - {id: human_rights_reporting_guideline_general_6}
      - {id: human_rights_reporting_guideline_5_2_b}
      - {id: human_rights_reporting_guideline_8_1_a}
      - {id: hate_speech_declaration_3}
      - {id: internet_newspaper_review_rules_11}
      - {id: internet_newspaper_ethics_code_4}
    questions:
      - id: 1-7-5-a
        label: 집단을 비하하는 호칭
        text: 특정 집단을 낮잡아 부르는 멸칭이나 혐오 신조어를 비판 없이 썼습니까?
        exclusions: 그 말을 비판하거나 그 말이 일으킨 문제를 전하려는 인용.
        weight: 0.25
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_1_4}
          - {id: journalism_ethics_charter_7}
      - id: 1-7-5-b
        label: 장애를 비하하는 표현
        text: ‘절름발이 행정’, ‘눈먼 돈’처럼 장애를 부정적인 뜻으로 빗대거나 낮추는 말을 썼습니까?
        exclusions: 그 표현을 비판하려는 인용, 의학·법률 용어, 작품 이름.
        weight: 0.15
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_1_5}
          - {id: newspaper_ethics_practice_1_4}
          - {id: human_rights_reporting_guideline_3_1_b}
      - id: 1-7-5-c
        label: 성차별적 표현
        text: 성 역할의 고정관념을 담거나 한쪽 성을 낮추는 표현을 썼습니까?
        exclusions: 그 표현을 비판하려는 인용, 성별 통계, 공식 명칭.
        weight: 0.15
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_1_4}
          - {id: human_rights_reporting_guideline_4_1_c}
      - id: 1-7-5-d
        label: 지역·출신에 대한 편견 표현
        text: 특정 지역이나 나라, 인종의 사람은 본래 어떠하다는 편견을 담은 표현을 썼습니까?
        exclusions: 그 편견을 비판하려는 인용, 정부나 정책에 대한 비판.
        weight: 0.15
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_1_4}
          - {id: journalism_ethics_charter_7}
      - id: 1-7-5-e
        label: 소수자를 위협으로 그린 서술
        text: 이주민, 성소수자, 정신질환자 같은 집단을 근거 없이 범죄나 질병, 피해의 근원으로 그렸습니까?
        exclusions: 집단으로 넓히지 않은 개별 사건 보도, 그런 주장을 검증하는 기사.
        weight: 0.20
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_1_4}
          - {id: hate_speech_declaration_3}
      - id: 1-7-5-f
        label: 사안과 무관한 정체성 부각
        text: 부정적인 사건을 전하면서 사건과 무관한 국적, 장애, 성적 지향을 앞세웠습니까?
        exclusions: 사건을 이해하는 데 필요한 정보, 나이와 성별의 통상적인 표기.
        weight: 0.10
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_1_4}
          - {id: journalism_ethics_charter_7}

  - id: 1-7-6
    name: 명료성을 해치는 표현
    name_en: Unclear writing
    severity: minor
    definition: 뒤엉킨 문장과 불필요한 외국어, 상투어로 뜻을 알기 어렵게 쓰는 것입니다.
    why_it_matters: 읽어도 뜻을 알 수 없는 기사는 그 정보가 필요한 독자를 밀어냅니다.
    advice: 한 문장에는 한 가지만 담고 소리 내어 읽어 보십시오. 쉬운 우리말이 있으면 그 말을 써 주십시오.
    classroom_question: 가장 읽기 어려운 문장을 골라 초등학생도 알 수 있게 고쳐 쓴다면 어떻게 되겠습니까?
    provisions:
      - {id: newspaper_ethics_practice_3_10, genre: news}
      - {id: newspaper_ethics_code_7}
      - {id: journalism_ethics_charter_8}
    questions:
      - id: 1-7-6-a
        label: 뜻을 알기 어려운 문장
        text: 주어와 서술어가 어긋나거나 절이 뒤엉켜 누가 무엇을 했는지 알 수 없는 문장이 있습니까?
        exclusions: 길어도 뜻이 분명한 문장, 그대로 옮긴 발언이나 법조문, 단순한 오탈자.
        weight: 0.45
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_code_7}
          - {id: journalism_ethics_charter_8}
      - id: 1-7-6-b
        label: 불필요한 외국어 남용
        text: 쉬운 우리말이 있는데도 낯선 외국어나 신조어를 거듭 써서 이해를 가로막았습니까?
        exclusions: 굳어진 외래어, 고유명사, 바꿔 쓸 말이 없는 용어, 인용한 발언.
        weight: 0.35
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_10, genre: news}
          - {id: newspaper_ethics_code_7}
      - id: 1-7-6-c
        label: 사실을 대신한 상투어
        text: 구체적인 사실이 들어갈 자리를 ‘귀추가 주목된다’ 같은 상투어로 거듭 채웠습니까?
        exclusions: 한두 번 쓴 관용 표현, 인용한 발언.
        weight: 0.20
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_code_7}
          - {id: journalism_ethics_charter_8}
