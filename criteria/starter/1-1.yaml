id: 1-1
name: 진실성과 정확성
criteria:
  - id: 1-1-1
    name: 사실 검증 부실
    name_en: Inadequate verification
    severity: critical
    definition: 누군가에게 해가 될 내용을 충분히 확인하지 않거나 당사자의 말을 듣지 않고 보도하는 것입니다.
    why_it_matters: 확인되지 않은 의혹도 기사가 되면 사실처럼 퍼지고, 나중에 바로잡아도 피해는 남습니다.
    advice: >-
      서로 무관한 취재원이나 문서로 한 번 더 확인해 주십시오. 당사자에게는 답할 시간을 넉넉히 주고,
      답을 듣지 못했다면 언제 어떻게 물었는지 기사에 적어 주십시오.
    classroom_question: 이 기사에서 기자가 직접 확인한 것과 남에게 들은 것을 나누어 보면 각각 무엇이 남습니까?
    provisions:
      - {id: newspaper_ethics_practice_3_3, genre: news}
      - {id: newspaper_ethics_practice_3_4}
      - {id: newspaper_ethics_practice_9, genre: opinion}
      - {id: newspaper_ethics_practice_3_9}
      - {id: newspaper_ethics_practice_3, genre: news}
      - {id: journalism_ethics_charter_1}
      - {id: newspaper_ethics_code_6}
      - {id: newspaper_ethics_code_4}
      - {id: internet_newspaper_review_rules_3_2_1}
      - {id: internet_newspaper_review_rules_4_2}
    questions:
      - id: 1-1-1-a
        label: 익명의 말에만 기댄 의혹 보도
        text: 비위 의혹처럼 민감한 내용을 익명 취재원 한 명의 말이나 출처 없는 전언에만 기대어 보도했습니까?
        exclusions: 다른 취재원이나 문서로 확인한 경우, 기관 담당자의 공식 설명, 수사·재판에서 공개된 내용.
        weight: 0.28
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_4}
          - {id: newspaper_ethics_practice_5_3}
          - {id: internet_newspaper_review_rules_3_2_1}
      - id: 1-1-1-b
        label: 당사자의 반론 누락
        text: 의혹이나 비판의 당사자에게 해명하거나 반론할 기회를 실질적으로 주지 않은 채 보도했습니까?
        exclusions: >-
          입장을 실었거나 들으려 한 노력을 구체적으로 밝힌 경우, 질문을 받고도 답하지 않은 경우, 수사·재판
          결과, 정치권의 일상적인 공개 발언.
        weight: 0.32
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_3, genre: news}
          - {id: journalism_ethics_charter_4}
          - {id: internet_newspaper_review_rules_4_2}
      - id: 1-1-1-c
        label: 확인 없이 받아쓴 의혹
        text: 누군가가 제기한 의혹을 사실인지 확인하지 않은 채 따옴표에 넣어 그대로 옮겼습니까?
        exclusions: >-
          발언자를 밝힌 통상적인 인용, 인터뷰·연설 기사, 자료나 당사자의 말로 따져 본 주장, 인용이 많을
          뿐인 기사.
        weight: 0.20
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_4}
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_1}
      - id: 1-1-1-d
        label: 사실로 바꿔 쓴 한쪽 주장
        text: 한쪽의 주장일 뿐인 내용을 기자의 문장으로 바꿔 확인된 사실처럼 썼습니까?
        exclusions: 누구의 주장인지 문맥에 드러난 경우, 자료로 확인했거나 다툼이 없는 사실.
        weight: 0.10
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_3_1, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_1}
      - id: 1-1-1-e
        label: 사유를 밝히지 않은 미확인 보도
        text: 진위를 모른다고 한 내용을, 그런데도 보도하는 이유를 밝히지 않은 채 기사의 중심에 놓았습니까?
        exclusions: 당국이 조사 중이라고 밝힌 사안, 소문을 검증하거나 바로잡는 기사.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_4}
          - {id: newspaper_ethics_practice_3, genre: news}

  - id: 1-1-2
    name: 이차 자료 의존
    name_en: Reliance on second-hand material
    severity: major
    definition: 보도자료, 다른 언론사의 기사, 떠도는 정보를 스스로 확인하지 않거나 출처를 감춘 채 옮기는 것입니다.
    why_it_matters: 같은 기사가 수십 건 나와도 확인한 사람이 없다면 독자는 한 곳의 말을 수십 번 들은 것뿐입니다.
    advice: 보도자료는 취재의 출발점으로만 삼아 주십시오. 남의 기사를 빌렸다면 어느 언론사의 보도인지 그 대목에서 밝혀 주십시오.
    classroom_question: >-
      같은 일을 다룬 기사 세 건을 나란히 놓으면 똑같은 문장은 몇 개이고, 그 문장은 누가 처음
      썼겠습니까?
    provisions:
      - {id: newspaper_ethics_practice_3_5}
      - {id: newspaper_ethics_practice_8_1}
      - {id: newspaper_ethics_practice_8_2}
      - {id: newspaper_ethics_practice_3_4}
      - {id: journalism_ethics_charter_9}
      - {id: unification_reporting_guideline_3}
      - {id: unification_reporting_guideline_7}
      - {id: internet_newspaper_review_rules_12_2}
      - {id: internet_newspaper_review_rules_12_3}
      - {id: internet_newspaper_ethics_code_5}
    questions:
      - id: 1-1-2-a
        label: 검증 없이 옮긴 보도자료
        text: 기업이나 기관이 스스로 내세운 성과와 자평을 확인이나 보충 취재 없이 보도자료 그대로 옮겼습니까?
        exclusions: 일정·제도·인사·리콜 같은 단순 공지, 출처를 밝히고 사실만 추린 발표·통계·공시.
        weight: 0.20
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_5}
      - id: 1-1-2-b
        label: 출처 없이 옮긴 타사 보도
        text: 다른 언론사가 취재해 쓴 내용을 출처 표시 없이 자사 기사처럼 옮겼습니까?
        exclusions: 원래 보도한 곳을 밝힌 인용, 같은 발표나 공개 발언을 각자 받아써 겹친 문장.
        weight: 0.20
        needs: archive
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_8_2}
      - id: 1-1-2-c
        label: 출처 없이 실은 통신 기사
        text: 통신사 기사를 그대로 또는 조금만 고쳐 실으면서 통신사 이름을 뺐습니까?
        exclusions: 통신사를 밝힌 전재, 통신사 자신의 기사, 같은 보도자료에서 나온 문장.
        weight: 0.20
        needs: archive
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_8_1}
      - id: 1-1-2-d
        label: 확인 없이 번역한 외신
        text: 진위가 의심스러운 외신 내용을 원출처나 다른 자료로 확인하지 않고 사실처럼 옮겼습니까?
        exclusions: 매체를 밝히고 전한 공식 발표나 통상적인 국제 뉴스, 확인되지 않았다고 알린 경우.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: journalism_ethics_charter_1}
      - id: 1-1-2-e
        label: 사설 정보지와 소문의 기사화
        text: 사설 정보지나 떠도는 소문의 내용을 확인 없이 기사로 퍼뜨렸습니까?
        exclusions: 소문을 검증하거나 바로잡는 기사, 유포자 수사나 당사자의 공식 대응을 전한 기사.
        weight: 0.15
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_4}
          - {id: kja_practice_2_4}
      - id: 1-1-2-f
        label: 확인 없이 되옮긴 제보와 폭로
        text: 방송이나 다른 매체에 나온 한쪽의 제보·폭로를 당사자나 당국에 확인하지 않고 기사의 뼈대로 삼았습니까?
        exclusions: 스스로 확인한 내용을 보탠 경우, 공식 발표나 판결의 인용, 출연자가 자기 일을 이야기한 방송의 소개.
        weight: 0.15
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_4}
          - {id: journalism_ethics_charter_1}

  - id: 1-1-3
    name: 오보 관리 부실
    name_en: Poor handling of errors
    severity: major
    definition: 틀린 보도를 바로잡지 않거나, 독자가 알아보기 어렵게 고치고 넘어가는 것입니다.
    why_it_matters: 무엇이 틀렸는지 알리지 않으면 먼저 읽은 독자는 틀린 내용을 계속 믿게 됩니다.
    advice: 무엇이 틀렸고 사실은 어떠한지, 언제 고쳤는지를 원래 기사의 잘 보이는 자리에 적어 주십시오.
    classroom_question: 어제 읽은 기사가 오늘 말없이 바뀌었다면 독자는 그 사실을 어떻게 알 수 있습니까?
    provisions:
      - {id: newspaper_ethics_practice_10_4}
      - {id: journalism_ethics_charter_2}
      - {id: journalism_ethics_charter_9}
      - {id: kja_ethics_8}
      - {id: kja_practice_2_10}
      - {id: disaster_reporting_guideline_17}
      - {id: internet_newspaper_review_rules_19_2}
      - {id: internet_newspaper_review_rules_19_3}
    questions:
      - id: 1-1-3-a
        label: 눈에 띄지 않게 실은 정정
        text: 정정문을 원래 기사의 독자가 찾기 어려운 자리나 크기로 실었습니까?
        exclusions: 원래 기사에 붙이거나 연결한 정정, 오보와 비슷한 비중으로 실은 정정.
        weight: 0.20
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_10_4}
      - id: 1-1-3-b
        label: 잘못을 얼버무린 정정
        text: 자사 보도를 정정하면서 무엇이 틀렸는지 밝히지 않고 얼버무렸습니까?
        exclusions: 틀린 곳과 바른 내용을 밝힌 정정, 상대의 입장을 싣는 반론 보도.
        weight: 0.20
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_10_4}
          - {id: kja_ethics_8}
      - id: 1-1-3-c
        label: 알리지 않은 기사 수정
        text: 이미 낸 기사의 사실관계나 인용을 독자에게 알리지 않고 바꿨습니까?
        exclusions: 오탈자와 문장 손질, 속보에 새 소식을 덧붙인 경우, 수정 내용을 밝힌 경우.
        weight: 0.35
        needs: archive
        reads: body
        provisions:
          - {id: journalism_ethics_charter_9}
          - {id: newspaper_ethics_practice_10_4}
      - id: 1-1-3-d
        label: 바로잡지 않은 오보
        text: 보도가 틀렸다는 사실이 드러난 뒤에도 정정하지 않고 그대로 두었습니까?
        exclusions: 진위를 아직 다투는 사안, 보도할 때는 맞았으나 뒤에 사정이 바뀐 내용.
        weight: 0.25
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_10_4}
          - {id: kja_practice_2_10}

  - id: 1-1-4
    name: 사실과 의견 혼재
    name_en: Opinion mixed with fact
    severity: major
    definition: 기자의 추측이나 평가를 확인된 사실과 구분되지 않게 섞어 쓰는 것입니다.
    why_it_matters: 어디까지가 사실이고 어디부터가 기자의 생각인지 모르면 독자는 스스로 판단할 수 없습니다.
    advice: 확인한 것만 단정해 주십시오. 해석이 필요하면 누구의 해석이고 근거가 무엇인지 밝히고, 주장은 칼럼으로 따로 써 주십시오.
    classroom_question: 사실을 적은 문장과 생각을 적은 문장에 다른 색으로 밑줄을 그어 보면 어느 쪽이 더 많습니까?
    provisions:
      - {id: newspaper_ethics_practice_3_1, genre: news}
      - {id: newspaper_ethics_practice_9, genre: opinion}
      - {id: journalism_ethics_charter_1}
      - {id: kja_practice_2_4}
      - {id: kja_ethics_2}
      - {id: election_poll_guideline_19}
      - {id: internet_newspaper_review_rules_3_3}
    questions:
      - id: 1-1-4-a
        label: 추측으로 채운 보도
        text: 근거를 대지 않은 추측이나 가정을 기사의 핵심 소식으로 내세웠습니까?
        exclusions: 자료나 취재원을 밝힌 전망, 기상 예보, 예정된 일정, 의견 글에서 추측임을 밝힌 대목.
        weight: 0.35
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_1, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}
      - id: 1-1-4-b
        label: 사실처럼 쓴 기자의 의견
        text: 보도 기사에서 기자 자신의 평가나 주장을 사실인 것처럼 썼습니까?
        exclusions: 사설·칼럼·리뷰의 의견, 취재원의 말, 제시한 자료에서 곧바로 나오는 해설.
        weight: 0.40
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_1, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}
      - id: 1-1-4-c
        label: 근거 없이 단정한 속내
        text: 당사자가 밝히지 않은 의도나 속셈을 근거 없이 단정했습니까?
        exclusions: 본인의 말이나 문서로 드러난 동기, 누구의 해석인지 밝힌 분석.
        weight: 0.25
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_1, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}

  - id: 1-1-5
    name: 데이터 및 통계 오용
    name_en: Misuse of data and statistics
    severity: major
    definition: 여론조사와 통계, 연구 결과를 판단에 필요한 정보 없이 전하거나 수치가 말하는 것 이상으로 해석하는 것입니다.
    why_it_matters: 숫자는 객관적으로 보이기 때문에 잘못 읽은 숫자일수록 의심 없이 퍼집니다.
    advice: >-
      누가 언제 몇 명을 어떻게 조사했는지 밝혀 주십시오. 격차가 오차범위 안이면 순위를 매기지 말고,
      비율에는 실제 수치를 함께 적어 주십시오.
    classroom_question: 표본오차가 ±3.1%포인트인 조사에서 42%와 39%가 나왔다면 누가 앞선다고 말할 수 있습니까?
    provisions:
      - {id: newspaper_ethics_practice_3_2}
      - {id: newspaper_ethics_practice_3, genre: news}
      - {id: election_poll_guideline_16_2}
      - {id: election_poll_guideline_23}
      - {id: election_poll_guideline_16_3}
      - {id: election_poll_guideline_13_1}
      - {id: election_poll_guideline_5_2}
      - {id: epidemic_reporting_guideline_3_b}
      - {id: internet_newspaper_review_rules_7_1}
      - {id: internet_newspaper_review_rules_8}
    questions:
      - id: 1-1-5-a
        label: 조사 개요를 빠뜨린 여론조사 보도
        text: 여론조사 결과를 주된 내용으로 전하면서 조사 기관·기간·표본·방법·오차 같은 개요를 빠뜨렸습니까?
        exclusions: 이미 보도된 조사의 짧은 인용, 전수 조사와 행정 통계, 개요를 기사 끝에 밝힌 경우.
        weight: 0.15
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_2}
      - id: 1-1-5-b
        label: 표기 사항을 빠뜨린 선거 여론조사 인용
        text: 이미 보도된 선거 여론조사를 인용하면서 의뢰자, 조사 기관, 기간, 심의위 누리집 안내 가운데 빠뜨린 것이 있습니까?
        exclusions: 선거와 무관한 조사, 수치 없이 흐름만 언급한 경우, 표본 수나 오차만 생략한 경우.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: election_poll_guideline_15}
          - {id: newspaper_ethics_practice_3_2}
      - id: 1-1-5-c
        label: 오차범위 안에서 매긴 우열
        text: 격차가 오차범위(표본오차의 두 배) 안인데도 앞섰다거나 1위라고 썼거나, 오차범위 안의 변화를 상승·하락으로 내걸었습니까?
        exclusions: 격차가 오차범위를 넘는 경우, 우열을 가리지 않고 접전이나 경합으로만 쓴 경우.
        weight: 0.20
        needs: text
        reads: both
        provisions:
          - {id: election_poll_guideline_16_2}
          - {id: newspaper_ethics_practice_3, genre: news}
          - {id: election_poll_guideline_16_4}
          - {id: newspaper_ethics_practice_3_2}
          - {id: internet_newspaper_review_rules_7_3}
      - id: 1-1-5-d
        label: 작은 하위 표본의 확대 해석
        text: 응답자가 매우 적은 연령·지역별 하위 표본의 수치를 의미 있는 차이처럼 내세웠습니까?
        exclusions: 사례 수와 한계를 함께 밝힌 경우, 표본이 충분한 경우, 해석 없는 수치 나열.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_2}
          - {id: election_poll_guideline_23}
      - id: 1-1-5-e
        label: 퍼센트와 퍼센트포인트의 혼동
        text: 두 비율의 차이를 퍼센트포인트(%p)가 아닌 퍼센트(%)로 적었습니까?
        exclusions: 증감률을 바르게 계산한 경우, 금액이나 인원의 변화율.
        weight: 0.05
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_2}
      - id: 1-1-5-f
        label: 기준을 알 수 없는 수치
        text: 핵심이 되는 비율이나 증감을 전체 규모나 비교 시점 없이 제시해 크기를 오해하게 했습니까?
        exclusions: 문맥으로 기준을 알 수 있는 경우, 물가·주가처럼 기준이 정해진 지표.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_2}
      - id: 1-1-5-g
        label: 치우친 표본의 일반화
        text: 자발적인 온라인 투표나 특정 집단만 조사한 결과를 전체의 의견처럼 전했습니까?
        exclusions: 조사 대상을 밝히고 그 집단의 의견으로만 전한 경우, 대표성을 갖춘 표본 조사.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_2}
      - id: 1-1-5-h
        label: 골라 쓴 통계와 연구
        text: 결론에 맞는 기간이나 문항, 연구만 고르고 그와 어긋나는 결과는 뺐습니까?
        exclusions: 고른 기준을 밝힌 경우, 빠진 결과를 넣어도 결론이 같은 경우.
        weight: 0.10
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_2}
          - {id: journalism_ethics_charter_4}
      - id: 1-1-5-i
        label: 조건이 다른 수치의 비교
        text: 조사 방법이나 집계 기준이 다른 수치를 곧바로 견주어 오르내림이나 우열을 말했습니까?
        exclusions: 조건의 차이와 비교의 한계를 밝힌 경우, 같은 방법으로 되풀이한 조사.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_2}
