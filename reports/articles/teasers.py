"""Telling a teaser from a whole article: by how its text ends, and by the others in its file."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Iterable

EXCERPT = "excerpt"
PARTIAL = frozenset({"paywall", EXCERPT})  # Warnings under which a body isn't judged.

_TEASER = 600  # Characters. Few teasers are longer, and few whole articles stop so soon.
_SHORTEST_CUT, _LONGEST_CUT = 50, 5000
_BIGKINDS = range(190, 206)  # 200 and two dots, less any white space that was tidied away.
_LIMITS = frozenset({80, 120, 128, 140, 150, 160, 180, 250, 255, 256, 512, 1024, 2048, 4096})
_END = 300  # How much of a body's end is looked at.

_DOTS = r"(?:\.{2,}|[…⋯‥]+|·{3,})"
_ELLIPSIS = re.compile(rf"{_DOTS}$")
_SNIPPET = re.compile(rf"^{_DOTS}|\w ?\.\.\. \w")
_STATED_CUT = re.compile(
    rf"""[\[(] \+ ?[\d,]+ \s* (?:chars?|characters|자) [\])] $
    | \[{_DOTS}\] (?:\s*The\ post\ .*)? $
    | (?:유료|프리미엄|멤버십|구독자)\ ?(?:회원|독자)?\ ?전용\ ?(?:기사|콘텐츠)?입니다 .{{0,60}} $
    | (?:로그인|구독|결제)\ ?(?:후|하시면|하고) [^.\n]{{0,10}} (?:계속|이어서?)\ ?[읽보볼]
      [^.\n]{{0,15}} (?:있습니다|세요) \W* $
    | (?:로그인|구독|회원\ ?가입|결제|유료\ ?회원) [^.\n]{{0,30}}
      (?:전문|전체\ ?(?:기사|내용)|나머지\ (?:기사|내용)) [^.\n]{{0,30}} (?:있습니다|세요) \W* $""",
    re.VERBOSE | re.IGNORECASE,
)
_READ_ON = re.compile(
    r"[\s\[(<▶☞>]{0,4}(?:(?:기사|본문|내용) ?)?"
    r"(?:(?:더|전문|전체|계속|자세히|이어) ?(?:보기|읽기)|펼치기|펼쳐 ?보기"
    r"|read more|continue reading|see more)\W{0,5}$",
    re.IGNORECASE,
)
_OF_OTHERS = re.compile(r"(?:기자의?|다른|관련|인기|추천|댓글|뉴스|사진|영상)$")
_SENTENCE_END = re.compile(r"(?<=[가-힣)”\"’'])[.．。?!]+[”\"’')\]]*")
_FINISHED = re.compile(r"(?:[가-힣a-z)”\"’'][.．。]|[?!~]|[….]\.|[다요죠까함됨음임])[”\"’')\]\s]*$")
# What follows the last sentence of a whole article: credits, captions, notices and links.
_FURNITURE = re.compile(
    r"[@#ⓒ©▶▷☞■◆※―=|/\[\]<>]|기자(?!회견|간담회|들|단)|특파원|앵커|캐스터|뉴스|제보|무단|저작권"
    r"|사진|제공|편집|촬영|[A-Z]{2,} [A-Z]{2,}| - "
)
_LINK = re.compile(r"[@#ⓒ©▶▷☞]|(?:관련|인기|추천|주요) ?(?:기사|뉴스)|\n[-·ㆍ•]")
_MID_CLAUSE = re.compile(
    r"(?:[가-힣][을를는에]|[가-힣]{3}은|에서|에게|으로|[하했이였라다”\"]고|[하했이였으라다”\"]며"
    r"|[르하으다]면|면서|지만|위해|대해|통해|따라|[,“‘(])$"
)
_CLAUSE_WORD = re.compile(r"[가-힣](?:[은는을를이가에의]|에서|으로) ")
_CLOSING = r"(?<!보)다|[요죠까]|[는은텐]데|[는은을될할일런]지|뿐"
_TRAILS_OFF = re.compile(rf"(?:{_CLOSING})[”\"’']?$")
_MAY_TRAIL_OFF = re.compile(rf"(?:{_CLOSING}|[지데만면길걸네나니가]|기를|처럼|듯|채)[”\"’']?$")


def is_known_cut(body: str, warnings: Collection[str]) -> bool:
    """The text is asked too, as an article may have been stored before it was known as one."""
    return not PARTIAL.isdisjoint(warnings) or says_it_is_cut(body)


def looks_cut(body: str) -> bool:
    """Also where it only breaks off, which is a guess. Intake marks such a text as an excerpt."""
    return says_it_is_cut(body) or _breaks_off(body)


def says_it_is_cut(body: str) -> bool:
    """Whether it ends in a mark that a program left, and not in a writer's own ellipsis."""
    end = body[-_END:]
    if _STATED_CUT.search(end):
        return True
    if link := _READ_ON.search(end):
        before = body[: len(body) - len(link[0])]
        if _OF_OTHERS.search(before[-10:]):
            return False
        is_open = bool(_ELLIPSIS.search(before[-10:]) or _MID_CLAUSE.search(before[-10:]))
        return (is_open or len(before) <= _TEASER) and not _LINK.search(_tail(before))
    if not (dots := _ELLIPSIS.search(end)):
        return len(body) <= _TEASER and bool(re.match(rf"{_DOTS} ?\w", body))
    text = body[: -len(dots[0])]
    # "…." is how Korean spelling ends a sentence that trails off.
    if not text or text.endswith("…"):
        return False
    if len(text) > _TEASER:
        return _is_long_cut(text, dots[0])
    return (
        not _TRAILS_OFF.search(text[-10:])
        or (dots[0][0] == "." and len(dots[0]) != 3)
        or _is_limit(len(text), len(body))
        or (dots[0] == "..." and len(body) in _BIGKINDS)
        or bool(_SNIPPET.search(text))
    )


def _is_long_cut(text: str, dots: str) -> bool:
    if _is_limit(len(text), len(text + dots)):
        return True
    # The dots may belong to the headline of another article, in a list under this one.
    return not (_MAY_TRAIL_OFF.search(text[-10:]) or _LINK.search(_tail(text)))


def _breaks_off(body: str) -> bool:
    """In the middle of a sentence, without any mark."""
    if len(body) < _SHORTEST_CUT or not _is_unfinished(body):
        return False
    tail = _tail(body)
    if _is_limit(len(body)) and len(body) <= _LONGEST_CUT:
        return True
    if _MID_CLAUSE.search(tail):
        return len(body) <= _TEASER or "\n" not in tail.strip()
    follows_a_sentence = len(tail) < min(len(body), _END) and "\n" not in tail.strip()
    is_clause = len(_CLAUSE_WORD.findall(tail)) > (2 if "\n" in tail else 0)
    return len(body) <= _TEASER and follows_a_sentence and is_clause


def _is_unfinished(body: str) -> bool:
    end = body[-10:]
    if _FINISHED.search(end) or _ELLIPSIS.search(end) or end.endswith((")", "”", '"')):
        return False
    tail = _tail(body)
    return not (_LINK.search(tail) or _FURNITURE.search(tail[-30:]))


def _tail(body: str) -> str:
    """What follows the last sentence that was finished."""
    return _SENTENCE_END.split(body[-_END:])[-1]


def _is_limit(*lengths: int) -> bool:
    """Whether one is a length at which programs cut."""
    return any(n in _LIMITS or (n and n % (100 if n <= 1000 else 500) == 0) for n in lengths)


def cut_lengths(bodies: Iterable[str]) -> range:
    """The lengths at which a file's bodies were cut, if they were.

    A body of such a length is an excerpt, even where the cut happens to follow a full stop.
    """
    distinct = {body for body in bodies if body}
    every = sorted(map(len, distinct))
    candidates = [body for body in distinct if _SHORTEST_CUT <= len(body) <= _LONGEST_CUT]
    known = sorted(len(body) for body in candidates if len(body) <= _TEASER and looks_cut(body))
    if len(known) > 1 and 2 * len(known) >= len(every):
        stray = len(known) // 20
        return range(known[stray] - 3, known[-1 - stray] + 4)

    opened = sorted(len(b) for b in candidates if _is_unfinished(b) or says_it_is_cut(b))
    # A cut at a word or by bytes falls a little short of the limit.
    pile = max((_between(opened, top * 0.9, top) for top in opened), key=len, default=[])
    is_common = len(pile) > 2 and 5 * len(pile) >= len(every)
    if is_common and 2 * len(pile) >= len(_between(every, pile[0], pile[-1])):
        return range(pile[0] - 3, pile[-1] + 4)

    for length, count in Counter(every).most_common(1):
        if count > 2 and 3 * count >= len(every) and _is_limit(length) and length <= _LONGEST_CUT:
            return range(length - 3, length + 1)
    return range(0)


def _between(lengths: list[int], low: float, high: int) -> list[int]:
    return lengths[bisect_left(lengths, low) : bisect_right(lengths, high)]
