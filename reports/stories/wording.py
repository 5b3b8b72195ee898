"""Words that a story must not use in its own voice: guilt, blame, a settled cause, loaded terms.

A hit blocks approval, so the patterns are narrow. What is attributed to someone is theirs.
"""

import re
from collections.abc import Iterator
from typing import Literal

from crcheck.korean.quotations import find_quotations

Kind = Literal["guilt", "blame", "cause", "loaded"]

_CRIMES = (
    "횡령|배임|탈세|살해|살인|성?폭행|성?추행|협박|학대|사기|절도|수수|조작|위조|은폐|착복|갈취"
    "|편취|위증|밀수|투약|유출|담합|범행|범죄|불법 ?행위|비리"
)
_AMOUNT = (
    r"(?:(?:으로)?[ ](?:약[ ]|총[ ])?[\d수][\d,.십백천만억여 ]{0,15}원(?:어치|[ ]상당|가량)?)?"
)
# 횡령한 혐의, 받았는지: the deed is alleged or asked about.
_NOT_ALLEGED = (
    r"(?![는은을]지)"
    r"(?![^.]{0,40}(?:[한은린인긴른친][ ]|등의[ ])(?:혐의|의혹|의심))"
)
_PATTERNS: dict[Kind, re.Pattern[str]] = {
    "guilt": re.compile(
        rf"""(?<![가-힣]) (?: 범인(?!도피|은닉|[ ]도피) | 진범 | 주범 | 공범(?![ ]?(?:여부|혐의))
                | 범죄자 | 죄인 | 살인[자마] | 사기꾼 | 도둑놈?
                | (?:살인|방화|횡령|절도|강도|폭행|성폭행|성추행|사기|납치|유괴|흉악|뺑소니|내란)범
                  (?![죄행]) )
          | (?: (?:{_CRIMES}) [을를]? [ ]? (?:했|하였|한(?=[ ])|저질렀|저지른|일삼[았은]|쳤)
              | (?:뇌물|뒷돈|금품) {_AMOUNT} [을를]? [ ] (?:받[았은]|챙[겼긴]|건[넸넨])
              | 빼돌[렸린] | 가로[챘챈] | 법을[ ](?:어[겼긴]|위반[했한]) )
            (?![ ](?:혐의|의혹|의심|적|사실[이은][ ]없|경우|것으로[ ](?:보고|의심)))
            {_NOT_ALLEGED}
          | (?:혐의|범행|범죄|죄|의혹)[가이은는]? [ ] (?:모두[ ])?
            (?:사실로[ ](?:드러났|밝혀졌|확인됐)|입증됐|입증되었|드러났|밝혀졌|명백[하합])
          | (?<!심[ ])(?<!심서[ ])유죄\W*$
          | 유죄(?:입니다|이?다|임이|가[ ](?:분명|확실|명백|확정됐))""",
        re.VERBOSE,
    ),
    "blame": re.compile(
        r"""(?:책임|잘못|과실)(?:입니다|이다|이었)
          | (?<![가-힣])탓(?:[에이입]|으로) | 원흉 | 장본인
          | 책임[은이][ ][^.]{0,25}?(?:있습니다|있다|큽니다|크다)
          | 책임을?[ ]?져야 | 책임을[ ]물어야 | 자초[했한]""",
        re.VERBOSE,
    ),
    "cause": re.compile(
        r"""원인은[ ](?![^.]*(?:조사|수사|감식|미상|불명|아직|않|추정|확인[ ](?:중|필요)))
              [^.]{1,30}?(?:입니다|이다|[이였]었?습니다|였다|이었다|밝혀졌|드러났|확인됐)
          | 원인(?:입니다|이다|이었|으로[ ](?:밝혀졌|드러났|확인됐))
          | (?:때문에|로[ ]인해)[ ](?:불|화재|사고|폭발|붕괴)[이가][ ](?:났|발생했|일어났)""",
        re.VERBOSE,
    ),
    "loaded": re.compile(
        r"""(?<![가-힣])
        (?: 충격적 | 경악 | 파렴치 | 뻔뻔 | 후안무치 | 몰염치 | 적반하장 | 악질 | 악덕 | 추악
          | 극악 | 끔찍 | 엽기적 | 어처구니 | 어이없 | 황당 | 한심 | 꼼수 | 망언 | 막말 | 궤변
          | 억지(?!력) | 생떼 | 폭거 | 만행 | 작태 | 추태 | 졸속 | 물타기 | 내로남불 | 혈세
          | 퍼주기 | 세금[ ]?폭탄 | 귀족[ ]?노조 | 떼법 | 좌빨 | 빨갱이 | 종북 | 수구[ ]?꼴통
          | 토착[ ]?왜구 | 매국노 | 기레기 | 괴물 | 악마 )""",
        re.VERBOSE,
    ),
}
# The rest of the sentence hands the words to someone: …했다고 주장했습니다, …했다는 의혹.
_ATTRIBUTED = re.compile(r"(?:(?!지만|으나|는데).)*?[다라](?:고도?|는|며|면서) ")
_SENTENCE_END = re.compile(r"(?<=[다요][.!?])\s+")


def find_wording(text: str) -> Iterator[tuple[Kind, str]]:
    """Each fault outside speech marks. Single marks only stress a word, which stays ours."""
    for quotation in reversed(find_quotations(text)):
        if text[quotation.start] in '“"「':
            text = f"{text[: quotation.start]}“”{text[quotation.end :]}"
    for sentence in _SENTENCE_END.split(text):
        for kind, pattern in _PATTERNS.items():
            for match in pattern.finditer(sentence):
                # Reported loosely, a loaded word would still be our choice.
                if kind == "loaded" or not _ATTRIBUTED.match(sentence, match.end() - 1):
                    yield kind, _whole_words(sentence, match)


def _whole_words(sentence: str, match: re.Match[str]) -> str:
    rest = re.match(r"[가-힣]*", sentence[match.end() :])
    return match[0] + (rest[0] if rest else "")
