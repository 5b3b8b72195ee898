id: 1-5
name: 인권과 프라이버시
criteria:
  - id: 1-5-1
    name: 취재 과정의 인권 침해
    name_en: Abusive newsgathering
    severity: critical
    definition: 신분을 속이거나 사적인 공간에 들어가거나 원치 않는 사람을 다그치는 등 부당한 방법으로 취재하는 것입니다.
    why_it_matters: 기사에 담긴 내용이 사실이어도 그것을 얻는 과정에서 누군가는 다칠 수 있습니다.
    advice: >-
      기자임을 먼저 밝히고 거절은 거절로 받아들여 주십시오. 다른 방법이 없는 공익 취재라면 미리 데스크와
      의논하고 그 사정을 독자에게 설명해 주십시오.
    classroom_question: 내가 이 기사의 취재 대상이었다면 기자의 어떤 행동까지 받아들일 수 있겠습니까?
    provisions:
      - {id: newspaper_ethics_practice_2_1}
      - {id: newspaper_ethics_practice_2_3}
      - {id: newspaper_ethics_practice_2_5}
      - {id: newspaper_ethics_practice_12_1}
      - {id: journalism_ethics_charter_3}
      - {id: disaster_reporting_guideline_20}
      - {id: military_reporting_standard_12}
      - {id: internet_newspaper_review_rules_10_6_1}
    questions:
      - id: 1-5-1-a
        label: 신분을 속인 취재
        text: 기자가 다른 사람을 사칭하거나 신분을 꾸며 정보를 얻었습니까?
        exclusions: 누구나 드나드는 곳에서 한 관찰, 다른 방법이 없는 중대한 공익 취재임을 밝힌 경우.
        weight: 0.20
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_2_1}
          - {id: kja_practice_2_5}
      - id: 1-5-1-b
        label: 도청과 몰래 촬영
        text: 남의 대화를 몰래 엿듣거나 상대가 모르게 촬영해 취재했습니까?
        exclusions: 동의를 받은 녹음·촬영, 공개 행사 촬영, 다른 방법이 없는 중대한 공익 취재.
        weight: 0.20
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_2_5}
      - id: 1-5-1-c
        label: 사적 공간의 무단 출입
        text: 집이나 병실 같은 사적인 공간에 허락 없이 들어가 취재했습니까?
        exclusions: 허락을 받은 방문, 공개된 장소에서 한 취재.
        weight: 0.20
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_12_1}
      - id: 1-5-1-d
        label: 피해자와 유족을 다그친 취재
        text: 재난이나 사고의 피해자, 유족이 원치 않는데도 인터뷰나 촬영을 밀어붙였습니까?
        exclusions: 스스로 응한 인터뷰, 피해자 측이 연 기자회견.
        weight: 0.25
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_2_3}
          - {id: disaster_reporting_guideline_20}
      - id: 1-5-1-e
        label: 보호자 동의 없는 미성년자 취재
        text: 보호자의 허락 없이 어린이나 청소년을 인터뷰하거나 촬영했습니까?
        exclusions: 부모나 그 밖의 보호자에게 동의를 받은 경우.
        weight: 0.15
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_13_1}
          - {id: newspaper_ethics_practice_1_3}

  - id: 1-5-2
    name: 개인정보 및 신원 보호 위반
    name_en: Exposure of identity and private life
    severity: critical
    definition: 보호받아야 할 사람의 신원이나 사생활을 드러내거나 피해자에게 2차 피해를 주는 것입니다.
    why_it_matters: 이름을 가려도 나이와 직장, 동네가 모이면 주변 사람은 누구인지 알고, 한번 퍼진 신상은 거둘 수 없습니다.
    advice: 이웃이나 동료가 읽으면 누구인지 알 수 있을지 따져 보고, 사건을 이해하는 데 필요 없는 신상은 모두 덜어 내 주십시오.
    classroom_question: 기사에 나온 단서만으로 당사자를 찾아낼 수 있습니까? 그 단서를 빼면 기사의 뜻이 달라집니까?
    provisions:
      - {id: newspaper_ethics_practice_13_2}
      - {id: newspaper_ethics_practice_7_3}
      - {id: newspaper_ethics_practice_7_4}
      - {id: newspaper_ethics_practice_7_5}
      - {id: newspaper_ethics_practice_12_3}
      - {id: human_rights_reporting_guideline_2_1_a}
      - {id: human_rights_reporting_guideline_2_2_b}
      - {id: newspaper_ethics_practice_13_1}
      - {id: newspaper_ethics_practice_1_3}
      - {id: internet_newspaper_ethics_code_3}
    questions:
      - id: 1-5-2-a
        label: 일반인의 개인정보 노출
        text: 공인이 아닌 사람의 상세 주소, 전화번호, 차량 번호 같은 개인정보를 드러냈습니까?
        exclusions: 본인이 공개에 동의한 정보, 기관·업체의 연락처, 실종자 찾기와 공개 수배.
        weight: 0.15
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_12}
          - {id: human_rights_reporting_guideline_2_1_a}
      - id: 1-5-2-b
        label: 범죄 피해자의 신원 노출
        text: 성범죄·아동 학대 등의 피해자가 누구인지 알 수 있게 이름이나 학교, 직장, 거주지를 적었습니까?
        exclusions: 스스로 신원을 밝힌 피해자, 나이대나 시·군·구처럼 누구인지 좁힐 수 없는 정보.
        weight: 0.25
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_7_4}
          - {id: human_rights_reporting_guideline_2_2_b}
          - {id: newspaper_ethics_practice_13_2}
          - {id: internet_newspaper_review_rules_13_1}
      - id: 1-5-2-c
        label: 미성년 피의자의 신원 노출
        text: 범죄 혐의를 받는 어린이나 청소년이 누구인지 알 수 있게 이름이나 학교, 학년·반을 적었습니까?
        exclusions: ‘중학생 A군’처럼 누구인지 좁힐 수 없는 익명 표기.
        weight: 0.20
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_7_5}
          - {id: newspaper_ethics_practice_13_2}
          - {id: internet_newspaper_review_rules_10_6_2}
      - id: 1-5-2-d
        label: 사건과 무관한 가족의 신원 노출
        text: 범죄 사건을 전하면서 사건과 무관한 가족의 이름이나 직장, 학교를 밝혔습니까?
        exclusions: 사건에 직접 관련된 가족, 스스로 나서서 발언한 가족.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_7_3}
          - {id: newspaper_ethics_practice_13_2}
      - id: 1-5-2-e
        label: 피해자에게 책임을 돌리는 서술
        text: 피해자의 행실이나 옷차림, 음주를 들추어 범죄의 빌미를 준 것처럼 썼습니까?
        exclusions: 그런 시선을 비판하려는 인용, 재판의 쟁점을 평가 없이 전한 경우.
        weight: 0.20
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_7_4}
          - {id: human_rights_reporting_guideline_2_2_f}
          - {id: internet_newspaper_review_rules_13_4}
      - id: 1-5-2-f
        label: 공익과 무관한 사생활 공개
        text: 공적 활동과 상관없는 병력이나 연애, 가정사를 당사자의 뜻과 무관하게 들추었습니까?
        exclusions: 본인이 공개한 내용, 공직 수행이나 공적 검증과 관련된 사안.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_12}
          - {id: journalism_ethics_charter_3}
          - {id: newspaper_ethics_practice_13_1}
          - {id: internet_newspaper_review_rules_10_5}

  - id: 1-5-3
    name: 명예와 평판 훼손
    name_en: Damage to reputation
    severity: critical
    definition: 근거 없는 의심이나 모욕적인 말로 사람과 단체의 명예, 신용을 해치는 것입니다.
    why_it_matters: 평판은 기사 한 줄로 무너지지만 정정 보도 한 번으로 돌아오지는 않습니다.
    advice: 사람됨이 아니라 확인된 행위를 비판해 주십시오. 근거를 댈 수 없는 의심은 에둘러서도 쓰지 마십시오.
    classroom_question: 이 기사에서 행위에 대한 비판과 사람에 대한 공격은 어디에서 갈립니까?
    provisions:
      - {id: newspaper_ethics_practice_11_1}
      - {id: newspaper_ethics_practice_11}
      - {id: newspaper_ethics_code_5}
      - {id: kja_practice_2_7}
      - {id: kja_ethics_6}
      - {id: journalism_ethics_charter_3}
      - {id: internet_newspaper_review_rules_10_1}
    questions:
      - id: 1-5-3-a
        label: 근거 없이 내비친 의심
        text: 기자가 아무 근거도 대지 않고 특정인이나 단체가 부정한 일에 얽힌 듯이 암시했습니까?
        exclusions: 자료나 증언을 갖춘 의혹 제기, 수사·감사 사실의 전달, 발언자를 밝힌 주장.
        weight: 0.45
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_11_1}
      - id: 1-5-3-b
        label: 인격을 깎아내리는 표현
        text: 글쓴이가 특정인의 외모나 지능, 인격을 조롱하거나 모욕했습니까?
        exclusions: 공적인 언행에 대한 신랄한 비판, 모욕 발언이 문제가 됐음을 전하는 인용.
        weight: 0.40
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_11_1}
      - id: 1-5-3-c
        label: 고인의 명예 훼손
        text: 숨진 사람을 근거 없는 이야기나 비하하는 말로 욕되게 했습니까?
        exclusions: 기록에 근거한 역사적 평가, 생전의 공적 활동에 대한 비판.
        weight: 0.15
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_11_2}
          - {id: human_rights_reporting_guideline_2_1_d}

  - id: 1-5-4
    name: 사법 절차 존중 위반
    name_en: Disregard for due process
    severity: critical
    definition: 판결이 나기 전에 유죄로 단정하거나 수사기관의 시각만으로 사건을 전해 공정한 재판을 해치는 것입니다.
    why_it_matters: 기사로 먼저 유죄가 된 사람은 법정에서 무죄를 받아도 예전의 삶으로 돌아가기 어렵습니다.
    advice: >-
      혐의는 혐의라고 쓰고 지금 절차가 어느 단계인지 밝혀 주십시오. 수사기관의 설명에는 출처를 달고
      피의자 쪽의 말도 들어 주십시오.
    classroom_question: 이 사람이 나중에 무죄 판결을 받는다면 기사의 어느 문장을 고쳐야 합니까?
    provisions:
      - {id: newspaper_ethics_practice_7_1}
      - {id: newspaper_ethics_practice_3_9}
      - {id: newspaper_ethics_practice_4_1}
      - {id: newspaper_ethics_practice_7}
      - {id: human_rights_reporting_guideline_2_2_a}
      - {id: journalism_ethics_charter_3}
      - {id: internet_newspaper_review_rules_13_1}
    questions:
      - id: 1-5-4-a
        label: 판결 전의 유죄 단정
        text: 수사나 재판을 받고 있는 사람을 범인으로 부르거나 범행을 저질렀다고 단정했습니까?
        exclusions: 혐의임을 밝힌 서술, 유죄 판결의 내용, 누구인지 알 수 없게 쓴 현행범 사건.
        weight: 0.35
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_7_1}
          - {id: human_rights_reporting_guideline_2_2_a}
      - id: 1-5-4-b
        label: 사실처럼 쓴 수사기관의 주장
        text: 당사자가 다투는 혐의를 수사기관의 설명만으로 이미 밝혀진 사실처럼 전했습니까?
        exclusions: 수사기관의 판단임을 밝힌 경우, 피의자 쪽 입장을 함께 실은 경우.
        weight: 0.30
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_9}
      - id: 1-5-4-c
        label: 유죄 판결처럼 다룬 구속·기소
        text: 압수수색이나 구속, 기소, 구형을 죄가 입증됐다는 뜻으로 풀이했습니까?
        exclusions: 절차의 진행이나 법원이 밝힌 영장 발부 사유를 그대로 전한 경우.
        weight: 0.20
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_7_1}
      - id: 1-5-4-d
        label: 재판부를 압박하는 보도
        text: 진행 중인 재판을 두고 판사의 출신이나 신상을 공격하며 특정한 결론을 압박했습니까?
        exclusions: 법리와 판결에 대한 비평, 기피 신청처럼 절차에서 제기된 문제의 전달.
        weight: 0.15
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_4_1}

  - id: 1-5-5
    name: 자살 보도
    name_en: Suicide reporting
    severity: critical
    definition: 자살 사건을 제목에 내세우거나 방법과 동기를 자세히 전해 모방의 위험을 키우고 유족에게 상처를 주는 것입니다.
    why_it_matters: 자살을 어떻게 보도하느냐는 지금 위기에 놓인 독자의 생명에 영향을 줍니다.
    advice: >-
      꼭 보도해야 하는지부터 따져 주십시오. 제목에는 숨졌다고만 쓰고, 방법과 장소, 유서, 짐작한 동기는
      빼며, 상담전화 109를 안내해 주십시오.
    classroom_question: 힘든 시간을 보내는 사람이 이 기사를 읽는다면 어떤 문장을 빼고 어떤 정보를 넣어야 하겠습니까?
    provisions:
      - {id: newspaper_ethics_practice_3_8}
      - {id: suicide_prevention_guideline_1_2_a}
      - {id: suicide_prevention_guideline_2_1}
      - {id: suicide_prevention_guideline_2_2}
      - {id: suicide_prevention_guideline_3_2}
      - {id: suicide_prevention_guideline_4_2}
      - {id: suicide_reporting_guideline_2}
      - {id: internet_newspaper_review_rules_13_5}
    questions:
      - id: 1-5-5-a
        label: 자살을 드러낸 제목
        text: 사망 사건의 제목에 ‘자살’이나 ‘극단적 선택’, ‘투신’처럼 자살을 가리키는 말을 썼습니까?
        exclusions: 예방 정책이나 통계를 다룬 기사, 자살 폭탄 테러, 비유로 쓴 말.
        weight: 0.20
        needs: text
        reads: title
        provisions:
          - {id: newspaper_ethics_practice_3_8}
          - {id: suicide_prevention_guideline_1_2_a}
      - id: 1-5-5-b
        label: 자살 방법과 장소의 묘사
        text: 자살의 방법이나 도구, 장소를 구체적으로 적었습니까?
        exclusions: ‘자택에서 숨진 채 발견됐다’ 정도의 서술, 자살이 아닌 사건·사고.
        weight: 0.25
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_8}
          - {id: suicide_prevention_guideline_2_1}
      - id: 1-5-5-c
        label: 유서 내용의 공개
        text: 자살한 사람이 남긴 유서나 마지막 메시지의 내용을 전했습니까?
        exclusions: 내용 없이 유서가 있었는지만 적은 경우, 자살과 무관한 유언.
        weight: 0.15
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_8}
          - {id: suicide_prevention_guideline_3_2}
      - id: 1-5-5-d
        label: 단순화한 자살 동기
        text: 자살의 동기를 빚이나 성적, 불화 같은 한 가지 사정으로 단정하거나 짐작했습니까?
        exclusions: 공식 조사나 판결로 확인된 구조적 문제, 위험 요인을 다룬 연구와 통계.
        weight: 0.15
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_8}
          - {id: suicide_prevention_guideline_2_2}
      - id: 1-5-5-e
        label: 상담 안내가 없는 자살 보도
        text: 자살 사건을 전하면서 상담전화처럼 도움받을 곳의 안내를 빠뜨렸습니까?
        exclusions: 기사 끝에 안내문을 실은 경우, 자살임을 드러내지 않은 사망 기사, 지나가는 언급.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: suicide_prevention_guideline_4_2}
          - {id: newspaper_ethics_practice_3_8}
      - id: 1-5-5-f
        label: 자살을 선택으로 그리거나 미화한 표현
        text: 본문에서 자살을 ‘극단적 선택’이라 부르거나 문제의 해결책, 숭고한 결단처럼 그렸습니까?
        exclusions: 그런 표현을 비판하려는 인용, 죽음의 방식과 무관한 추모.
        weight: 0.10
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_8}
          - {id: suicide_prevention_guideline_1_2_a}
      - id: 1-5-5-g
        label: 동반 자살로 표현한 살해 사건
        text: 자녀 등 다른 사람을 살해한 뒤 자살한 사건을 ‘동반 자살’이라고 표현했습니까?
        exclusions: 그 표현이 잘못임을 지적하는 경우.
        weight: 0.05
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_3_8}
          - {id: suicide_prevention_guideline_1_4_c}

  - id: 1-5-6
    name: 재난·감염병 보도
    name_en: Disaster and epidemic reporting
    severity: major
    definition: 재난과 감염병을 전하면서 공포를 부추기거나 피해자를 구경거리로 만들고 낙인찍는 것입니다.
    why_it_matters: 위급할 때 필요한 것은 정확한 정보와 행동 요령입니다. 공포와 낙인은 구조와 방역을 더 어렵게 합니다.
    advice: >-
      확인된 것과 아직 모르는 것을 나누어 차분히 전하고, 독자가 할 수 있는 일을 알려 주십시오.
      피해자의 신상과 슬픔은 기삿거리로 삼지 마십시오.
    classroom_question: 이 기사는 재난을 겪는 사람에게 어떤 도움이 됩니까? 읽고 나면 무엇을 해야 할지 알 수 있습니까?
    provisions:
      - {id: newspaper_ethics_practice_3_7}
      - {id: disaster_reporting_guideline_16}
      - {id: disaster_reporting_guideline_18}
      - {id: disaster_reporting_guideline_15}
      - {id: epidemic_reporting_guideline_7_a}
      - {id: epidemic_reporting_guideline_7_b}
      - {id: epidemic_reporting_guideline_5_b}
      - {id: internet_newspaper_review_rules_14_3}
    questions:
      - id: 1-5-6-a
        label: 공포를 부추기는 재난 표현
        text: 재난이나 대형 사고를 ‘생지옥’, ‘아비규환’처럼 공포를 부추기는 말로 묘사했습니까?
        exclusions: 피해 규모를 사실대로 전한 서술, 당국의 경보, 본문에 인용한 목격자의 말.
        weight: 0.25
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_3_7}
          - {id: disaster_reporting_guideline_16}
      - id: 1-5-6-b
        label: 공포를 부추기는 감염병 표현
        text: 감염병을 ‘창궐’, ‘패닉’, ‘대재앙’ 같은 말이나 다른 병에 빗댄 과장으로 전했습니까?
        exclusions: 수치와 전문가의 평가로 위험을 설명한 경우, 공식 용어, 과거 역사의 서술.
        weight: 0.20
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_3_7}
          - {id: epidemic_reporting_guideline_preamble}
      - id: 1-5-6-c
        label: 재난 피해자의 사생활 노출
        text: 재난 피해자나 감염인, 그 가족의 신상과 사적인 사연을 흥밋거리로 드러냈습니까?
        exclusions: 본인이나 유족이 동의한 증언과 추모, 당국이 구조·방역을 위해 공개한 정보.
        weight: 0.25
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_7}
          - {id: disaster_reporting_guideline_18}
      - id: 1-5-6-d
        label: 피해 지역과 감염인에 대한 낙인
        text: 재난이나 감염 확산을 특정 지역, 국적, 집단의 탓으로 몰아 낙인찍었습니까?
        exclusions: 역학 조사 결과를 평가 없이 전한 경우, 근거를 들어 관리 책임을 따진 경우.
        weight: 0.15
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_1_4}
          - {id: hate_speech_declaration_6}
      - id: 1-5-6-e
        label: 확인되지 않은 재난 정보
        text: 재난의 피해 규모나 원인, 감염 경로를 공식 발표나 검증 없이 단정했습니까?
        exclusions: 출처를 밝힌 잠정 집계, 검증을 거쳤고 자체 취재임을 밝힌 내용.
        weight: 0.15
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_4}
          - {id: disaster_reporting_guideline_13}
          - {id: internet_newspaper_review_rules_14_2}
