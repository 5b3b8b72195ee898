id: 1-4
name: 독립성과 자율성
criteria:
  - id: 1-4-1
    name: 외부 압력에 의한 왜곡
    name_en: Distortion under outside pressure
    severity: critical
    definition: 권력자나 사주, 광고주의 뜻과 이익에 맞춰 기사를 쓰거나 고치는 것입니다.
    why_it_matters: 감시받아야 할 쪽이 기사를 좌우하면 독자는 그들이 보여 주고 싶은 것만 보게 됩니다.
    advice: >-
      청탁이나 압력을 받으면 기록으로 남기고 편집국 안에서 공유해 주십시오. 자사와 이해가 얽힌 사안은 그
      관계부터 밝혀 주십시오.
    classroom_question: 이 기사가 나가서 가장 득을 보는 쪽은 누구이고, 그쪽은 이 언론사와 어떤 관계입니까?
    provisions:
      - {id: newspaper_ethics_practice_1_1}
      - {id: newspaper_ethics_practice_1_2}
      - {id: journalism_ethics_charter_5}
      - {id: newspaper_ethics_practice_10_2}
      - {id: newspaper_ethics_code_3}
      - {id: kja_ethics_1}
      - {id: newspaper_ethics_practice_9_1}
      - {id: internet_newspaper_ethics_code_6}
    questions:
      - id: 1-4-1-a
        label: 권력의 요구에 맞춘 보도
        text: 정부나 정치권의 압력, 청탁을 받아 기사의 내용이나 논조를 정했습니까?
        exclusions: 논조가 우호적일 뿐 개입의 증거가 없는 경우, 정당한 보도 유예 요청을 따른 경우.
        weight: 0.35
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_1_1}
          - {id: journalism_ethics_charter_5}
      - id: 1-4-1-b
        label: 사주와 자사의 이익을 대변한 보도
        text: 사주나 자사, 계열사의 이해가 걸린 사안을 그 관계를 숨긴 채 유리하게 다뤘습니까?
        exclusions: 이해관계를 밝히고 다른 입장도 실은 경우, 자사 알림임이 분명한 글.
        weight: 0.30
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_1, genre: news}
          - {id: newspaper_ethics_practice_9, genre: opinion}
      - id: 1-4-1-c
        label: 광고주의 요구로 바꾼 기사
        text: 광고주나 기업의 부당한 요구를 받고 기사를 내리거나 불리한 내용을 덜어 냈습니까?
        exclusions: 오류를 확인해 바로잡은 경우, 법원이나 언론중재위원회의 결정에 따른 경우.
        weight: 0.35
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_1_2}
          - {id: newspaper_ethics_practice_10_2}

  - id: 1-4-2
    name: 상업적 동기에 의한 왜곡
    name_en: Advertising dressed as news
    severity: critical
    definition: 특정 상품이나 업체를 팔아 주는 내용을 광고라고 알리지 않고 기사의 모양으로 싣는 기사형 광고입니다.
    why_it_matters: 독자는 기사를 광고보다 믿기 때문에, 기사로 꾸민 광고는 돈과 건강을 잃는 선택으로 이어질 수 있습니다.
    advice: >-
      대가를 받았다면 광고라고 표시해 주십시오. 기사로 쓸 상품이라면 업체의 자랑을 검증하고 단점과 대안도
      다루되, 구매 안내는 빼 주십시오.
    classroom_question: 이 글을 그 업체의 광고지에 그대로 싣는다면 고쳐야 할 문장이 하나라도 있습니까?
    provisions:
      - {id: newspaper_ethics_practice_3_5}
      - {id: newspaper_ethics_practice_10_7}
      - {id: newspaper_ethics_practice_1_2}
      - {id: journalism_ethics_charter_5}
      - {id: journalism_ethics_charter_2}
      - {id: newspaper_ethics_practice_15_1}
      - {id: kja_practice_2_3}
      - {id: internet_newspaper_review_rules_17_2}
      - {id: internet_newspaper_ethics_code_8}
    questions:
      - id: 1-4-2-a
        label: 기사 형식의 상품·업체 홍보
        text: 특정 상품이나 업체, 분양 물건의 장점만 광고 문구처럼 늘어놓았습니까?
        exclusions: 광고라고 표시한 글, 단점도 따진 평가, 사실만 전한 출시·실적 소식, 공익 행사 안내.
        weight: 0.35
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_5}
          - {id: newspaper_ethics_practice_10_7}
          - {id: internet_newspaper_review_rules_17_2}
      - id: 1-4-2-b
        label: 구매를 이끄는 가격·연락처 안내
        text: 특정 업체의 가격과 할인, 연락처, 구매 경로를 안내하며 구매나 상담을 권했습니까?
        exclusions: 리콜·피해 구제·공공 서비스 안내, 물가 보도, 여러 업체의 비교, 광고라고 표시한 글.
        weight: 0.30
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_5}
          - {id: newspaper_ethics_practice_10_7}
          - {id: internet_newspaper_review_rules_17_4}
      - id: 1-4-2-c
        label: 효능과 수익을 장담하는 홍보
        text: 특정 시술이나 식품, 투자 상품의 효능이나 수익을 판매자의 말만으로 장담했습니까?
        exclusions: 허가 내용이나 독립된 연구를 한계와 함께 전한 경우, 과장 광고를 고발하는 기사.
        weight: 0.15
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_5}
          - {id: newspaper_ethics_practice_10_7}
          - {id: internet_newspaper_review_rules_17_4}
      - id: 1-4-2-d
        label: 밝히지 않은 협찬
        text: 돈이나 협찬, 취재 편의를 받고 쓴 기사를 그런 표시 없이 내보냈습니까?
        exclusions: 누구에게 어떤 지원을 받았는지 눈에 띄게 알린 경우.
        weight: 0.15
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_10_7}
          - {id: newspaper_ethics_practice_1_2}
          - {id: journalism_ethics_charter_2}
          - {id: internet_newspaper_review_rules_17_3}
      - id: 1-4-2-e
        label: 기자의 투자와 얽힌 보도
        text: 기자 자신이나 친인척이 가진 주식, 가상자산의 거래에 영향을 줄 기사를 썼습니까?
        exclusions: 특정 종목과 무관한 시장 전반의 보도.
        weight: 0.05
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_14_1}
          - {id: journalism_ethics_charter_8}
