"""Where the matter stands: its legal stage, and whether it has a cause to ask about."""

import re
from collections.abc import Sequence

from reports.stories.content import Line, Stage, State
from reports.stories.drafting.passages import Coverage, Passage, ids, outlet_count
from reports.stories.glossary import reported_stage

OPENING = 4  # sentences; a case that is named later is background

_HEARD = r".{0,160}(?:선고|공판)(?:했|받았|됐|[을이] 열[었렸]|에서)"
# In order. Each cue says that the step was taken, not that it is asked for or expected.
_CUES: dict[Stage, str] = {
    "allegation": r"의혹|(?:고발|고소)(?:했|됐|당했|장을)",
    "investigation": (
        r"수사(?:에|를)? ?(?:착수(?:했|하고|$)|나섰|벌이고|시작했|중[이인입]|하고 있|하는|받고 있)"
        r"|압수수색(?:을|에)? ?(?:했|한|벌였|나섰|$)|(?:입건|송치|체포|검거|구속)(?:했|됐|돼|된|$)"
        r"|구속영장[을이] (?:신청|청구|발부)[했됐]"
    ),
    "indictment": r"(?<!불)기소(?:했|됐|돼|된|$)|재판에 넘(?:겼|겨[졌져진])",
    "first_trial": rf"(?:1심|지법|지방법원){_HEARD}",
    "appeal": rf"(?:항소심|2심|고법|고등법원){_HEARD}",
    "supreme_court": r"상고(?:했|장을 [내냈제])|대법원[^.]{0,120}(?:파기|돌려보냈|심리 중|확정)",
    "final": r"(?:징역|벌금|[무유]죄|원심|판결|[ 실]형[이을]).{0,20}확정[했됐받](?!다[고는면])",
}
_PATTERNS = {stage: re.compile(cue) for stage, cue in _CUES.items()}
_ACCIDENT = re.compile(
    r"화재|산불|불이 ?[나났]|큰 ?불|무너[져졌]|폭발해|추락|침몰|전복|탈선|추돌|누출|매몰|정전"
    r"|싱크홀|땅 ?꺼짐|식중독|(?:붕괴|폭발|교통|안전|사망|끼임|감전) ?사고"
    r"|(?<![가-힣])사고(?:[가로를는]|에서|(?![가-힣]| 있))"  # not 사고방식, nor 비판을 사고 있다
)
_HARM = re.compile(r"소방|해경|구조|숨[지졌진져]|목숨|사망|부상|다[치쳤친쳐]|대피|인명 ?피해")


def find_state(coverage: Coverage) -> State:
    stage, passages = _stage(coverage)
    return State(
        as_of=max(report.last_day for report in coverage.reports),
        stage=stage,
        asks_cause=_is_accident(coverage),
        grounds=grounds_for(stage, passages) if stage else None,
    )


def shows_stage(stage: Stage, passages: Sequence[Passage]) -> bool:
    """Whether these sentences carry the stage. 확정 lets a page speak of guilt, so it takes two."""
    cited = [passage.source for passage in passages if tells_of(stage, passage)]
    return outlet_count(cited) >= (2 if stage == "final" else 1)


def grounds_for(stage: Stage, passages: Sequence[Passage]) -> Line:
    return Line(
        text=reported_stage(stage),
        sources=ids(passage.source for passage in passages if tells_of(stage, passage)),
    )


def _stage(coverage: Coverage) -> tuple[Stage | None, list[Passage]]:
    openings = [passage for report in coverage.reports for passage in report.opening(OPENING)]
    cued = {stage: [p for p in openings if tells_of(stage, p)] for stage in _CUES}
    legal = [passage.source for passages in cued.values() for passage in passages]
    if 2 * outlet_count(legal) >= len(coverage.outlets):
        for stage, passages in reversed(cued.items()):
            # One outlet is enough for a step that is its news.
            is_news = any(passage.place <= 1 for passage in passages)
            widely = 2 * outlet_count(p.source for p in passages) > len(coverage.outlets)
            if stage == "allegation":  # the word is common, so it takes a headline too
                is_news = widely = widely and any(passage.place == 0 for passage in passages)
            if (is_news or widely) and shows_stage(stage, passages):
                return stage, passages
    return None, []


def tells_of(stage: Stage, passage: Passage) -> bool:
    # What somebody says, in speech marks, is no step of the proceedings.
    return has_cue(stage, passage.text if stage == "allegation" else passage.sentence.unquoted)


def has_cue(stage: Stage, text: str) -> bool:
    return bool(_PATTERNS[stage].search(text))


def tells_of_harm(passage: Passage) -> bool:
    return bool(_ACCIDENT.search(passage.text) and _HARM.search(passage.text))


def _is_accident(coverage: Coverage) -> bool:
    accidents = [
        report.source
        for report in coverage.reports
        if any(_ACCIDENT.search(passage.text) for passage in report.opening(1))
        and _HARM.search(report.letters)
    ]
    return 2 * outlet_count(accidents) > len(coverage.outlets)
