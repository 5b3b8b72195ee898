"""What every search must find and must not: a query, a text, and whether it matches."""

import unicodedata

CASES = [
    # Compounds
    ("도서관", "한들시립도서관이 문을 닫았다", True),
    ("지원금", "재난지원금을 받았다", True),
    ("회장은", "체육회장이", True),
    ("체육회", "체육회장이", True),
    # Spacing
    ("호우특보", "호우 특보가 내렸다", True),
    ("호우 특보", "호우특보가 내렸다", True),
    ("호우특보", "집중호우 특보", True),
    ("한들시립도서관에서", "한들 시립 도서관", True),
    ("전대통령", "전 대통령은", True),
    ("전 대통령", "가람국전대통령은", True),
    ("김씨", "김 씨는", True),
    ("김 씨", "김씨는", True),
    ("3만원", "3만 원을", True),
    ("3만 원", "3만원을", True),
    ("한미", "한·미 회담", True),
    ("한ㆍ미", "한미 회담", True),
    ("코로나19로", "코로나 19 확산", True),
    # Particles
    ("난민", "난민을 돕는다", True),
    ("난민을", "난민 심사", True),
    ("난민들에게", "예멘난민이 왔다", True),
    (unicodedata.normalize("NFD", "난민을"), "난민", True),
    ("횡령했다", "횡령 의혹", True),
    ("“충격”을", "충격…", True),
    ("고가", "고양이", False),
    ("전문가", "전문 병원", False),
    # Letters that only happen to be there
    ("가상", "물가 상승", False),
    ("전국", "전 국민", False),
    ("도서관", "도서 관리", False),
    ("도서관", "도서 목록과 서관", False),
    ("호우특보", "호우 특집과 대우 특보", False),
    ("호우특보", "호우. 특보", False),
    ("호우특보", "호우\n특보", False),
    ("호우특보", "호우 ●●● 특보", False),
    ("제3조", "경제 3조", False),
    ("제3조", "제13조와 3항", False),
    # One syllable
    ("집", "집에서 불이 났다", True),
    ("집을", "집 앞", True),
    ("집 화재", "집에서 난 화재", True),
    ("집", "편집국의 집단 행동", False),
    ("국", "국가", False),
    # Latin words and numbers
    ("AI가", "AI 기사", True),
    ("AI가", "ａｉ 기사", True),
    ("AI", "air", False),
    ("ai반도체", "AI 반도체", True),
    ("AI반도체", "AI와 Thai 반도체", False),
    ("1500원", "1,500원", True),
    ("500원", "500명이 낸 1,500원", False),
    ("3·1절", "3명과 1명의 31절", False),
    ("1-7-3을", "기준 1-7-3", True),
    ("1-7", "기준 1-7-3", True),
    ("1-7-3", "1-7-1, 1-3-7", False),
]
