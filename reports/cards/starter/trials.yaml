id: trials
heading: 사건 기사, 지금 어느 단계일까요?
text: 의혹에서 판결 확정까지, 단계마다 말의 무게가 다릅니다.
slides:
  - heading: 의혹과 고발은 주장입니다
    text: >-
      고발은 누구나 할 수 있습니다.
      고발장이 접수됐다는 소식은 누군가 문제를 제기했다는 뜻일 뿐, 그 내용이 맞다는 뜻은 아닙니다.
    visual_hint: 첫 칸에만 불이 켜진 계단
    visual:
      kind: steps
      items:
        - {value: 의혹, is_marked: true}
        - {value: 수사}
        - {value: 기소}
        - {value: 재판}
        - {value: 확정}
  - heading: 수사는 알아보는 과정입니다
    text: >-
      압수수색과 구속은 증거를 확보하고 절차를 이어 가기 위한 조치이지 형벌이 아닙니다.
      수사가 혐의 없음으로 끝나기도 합니다.
    visual_hint: 서류 상자와 돋보기. 수갑은 그리지 않습니다.
    visual:
      kind: steps
      items:
        - {value: 의혹}
        - {value: 수사, is_marked: true}
        - {value: 기소}
        - {value: 재판}
        - {value: 확정}
  - heading: 기소는 유죄가 아닙니다
    text: >-
      기소는 검사가 법원에 재판을 청구하는 일입니다.
      공소장에 적힌 내용은 검사의 주장이며, 피고인은 유죄 판결이 확정될 때까지 무죄로 추정됩니다.
    visual_hint: 어느 쪽으로도 기울지 않은 저울
    visual:
      kind: steps
      items:
        - {value: 의혹}
        - {value: 수사}
        - {value: 기소, is_marked: true}
        - {value: 재판}
        - {value: 확정}
  - heading: 결말까지 찾아보세요
    text: >-
      1심 판결은 항소심이나 대법원에서 바뀔 수 있습니다.
      의혹은 크게, 결말은 작게 보도되기 쉬우니 지난 기사를 공유하기 전에 그 뒤의 소식을 찾아보세요.
    visual_hint: 마지막 칸까지 이어진 계단
    visual:
      kind: steps
      items:
        - {value: 의혹}
        - {value: 수사}
        - {value: 기소}
        - {value: 재판}
        - {value: 확정, is_marked: true}
