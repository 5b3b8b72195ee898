id: headlines
heading: 제목만 보고 공유하기 전에
text: 제목과 본문이 같은 말을 하는지 살피는 네 가지 방법
slides:
  - heading: 감정이 먼저 움직였다면 잠깐
    text: 자극적인 말을 지우고도 남는 것이 뉴스입니다.
    visual_hint: 자극적인 낱말에 줄을 그어 지운 제목
    visual:
      kind: comparison
      items:
        - {label: 지어낸 제목, value: 충격! 버스 요금 인상에 온 동네 발칵}
        - {label: 지우고 나면, value: 버스 요금 인상}
  - heading: 따옴표 속 말을 본문에서 찾아보세요
    text: 제목에 옮기면서 조건이 빠지기도 합니다.
    visual_hint: 제목의 따옴표와 본문의 문장을 잇는 선
    visual:
      kind: comparison
      items:
        - {label: 지어낸 제목, value: “공장 닫겠다”}
        - {label: 본문의 말, value: “적자가 이어지면 공장을 닫는 것도 검토하겠다”}
  - heading: 물음표는 답이 아닙니다
    text: >-
      물음표로 끝나는 제목은 확인하지 못한 이야기도 사실처럼 기억하게 만듭니다.
      본문이 그 물음에 근거를 들어 답하는지 보세요.
    visual_hint: 커다란 물음표 뒤에 가려진 작은 본문
  - heading: 마지막 문단까지 읽으세요
    text: >-
      당사자의 해명이나 중요한 단서는 기사 끝에 놓일 때가 많습니다.
      끝까지 읽고도 제목에 고개가 끄덕여진다면, 그때 공유해도 늦지 않습니다.
    visual_hint: 맨 아래 문단에 불이 켜진 휴대전화 화면
