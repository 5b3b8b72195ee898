# A tier says what sort of publisher this is, not whether it is right. Anything unlisted is C.
# `outlets` are names in reports/articles/starter/outlets.yaml, which has their domains.
groups:
  - tier: S
    kind: study
    domains:
      sciencedirect.com: ScienceDirect
      link.springer.com: Springer Link
      nejm.org: The New England Journal of Medicine
      pnas.org: PNAS
      jkms.org: Journal of Korean Medical Science
      cochranelibrary.com: Cochrane Library
      kci.go.kr: 한국학술지인용색인
      pubmed.ncbi.nlm.nih.gov: PubMed
  - tier: S
    kind: preprint
    domains: {arxiv.org: arXiv, biorxiv.org: bioRxiv, medrxiv.org: medRxiv, ssrn.com: SSRN}
  - {tier: S, kind: standard, domains: {iso.org: ISO, standard.go.kr: e나라 표준인증}}

  # Most government pages are announcements. The longer suffixes below say otherwise.
  - tier: A
    kind: announcement
    domains:
      go.kr: 정부·공공기관
      mil.kr: 군
      korea.kr: 대한민국 정책브리핑
      gov: 미국 정부기관
      gov.uk: 영국 정부기관
      go.jp: 일본 정부기관
      europa.eu: 유럽연합
      un.org: 유엔
      who.int: 세계보건기구
      bok.or.kr: 한국은행
  - {tier: A, kind: statute, domains: {law.go.kr: 국가법령정보센터}}
  - {tier: A, kind: ruling, domains: {glaw.scourt.go.kr: 대법원 종합법률정보, ccourt.go.kr: 헌법재판소}}
  - {tier: A, kind: record, domains: {scourt.go.kr: 법원, assembly.go.kr: 국회, nec.go.kr: 중앙선거관리위원회}}
  - {tier: A, kind: record, owner: 금융감독원, domains: {dart.fss.or.kr: 전자공시시스템}}
  - {tier: A, kind: announcement, owner: 금융감독원, domains: {fss.or.kr: 금융감독원}}
  - tier: A
    kind: statistics
    owner: 국가통계
    domains: {kosis.kr: 국가통계포털, kostat.go.kr: 통계청, index.go.kr: 지표누리}
  - tier: A
    kind: statistics
    domains: {ecos.bok.or.kr: 한국은행 경제통계시스템, oecd.org: OECD, worldbank.org: 세계은행, imf.org: IMF}
  - {tier: A, kind: other, domains: {ac.kr: 대학, edu: 미국 대학, ac.uk: 영국 대학}}

  - {tier: B, kind: other, domains: {re.kr: 연구기관, gallup.co.kr: 한국갤럽}}
  # These journals carry news and opinion at the same address; raise a paper to S in the check.
  - {tier: B, kind: other, domains: {nature.com: Nature, science.org: Science}}
  - {tier: B, kind: news, owner: 연합뉴스, outlets: [연합뉴스, 연합뉴스TV]}
  - {tier: B, kind: news, owner: 조선미디어, outlets: [조선일보, 조선비즈, TV조선]}
  - {tier: B, kind: news, owner: 중앙그룹, outlets: [중앙일보, JTBC]}
  - {tier: B, kind: news, owner: 동아미디어그룹, outlets: [동아일보, 채널A]}
  - {tier: B, kind: news, owner: 매경미디어그룹, outlets: [매일경제, MBN]}
  - {tier: B, kind: news, owner: 한경미디어그룹, outlets: [한국경제, 한국경제TV]}
  - {tier: B, kind: news, owner: 머니투데이그룹, outlets: [머니투데이, 뉴스1, 뉴시스]}
  - {tier: B, kind: news, owner: BBC, domains: {bbc.com: BBC, bbc.co.uk: BBC News}}
  - tier: B
    kind: news
    outlets: [한겨레, 경향신문, 한국일보, 서울신문, 국민일보, 세계일보, 문화일보, 서울경제,
              오마이뉴스, 노컷뉴스, KBS, MBC, SBS, YTN]
    domains:
      reuters.com: 로이터
      apnews.com: AP
      afp.com: AFP
      nytimes.com: The New York Times
      theguardian.com: The Guardian

  - tier: C
    kind: news
    is_portal: true
    domains:
      news.naver.com: 네이버 뉴스
      entertain.naver.com: 네이버 연예
      sports.naver.com: 네이버 스포츠
      naver.me: 네이버 단축 주소
      v.daum.net: 다음 뉴스
      news.daum.net: 다음 뉴스
      entertain.daum.net: 다음 연예
      sports.daum.net: 다음 스포츠
      news.nate.com: 네이트 뉴스
      news.zum.com: 줌 뉴스
      msn.com: MSN
      news.google.com: 구글 뉴스
  - tier: C
    kind: other
    domains:
      blog.naver.com: 네이버 블로그
      tistory.com: 티스토리
      namu.wiki: 나무위키
      wikipedia.org: 위키백과
      youtube.com: 유튜브
