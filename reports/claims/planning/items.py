"""The things to collect for one claim: an event, a figure, a document or a remark each."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from crcheck.korean.particles import attach
from reports.claims.planning.claim_parts import Reading, has_year, read_claim
from reports.claims.planning.formats import (
    POLARIZED,
    UNDATED,
    Claim,
    DataItem,
    EvidenceType,
    Pack,
    PreferredSource,
    QualityBar,
)

_MUST_HAVE = ("작성일 또는 발표일", "작성자 또는 발표 기관", "원문 그대로의 발췌")
_DISALLOW = ("날짜가 없는 자료", "작성자나 출처를 밝히지 않은 자료", "다른 글을 그대로 옮긴 전재")
_POLARIZED_MUST_HAVE = ("이해 당사자가 아닌 곳의 1차 기록", "대립하는 양쪽 입장의 원문")
_POLARIZED_DISALLOW = ("한쪽 당사자의 말만 전한 자료", "익명 관계자에게만 기댄 보도")


class Kind(NamedTuple):
    """What all items of one kind share."""

    primary: str  # its first two nouns steer a search
    secondary: str
    must_have: tuple[str, ...]
    failure_mode: str


_RECORD = Kind(
    "공문·고시·회의록·판결문 등 공식 기록",
    "직접 취재한 언론 보도",
    (),
    "원문을 찾지 못하면 미확인으로 남기고, 담당 기관에 묻거나 정보공개를 청구합니다.",
)
_RULE = _RECORD._replace(primary="법령·조례·의안 원문과 관보", must_have=("의결·공포·시행 단계",))
_FIGURE = Kind(
    "국가승인통계·예결산서 등 공식 집계",
    "전문 기관의 보고서",
    ("단위와 집계 기준",),
    "원자료가 없거나 집계 기준이 다르면 수치를 비교하지 않고 미확인으로 남깁니다.",
)
_REMARK = Kind(
    "속기록·공식 발표문",
    "발언을 직접 취재한 언론 보도",
    ("발언자와 발언 일시",),
    "전해 들은 말만 있으면 발언으로 쓰지 않고 당사자에게 묻습니다.",
)
_STUDY = Kind(
    "연구 논문(동료 평가를 거친 것), 대학·국책 연구기관의 분석",
    "전문 기관의 보고서",
    ("분석 방법과 한계",),
    "당사자의 발표나 시기가 겹친다는 자료뿐이면 미확인으로 남기고 독립된 전문가에게 묻습니다.",
)
_TIMELINE = _RECORD._replace(
    must_have=("사건이 일어난 날짜",),
    failure_mode="시점을 특정하지 못하면 다른 시기의 자료를 섞지 않고 ‘남은 질문’에 적습니다.",
)

Wanted = tuple[Kind, str, str]  # with its description and what makes it acceptable


def sources_needed(pack: Pack) -> int:
    """How many independent sources each claim needs before collection may stop."""
    return 3 if POLARIZED in pack.risk_flags else 2


def items_for(pack: Pack, claim: Claim, evidence: EvidenceType, *, first: bool) -> list[DataItem]:
    """`first` marks the claim's leading requirement, where an undated pack puts the timeline."""
    reading = read_claim(claim.text)
    wanted = list(_WANTED[evidence](claim, reading))
    if first and UNDATED in pack.risk_flags:
        timeline = f"‘{reading.gist}’의 타임라인: 언제 시작돼 어떤 순서로 진행됐는지 보여 주는 기록"
        wanted.insert(0, (_TIMELINE, timeline, "주요 사건마다 날짜가 있고 순서에 공백이 없을 것"))
    return [_item(pack, reading, *entry) for entry in wanted]


def own_item(pack: Pack, claim: Claim, evidence: EvidenceType, description: str) -> DataItem:
    """An item in an editor's words, with the usual sources and bar."""
    kind = {"fact": _RECORD, "stats": _FIGURE, "mechanism": _STUDY}[evidence]
    return _item(pack, read_claim(claim.text), kind, description, "원문에서 직접 확인될 것")


def numbered(items: Iterable[DataItem], req_id: str) -> tuple[DataItem, ...]:
    return tuple(
        item.model_copy(update={"item_id": f"{req_id}-{at}"}) for at, item in enumerate(items, 1)
    )


def _facts(claim: Claim, reading: Reading) -> Iterator[Wanted]:
    gist, dated = f"‘{reading.gist}’", _dated(reading)
    if claim.type == "policy":
        text = f"{dated}{gist}의 근거 문서(법령·조례·고시·계획) 원문과 추진 단계"
        yield _RULE, text, "적용 대상, 시행일, 현재 효력이 원문에 적혀 있을 것"
    elif claim.type == "trend":
        text = f"{dated}{gist} 관련 집계를 낸 기관의 발표 원문과 집계 기준의 변경 이력"
        yield _RECORD, text, "발표 기관과 발표일, 기준이 바뀌었는지가 드러날 것"
    elif claim.type == "causal":
        both = f"{attach(f'‘{reading.cause}’', '과')} ‘{reading.effect}’" if reading.cause else gist
        text = f"{dated}{both}에 관해 언제 무엇이 달라졌는지, 선후 관계를 보여 주는 기록"
        yield _RECORD, text, "원인과 결과로 지목된 일의 날짜가 각각 적혀 있을 것"
    else:
        text = f"{dated}{gist} 관련 사실관계를 직접 기록한 문서 원문"
        yield _RECORD, text, "누가 언제 무엇을 했는지 원문에 적혀 있을 것"
    if reading.figures and claim.type != "trend":
        yield _figures(reading)
    if reading.actors and claim.type in ("fact", "policy"):
        text = f"{gist}에 관한 {reading.actors[0]}의 발표나 해명 원문"
        yield _REMARK, text, "발언의 앞뒤 맥락과 이후 정정 여부를 알 수 있을 것"


def _statistics(claim: Claim, reading: Reading) -> Iterator[Wanted]:
    if claim.type == "forecast":
        text = f"‘{reading.gist}’ 전망의 출발점이 되는 최근 실적치와 과거 시계열"
        yield _FIGURE, text, "실적치와 추정치가 구분돼 있을 것"
    else:
        text = f"{_dated(reading)}‘{reading.gist}’ 관련 시계열 통계(비교 시점과 그 앞뒤 기간 포함)"
        yield _FIGURE, text, "같은 기준으로 집계한 값이 세 시점 이상 이어질 것"
    if reading.figures:
        yield _figures(reading)


def _mechanisms(claim: Claim, reading: Reading) -> Iterator[Wanted]:
    gist = f"‘{reading.gist}’"
    if claim.type == "forecast":
        text = f"{_dated(reading)}{gist} 전망을 낸 곳이 밝힌 전제와 추정 방법"
        yield _STUDY, text, "전제, 추정 방법, 오차 범위가 공개돼 있을 것"
    elif claim.type == "policy":
        text = f"{gist}의 집행 절차와 재원, 영향을 다룬 검토 보고서나 평가 자료"
        yield _STUDY, text, "누구에게 어떤 절차로 적용되는지 설명할 것"
    else:
        link, effect = f"{gist}의 인과 관계를", gist
        if reading.cause:
            effect = f"‘{reading.effect}’"
            link = f"{attach(f'‘{reading.cause}’', '과')} {effect} 사이의 인과 관계를"
        yield _STUDY, f"{link} 분석한 연구나 조사 보고서", "상관관계와 인과 관계를 구분할 것"
        text = f"같은 기간 {effect}에 영향을 줄 수 있는 다른 요인을 검토한 자료"
        yield _STUDY, text, "비교 집단이나 다른 요인을 함께 살폈을 것"


_WANTED = {"fact": _facts, "stats": _statistics, "mechanism": _mechanisms}


def _figures(reading: Reading) -> Wanted:
    text = f"‘{reading.gist}’ 주장에 나온 수치({', '.join(reading.figures)})의 출처와 산정 기준"
    return _FIGURE, text, "단위, 기준 시점, 집계 범위를 주장과 맞대어 볼 수 있을 것"


def _dated(reading: Reading) -> str:
    return f"{'·'.join(reading.dates)} " if reading.dates else ""


def _time_range(pack: Pack, reading: Reading) -> str:
    own, period = ", ".join(reading.dates), pack.topic.period
    if not period:
        return own if has_year(own) else f"{own or '시점 미상'}(기준 시점 확인 필요)"
    if not own or period.startswith(own):
        return period
    return f"{own} / 조사 기간: {period}"


def _item(pack: Pack, reading: Reading, kind: Kind, description: str, criterion: str) -> DataItem:
    polarized = POLARIZED in pack.risk_flags
    return DataItem(
        item_id="",
        description=description,
        target_entity=reading.entity,
        time_range=_time_range(pack, reading),
        preferred_sources=(
            PreferredSource(tier="T1", source_class=kind.primary),
            PreferredSource(tier="T2", source_class=kind.secondary),
        ),
        min_quality_bar=QualityBar(
            must_have=_MUST_HAVE + kind.must_have + (_POLARIZED_MUST_HAVE if polarized else ()),
            disallow=_DISALLOW + (_POLARIZED_DISALLOW if polarized else ()),
        ),
        acceptance_criteria=(
            criterion,
            f"서로 독립된 출처 {sources_needed(pack)}곳 이상에서 대조할 수 있을 것",
        ),
        failure_mode=kind.failure_mode,
    )
