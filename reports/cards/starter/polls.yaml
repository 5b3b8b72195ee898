id: polls
heading: 여론조사 기사, 숫자보다 먼저 볼 것
text: 누가 앞섰는지 따지기 전에 조사 개요부터 읽어 보세요.
slides:
  - heading: 오차범위 안이면 순위를 알 수 없습니다
    text: 표본오차가 ±3.1%p라면, 이만한 차이로는 누가 앞섰다고 말할 수 없습니다.
    visual_hint: 오차 구간이 서로 겹치는 회색 막대 두 개
    visual:
      kind: chart
      items:
        - {label: 가상의 후보 갑, value: 42%, share: 0.42}
        - {label: 가상의 후보 을, value: 40%, share: 0.4}
  - heading: 누구에게 어떻게 물었나요
    text: >-
      조사를 맡긴 곳과 조사한 곳, 기간, 대상, 방법, 응답률을 찾아보세요.
      원하는 사람만 참여한 온라인 투표는 참여자가 아무리 많아도 전체 여론을 대표하지 못합니다.
    visual_hint: 기사 끝의 조사 개요를 비추는 돋보기
  - heading: 질문이 답을 바꿉니다
    text: 결과가 뜻밖이라면 질문을 그대로 읽어 보세요.
    visual_hint: 문구만 다른 설문지 두 장
    visual:
      kind: comparison
      items:
        - {label: 장점 먼저, value: 출퇴근이 빨라질 새 도로에 찬성하십니까?}
        - {label: 비용 먼저, value: 세금이 더 들어갈 새 도로에 찬성하십니까?}
  - heading: 흐름은 같은 조사끼리 견주세요
    text: >-
      기관과 방법이 다른 조사를 이어 붙이면 없던 상승이나 하락이 생겨납니다.
      같은 곳이 같은 방법으로 되풀이한 조사에서 변화가 이어지는지 보세요.
    visual_hint: 서로 섞이지 않고 나란히 가는 꺾은선
