word_lists:
  - id: online-venues
    name: 누구나 글을 올리는 곳
    words: [
      커뮤니티, 맘카페, 맘 카페, 인터넷 카페, 온라인 카페, 익명 게시판, 블라인드, 보배드림, 네이트판,
      네이트 판, 디시인사이드, 에브리타임, 에펨코리아, 대나무숲, 온라인 사이트, 레딧,
    ]
  - id: social-networks
    name: 그 밖에 글과 영상이 오르는 곳
    words: [SNS, 소셜미디어, 소셜 미디어, 사회관계망서비스, 인스타그램, 페이스북, 트위터, 스레드, 틱톡, 게시판,
      온라인, 인터넷, 카페에, 앱, 블로그, 사이트, 페이지, 유튜브, 숏폼, 단톡방, 댓글창, 채팅창, 게시물,
      게시글, 작성자, 글쓴이, 게시자]
  - id: checking
    name: 당사자나 당국에 확인했음을 알리는 말
    words: [
      본지, 본보, 취재진, 취재 결과, 취재를 종합하다, 통화에서, 인터뷰에서, 기자와 만나다,
      기자에게, 확인한 결과, 확인 결과, 확인해 보다, 확인됐다, 사실이 아니다, 사실무근, 팩트체크,
      관계자, 해명하다, 입장문, 사과문, 경찰에 따르면, 당국에 따르면,
      소속사, 측은, 대변인,
    ]

red_flags:
  - id: online-post-as-source
    question: 1-8-1-a
    name: 온라인 게시물 인용
    regex: (?:온라인|인터넷|익명|직장인)\s?커뮤니티[^.]{0,80}?(?:글|사연|게시물)[이가]\s(?:올라|게재|게시)
    scope: body
    explanation: 온라인 커뮤니티에 오른 글을 전합니다. 글쓴이나 관련자에게 확인했는지 살펴볼 대목입니다.

  - id: comments-as-public-opinion
    question: 1-8-1-b
    name: 여론으로 내세운 댓글
    check: comments_as_opinion
    decisive: true
    params:
      venues: ['@online-venues']
      crowds: [누리꾼, 네티즌, 댓글]
      checking: ['@checking']
      opinion: [
        여론, 민심, 공분, 뭇매, 갑론을박, 설왕설래, 시끌, 와글와글, 부글부글, 들끓다, 들썩, 누리꾼,
        네티즌, 비난이 쏟아지다, 비판이 쏟아지다, 비난 폭주, 비난 쇄도, 비난이 빗발치다, 국민적 분노,
        논란,
      ]
      hedges: [일부, 분석하다, 분석 결과]
      min_comments: 2

  - id: comments-as-opinion
    question: 1-8-1-b
    name: 누리꾼 반응 나열
    regex: (?:누리꾼|네티즌)들?[은는][^\n]{0,200}?반응을\s보
    scope: body
    explanation: 누리꾼의 반응을 전합니다. 댓글 몇 개를 여론처럼 내세웠는지 살펴볼 대목입니다.

  - id: keyword-stuffing
    question: 1-8-2-a
    name: 검색어 되풀이
    check: keyword_stuffing
    decisive: true
    params:
      min_repeats: 6
      min_per_sentence: 1.1
      min_in_one_sentence: 2
