"""Telling readers what to do with their money, as against reporting on markets.

Advice is known by its ending: 매수하세요 is ours, 매수를 권했다 is somebody's. The patterns read
clauses without their spaces, so spacing hides nothing.
"""

import re

from crcheck.korean.quotations import find_quotations
from reports.cards.spelling import plain, squeezed

_CLAUSE_END = re.compile(r"[.!?,;:](?!\d)|\n")
_LONE_LETTERS = re.compile(r"(?<!\w)(?:\w[\W_]+){2,}\w(?!\w)")  # 매.수.하.라
_REPORTED = re.compile(
    r"\s*(?:이?라|이?란)?(?:고|며|면서|는|등의?|같은|문구|광고|문자)|이?란|[을를] "
)

_ASSET = re.compile(
    r"주식(?!회사)|주가|종목|증시|코스피|코스닥|나스닥|펀드|etf|채권|국채|선물옵션"
    r"|(?:테마|우량|배당|성장|관련|수혜|공모|급등|대장|반도체|바이오|은행)주"
    r"|코인|(?:가상|암호)(?:화폐|자산)|이더리움|금값|금괴|달러|엔화|외환"
    r"|부동산|아파트|집값|분양|청약|적금|예금|대출"
    r"|수익률|보유중|매[수도]세|투자자|목표가|재테크|여윳돈|목돈|저평가|[고저]점|[상하]한가"
)
# Advice is an act of trading, followed by an ending that orders it or speaks well of it.
_TRADE = r"(?:매수|매도|손절|익절|몰빵|존버|영끌|갭투자)"
_PLACE = rf"(?:{_TRADE}|투자|매입|매집|처분|보유|청약|가입|베팅|환전|환매)"
_PLEASE = r"(?:세요|십시오|셔요|시[기길]바|시라$|셔야|시는(?:게|것이|편이))"
_DO = rf"(?:(?:하|해[보두]|해놓으|하지마){_PLEASE}|합시다)"
_IS = r"(?:입니다|이에요|예요|이?다$)"
_SHOULD = rf"(?:(?:한다|함|해요|된다)$|합니다|됩니다|할(?:때|시점){_IS}|손해를|돈을법|수익을)"
_URGED = (
    r"(?:적극|강력히?)?(?:추천|권유|권장|권고|권)"
    r"(?:합니다|해?드립니다|해요|드려요|한다$)"
)
_GOOD = (
    r"(?:더|훨씬|가장)?(?:좋|유리|낫|현명|바람직|안전|유망|유효|(?:이득|정?답|최선)이?)"
    r"(?:[습합입]니다|겠습니다|[아해]요|[하겠]?다$)"
)
_THAT_IS_GOOD = rf"(?:(?:게|것[이도]|편이|쪽이|전략이){_GOOD}|(?:것을|걸){_URGED})"
_WORTH_IT = rf"(?:만(?:합니다|하다$|해요)|(?:절호의|마지막)?(?:때|시점|적기|기회|타이밍){_IS})"

# These need no mention of an asset.
_ALWAYS = re.compile(
    rf"""(?: {_TRADE} | (?<!시간을)(?<!분[만을])투자 ) [을를]?
        (?: (?:고려|검토|시작)?{_DO} | {_URGED} )
      | (?:매수|매도|투자) 의? (?:절호의|최고의|마지막)? (?:적기|타이밍|기회|찬스)
        (?: {_IS} | [을를]놓치지마 )
      | (?:강력|적극|무조건|지금|저점)(?:매수|매도)(?:추천|기회|찬스)?$
      | (?:매수|매도)(?:강력|적극)?추천$ | ^(?:오늘의)?추천종목
      | (?:원금|수익률?) (?:\d+배?)? [을이은도]? \d* 보장(?:합니다|됩니다|해드|해요|돼요)
      | (?:buy|sell|invest(?:in)?) (?:this|these|the)?
        (?:stocks?|shares|coins?|bitcoin|crypto)? now$ | strongbuy$""",
    re.VERBOSE,
)
# These are advice only where an asset is the topic: one may also invest in schools.
_OF_ASSETS = re.compile(
    rf"""{_PLACE}[을를]? (?:고려|검토)? (?: {_DO} | (?:하[라자]|해라|하지마라)$ | 해야{_SHOULD}
          | (?:하시?[기길]를?)?{_URGED} | (?:[가이]|하시?면|하기에?){_GOOD}
          | (?:하시?는|할){_THAT_IS_GOOD} | (?:할|해[볼둘]){_WORTH_IT} )
      | (?:사|사[두보]|사놓으|사모으|사들이|파|담으|갈아타|넣으|(?:담아|넣어)[두보]|[사팔]지마)
        {_PLEASE}
      | (?:사라|사둬라|사두자|팔아라|담아라|갈아타라)$ | 삽시다 | 팝시다
      | (?:[을를금은조건장]사|사둬|팔아|담아|갈아타)야{_SHOULD}
      | (?:사|사두|파|담|갈아타|넣|(?:담아|넣어)두)는{_THAT_IS_GOOD}
      | (?:살|사[둘볼]|팔|담을|담아[둘볼]|갈아탈) (?: {_WORTH_IT} | {_THAT_IS_GOOD} )
      | 지금이[살팔]때$
      | (?:비중|투자금)을 (?:늘리|줄이|확대하|축소하) (?:{_PLEASE}|라$|는{_THAT_IS_GOOD})
      | (?:종목|주식|코인|펀드|etf|[가-힣]주)[을를]?{_URGED}
      | (?:무조건|반드시|확실히|틀림없이)
        (?:오릅니다|오른다$|(?:상승|급등|폭등)(?:합니다|한다$)|오를(?:것입|겁)니다)
      | (?:사두|사|팔|투자하|매수하)면 (?: {_GOOD} | .{{0,15}} (?: 법니다 | 벌수있습니다
          | 부자가?됩니다 | 수익[을이](?:봅니다|납니다|[낼얻볼]을?수있습니다) ) )""",
    re.VERBOSE,
)


def find_advice(text: str) -> str:
    """The first clause that gives financial advice in our own voice, or nothing."""
    text = _without_reported_speech(plain(text))
    text = _LONE_LETTERS.sub(lambda run: squeezed(run[0]), text)
    patterns = [_ALWAYS, _OF_ASSETS] if _ASSET.search(squeezed(text)) else [_ALWAYS]
    for clause in _CLAUSE_END.split(text):
        if any(pattern.search(squeezed(clause)) for pattern in patterns):
            return clause.strip()
    return ""


def _without_reported_speech(text: str) -> str:
    """Quotation marks alone don't make it somebody else's: “사라”고 했다 does."""
    for quotation in reversed(find_quotations(text)):
        if _REPORTED.match(text, quotation.end):
            text = f"{text[: quotation.start]}말{text[quotation.end :]}"
    return text
