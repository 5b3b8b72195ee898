id: 1-8
name: 디지털 환경의 윤리
criteria:
  - id: 1-8-1
    name: 소셜미디어 활용 윤리
    name_en: Use of social media
    severity: major
    definition: 온라인 게시물과 댓글을 확인이나 동의 없이 가져다 기사로 만드는 것입니다.
    why_it_matters: 누가 왜 썼는지 모르는 글도 기사가 되면 사실로 통하고, 글에 등장한 사람은 뭇매를 맞습니다.
    advice: 글쓴이와 상대방에게 연락해 사실인지 확인하고 써도 되는지 물어 주십시오. 댓글 몇 개를 여론이라고 부르지 마십시오.
    classroom_question: 이 기사의 바탕이 된 게시물이 지어낸 이야기라면 기자는 그것을 알아챌 수 있었겠습니까?
    provisions:
      - {id: journalism_ethics_charter_9}
      - {id: newspaper_ethics_practice_8_4}
      - {id: newspaper_ethics_practice_12}
      - {id: newspaper_ethics_practice_3_4}
      - {id: newspaper_ethics_practice_2_2}
      - {id: journalism_ethics_charter_3}
      - {id: internet_newspaper_review_rules_12_1}
    questions:
      - id: 1-8-1-a
        label: 확인 없이 옮긴 온라인 게시물
        text: 익명의 온라인 게시물이나 영상을 글쓴이나 관련자에게 확인하지 않고 기사의 뼈대로 삼았습니까?
        exclusions: 공인·기관이 자기 계정에 밝힌 입장, 당사자나 당국에 확인한 경우, 게시물을 검증하는 기사.
        weight: 0.50
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_3_4}
          - {id: journalism_ethics_charter_9}
      - id: 1-8-1-b
        label: 여론으로 내세운 댓글
        text: 골라 뽑은 댓글 몇 개를 여론이나 논란의 근거로 내세웠습니까?
        exclusions: 분석 방법과 규모를 밝힌 경우, 일부 반응임을 밝히고 짧게 덧붙인 경우.
        weight: 0.25
        needs: text
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_5, genre: news}
          - {id: journalism_ethics_charter_9}
      - id: 1-8-1-c
        label: 사적인 게시물의 무단 공개
        text: 일반인의 개인 계정이나 비공개 대화방에 오른 글과 사진을 동의 없이 공개했습니까?
        exclusions: 작성자가 동의한 경우, 공인의 공개 게시물, 공익을 위해 불가피한 경우.
        weight: 0.25
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_12}
          - {id: newspaper_ethics_practice_2_2}
          - {id: internet_newspaper_review_rules_10_4_3}

  - id: 1-8-2
    name: 디지털 플랫폼 특유 문제
    name_en: Gaming digital platforms
    severity: minor
    definition: 조회 수를 노리고 검색어를 끼워 넣거나 같은 기사를 거듭 보내고, 말머리나 링크로 독자를 속이는 것입니다. 흔히 어뷰징이라고 합니다.
    why_it_matters: 조회 수만 노린 기사가 검색 결과를 채우면 공들여 취재한 기사는 독자에게 닿지 못합니다.
    advice: 새로 확인한 사실이 있을 때만 새 기사를 내 주십시오. 검색어와 링크는 기사 내용과 맞는 것만 써 주십시오.
    classroom_question: 같은 검색어로 나온 기사 열 건 가운데 새로운 사실을 담은 기사는 몇 건입니까?
    provisions:
      - {id: newspaper_ethics_practice_10_9}
      - {id: journalism_ethics_charter_9}
      - {id: newspaper_ethics_practice_10_8}
      - {id: newspaper_ethics_practice_10_7}
      - {id: internet_newspaper_review_rules_16_2}
      - {id: internet_newspaper_ethics_code_7}
    questions:
      - id: 1-8-2-a
        label: 검색어 끼워 넣기
        text: 검색에 걸리도록 같은 낱말을 부자연스럽게 되풀이하거나 내용과 무관한 인기 검색어를 넣었습니까?
        exclusions: 주제여서 자연스럽게 반복되는 이름과 용어, 내용에 맞는 태그.
        weight: 0.30
        needs: text
        reads: body
        provisions:
          - {id: journalism_ethics_charter_9}
          - {id: internet_newspaper_review_rules_16_1}
      - id: 1-8-2-b
        label: 같은 기사의 반복 전송
        text: 같은 언론사가 이미 낸 기사를 제목이나 일부 표현만 바꿔 새 기사처럼 다시 내보냈습니까?
        exclusions: 새 사실을 보탠 속보·종합 기사, 정정을 알린 재전송, 날씨·시황 같은 정기 기사.
        weight: 0.35
        needs: archive
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_10_9}
      - id: 1-8-2-c
        label: 독자를 속이는 링크
        text: 기사처럼 보이는 링크나 버튼으로 독자를 광고나 엉뚱한 페이지로 이끌었습니까?
        exclusions: 광고라고 표시한 링크, 원자료나 관련 기사로 가는 링크.
        weight: 0.15
        needs: editor
        reads: body
        provisions:
          - {id: newspaper_ethics_practice_10_7}
          - {id: newspaper_ethics_practice_1_3}
          - {id: newspaper_ethics_practice_10_8}
      - id: 1-8-2-d
        label: 급하지 않은 소식에 붙인 [속보]
        text: 이미 알려진 일이나 홍보, 신변잡기처럼 급히 알릴 까닭이 없는 소식에 [속보]를 붙였습니까?
        exclusions: 막 일어난 사건·재난, 방금 나온 판결이나 주요 발표, 후속 보도라는 뜻의 속보(續報).
        weight: 0.10
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_10_1}
          - {id: journalism_ethics_charter_9}
      - id: 1-8-2-e
        label: 단독 취재가 아닌 [단독]
        text: 공개 발표나 다른 언론사의 보도, 누구나 보는 게시물을 옮긴 기사에 [단독]을 붙였습니까?
        exclusions: 직접 입수한 자료나 인터뷰, 새로 확인한 사실이 기사에 있는 경우.
        weight: 0.10
        needs: text
        reads: both
        provisions:
          - {id: newspaper_ethics_practice_10_1}
          - {id: journalism_ethics_charter_9}
