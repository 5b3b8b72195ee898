"""What a news page prints around the story: datelines, bylines, captions, credits and footers."""

import re
from collections.abc import Iterator

_NAME = r"[가-힣]{2,4}"
_REPORTER = r"(?:[가-힣]{0,6}기자|특파원|통신원)"
_EMAIL = r"(?:[A-Za-z0-9._+-]{1,40}@[A-Za-z0-9.-]{1,40}[A-Za-z]|\[email\])"
_AGENCY = (
    r"(?:(?:(?:AFP|AP|EPA|UPI|로이터|신화|타스)[ =·/]?)?(?:연합뉴스|뉴스1|뉴시스)"
    r"|게티이미지(?:뱅크|코리아)?|(?:국회|공동|대통령실|청와대)(?:통신)?사진(?:기자|취재)단)"
)
# A credit glued to the next sentence, as opposed to 제공하다 or a compound such as 제공기관.
_GLUED = (
    r"(?=[가-힣]{2}|[A-Z0-9◆◇■“‘])"
    r"(?![하한할함했해되된될됐받자업량으에처]|[을를은는이가의과와도만][ ]"
    r"|기관|기간|방[식법안]|여부|대상|범위|서비스)"
)
_DATE = r"20\d\d\. ?\d{1,2}\. ?\d{1,2}\.?"

# Opens the story proper: (서울=통신사) 홍길동 기자 =, [신문사 홍길동 기자], 【원주】.
DATELINE = re.compile(
    rf"""
      [(\[][^()\[\]=\n]{{1,20}}=[^()\[\]\n]{{1,20}}[)\]][ ]?(?:{_NAME}[ ,·]{{1,2}}){{1,5}}
        {_REPORTER}[ ]?=
    | [(\[【][^()\[\]\n]{{0,30}}[가-힣][ ]?(?:기자|특파원)[)\]】]
    | 【[^】\n]{{1,20}}】(?:[ ]?{_NAME}[ ]{_REPORTER}[ ]?=)?
    | (?<![가-힣]){_NAME}[ ]{_REPORTER}[ ]?=
    """,
    re.VERBOSE,
)

# Can stand anywhere, even between two words.
_INSERT = re.compile(
    rf"""
      {DATELINE.pattern}
    | \[[^\[\]\n]{{2,30}}(?:기자|특파원|통신원)[ ]{_EMAIL}\]
    | \[[^\[\]\n]{{0,200}}\((?:사진|자료)[^()\n]{{1,50}}\)[ ]?\]
    | \[[가-힣]{{2,6}}(?:뉴스|경제|일보|신문)\](?![은는이가을를의에과와도][ ])
    | \[관련[ ]?기사[^\[\]\n]{{0,150}}\]
    | ▲[ ](?:[^▲ⓒ\n.]|\.(?=\d)){{4,200}}+\.?[ ]?(?=ⓒ)
    | [(\[<](?:사진|자료|그래픽|영상|이미지|출처)[^()\[\]<>\n]{{0,4}}[=:][^()\[\]<>\n]{{1,50}}[)\]>]
    | [(\[][^()\[\]\n]{{0,50}}(?:제공|캡처|갈무리|자료사진|DB[ ]?금지)\.?[)\]]
    | [\[<◀【][ ]?(?:앵커(?:[ ]?멘트)?|기자|리포[트터])[ ]?[\]>▶】]
    | \[{_AGENCY}\]
    | /?사진(?:[ ]?제공)?[ ]?=[ ]?
      (?:{_AGENCY}|[^\n.=]{{1,30}}?(?:제공|캡처|갈무리)(?![하한할했해되된됐받]))
    """,
    re.VERBOSE,
)
_MAY_INSERT = re.compile(r"[\[<◀【=ⓒ:]|(?:기자|특파원|제공|캡처|갈무리|사진|금지)\.?[)\]]")

# Closes a caption's line: /가온시, /홍길동 기자, 그래픽=홍길동, photo 가온시.
_CLOSING_CREDIT = re.compile(
    r"""
    (?:
        (?:^\.?|(?<=[가-힣)’”'"][.])|(?<=[)]))[ ]{0,2}(?:/|photo[ ]|[ⓒ©])
      | (?<=[가-힣])[ ]?(?:[ⓒ©]|/(?=[가-힣]{2,4}[ ]?기자|연합뉴스|뉴스1|뉴시스))
      | (?:^|(?<=[.]))[ ]{0,2}(?:그래픽|일러스트|사진|자료|영상|정리)[ ]?=
    )
    (?:[^\n.]|\.(?=\w)){2,40}+$
    """,
    re.VERBOSE,
)
_MAX_CAPTION = 200
_PRINTED_SENTENCE = re.compile(r"(?<!니)다\.")  # a footer's sentences end in 니다

# Run into the beginning of the sentence that follows.
PREFIX = re.compile(
    rf"""
    (?:[ /]*(?:
        {_DATE}(?![\d ]*[가-힣]{{1,2}}\b)
      | {_EMAIL}
      | [(\[][^()\[\]=\n]{{1,20}}=[^()\[\]\n]{{1,20}}[)\]]
      | \[[^\[\]\n]{{1,40}}\](?![은는이가을를의에과와][ ])
      | (?:[ⓒ©]|사진(?:제공)?[ ]?[=:])[ ]?(?:{_AGENCY}|[^\s.]{{1,12}}(?:[ ]제공|(?=[ ]|$)))
      | {_AGENCY}(?!TV|[은는이가을를의에과와도][ ]|[와과]의|에서|[ ](?:취재|보도|기자|인터뷰))
      | (?:[^\s.]{{1,15}}(?<![은는을를에게고며])[ ]){{1,3}}(?:제공|캡처|갈무리){_GLUED}
      | (?:[가-힣]{{2,5}}=)?{_NAME}[ ]{_REPORTER}[ ]?{_EMAIL},?
      | [가-힣]{{3}}[ ]기자(?=[가-힣]{{2}}|["“])
        (?![가는를의와에도만들단로라나님였입이회간실석협수상정출생께랑])
    ))+
    """,
    re.VERBOSE,
)

# Once one of these begins, the rest of the line is not the story.
FOOTER = re.compile(
    r"""
      [<\[(]?(?:저작권자[ ]?[ⓒ©(]|Copyrights?[ ]?[ⓒ©(])
    | [ⓒ©][^\n]{0,40}?무단[ ]?(?:전재|복제)
    | [<\[(]?무단[ ]?전재[ ]?(?:및|[·,-])?[ ]?재배포[^\n.]{0,20}금지(?![하한했해를가])
    | [▶▷■※☞][^\n.▶▷■※☞]{0,40}(?:제보(?:하기|를[ ]기다|가[ ]뉴스|로[ ]함께)|구독|네이버[ ]메인)
    | (?:[^\s.]{1,10}[ ])?기사[ ]?문의[ ]및[ ]제보
    """,
    re.VERBOSE,
)
_MAY_FOOTER = re.compile(r"저작권자|Copyright|무단|제보|구독|네이버")

_SIGN_OFF = re.compile(
    rf"""
      (?:\S{{1,12}}[ ])?{_NAME}[ ]?{_REPORTER}(?:입니다|[ ]?\(?{_EMAIL}\)?)?\.?
    | .{{0,30}}(?:뉴스|TV|[A-Z]{{3}})[ ]{_NAME}(?:입니다|였습니다)\.?
    | \#.*
    | \(?(?:영상[ ]?(?:취재|편집|기자)|촬영[ ]?기자|그래픽|디자인)[ ]?[:;].{{1,80}}
    | [(<](?:구성|정리)[ ]?:.{{1,80}}
    | [(<][^()<>.]{{1,8}}[)>]
    | [▶▷☞■][ ]?카카오톡[ ]?:.{{1,150}}
    | \({_NAME}[ ](?:기상[ ]?캐스터|{_REPORTER})\)
    | [^"“‘']{{0,30}}(?:여러분|당신)의[ ](?:소중한[ ])?제보[^"”’']{{0,20}}니다\.?
    | [▶▷☞■]?[ ]?(?:전화|이메일|카카오톡|홈페이지)[ ]?[:=]?[ ]?(?:[\[@\d]|https?:).{{1,80}}
    | .{{0,20}}구독하기[ ]?\(?https?://\S+
    | \W+
    """,
    re.VERBOSE,
)
_CAPTION = re.compile(r"(?:모습|전경|자료[ ]?사진|제공|캡처|갈무리)\.?$")
_POINTED_CAPTION = re.compile(r"▲ [^▲=:]{2,80}(?<![.다])")
_SCENE = re.compile(r"(?:[고서져여아어혀려] 있다|기념 ?촬영을 했다)\.$")
_FOLLOWS_ON = re.compile(r"(?:한편|또한?|특히|아울러|이어|그러나|하지만),? ")  # no caption does
_CREDIT = re.compile(
    rf" *[/(\[<]? *(?:{_DATE}|[ⓒ©]|사진 ?(?:제공)? ?[=:]|{_AGENCY}(?![은는이가에의와] )"
    r"|앵커\]|[^()\[\]\n.]{1,20} (?:제공|캡처)(?:[)\]\n]|$)"
    r"|[^\s.]{1,15} (?:제공|캡처)(?![하한할했해되된됐받을이 ]))"
)
_FULL_SENTENCE = re.compile(r"[다요까죠][.?!]\W?$")


def find_footers(body: str, start: int, end: int) -> Iterator[int]:
    """Where the rest of this line may stop being the story, in the order to try."""
    reach = max(start, end - 400)
    if _MAY_FOOTER.search(body, reach, end):
        yield from (footer.start() for footer in FOOTER.finditer(body, reach, end))
    line = body[start:end].rstrip()
    if _POINTED_CAPTION.fullmatch(line) and not _is_listed(body, start, end):
        yield start
    if line.endswith(".") or not (credit := _CLOSING_CREDIT.search(line, max(0, len(line) - 55))):
        return
    above = line[: credit.start()].rstrip()
    # The last paragraph of a story may be signed in the same way.
    signed = "기자" in credit[0] and above.endswith("다.") and not _SCENE.search(above)
    if len(above) <= _MAX_CAPTION and not signed and _PRINTED_SENTENCE.search(body, end, end + 600):
        yield start
    yield start + credit.start()


def find_inserts(body: str, start: int, end: int) -> Iterator[re.Match[str]]:
    if _MAY_INSERT.search(body, start, end):
        yield from _INSERT.finditer(body, start, end)


def is_furniture(piece: str, *, following: str, above_dateline: bool) -> bool:
    """Whether a sentence-sized piece is a caption or a sign-off."""
    if _SIGN_OFF.fullmatch(piece):
        return True
    if len(piece) <= 155 and _CAPTION.search(piece, max(0, len(piece) - 6)):
        return True
    if _FULL_SENTENCE.search(piece, max(0, len(piece) - 3)) and (
        _FOLLOWS_ON.match(piece) or not _SCENE.search(piece)
    ):
        return False
    # Up there, what has no full stop is a subheading.
    return (above_dateline and piece.endswith(".")) or bool(_CREDIT.match(following))


def _is_listed(body: str, start: int, end: int) -> bool:
    """A triangle points at a picture, unless the line is one of several that have one."""
    above = body[max(0, start - 200) : start].rstrip().rpartition("\n")[2]
    return above.startswith("▲") or body[end : end + 5].lstrip().startswith("▲")
