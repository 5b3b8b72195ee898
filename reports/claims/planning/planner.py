"""The rules planner. It says what to collect, and nothing about what will be found."""

from collections.abc import Iterator

from reports.claims.planning.claim_parts import has_year, read_claim, shorten
from reports.claims.planning.constraints import read_constraint
from reports.claims.planning.formats import (
    EVIDENCE,
    POLARIZED,
    UNDATED,
    Budget,
    ClaimType,
    Objective,
    Pack,
    Plan,
    Rank,
    Requirement,
    RetrievalPolicy,
    Stage,
)
from reports.claims.planning.items import items_for, numbered, sources_needed
from reports.claims.planning.titles import subject_of

_TIERS: dict[Rank, str] = {
    "T1": "S등급(동료 평가 논문, 표준)과 A등급(법령, 판결, 공식 기록과 통계, 대학). 먼저 찾습니다.",
    "T2": "B등급(주요 언론, 전문 기관). 소유 주체나 원출처가 같으면 한 곳으로 셉니다.",
    "T3": "C등급(소셜 미디어, 출처나 날짜가 없는 글). 단서로만 쓰고 단독 근거로 삼지 않습니다.",
}
_ASKS: dict[ClaimType, str] = {
    "fact": "공식 기록과 일치하는가?",
    "trend": "같은 기준의 통계로 확인되는가?",
    "causal": "인과 관계를 따진 자료로 뒷받침되는가?",
    "policy": "근거 문서의 내용과 일치하는가?",
    "forecast": "어떤 자료와 전제에 기대고 있는가?",
}
_RISKS: dict[ClaimType, str] = {
    "trend": "비교 시점이나 집계 기준에 따라 추세가 달라 보일 수 있습니다.",
    "causal": "시기가 겹친다는 자료나 당사자의 발표를 인과 관계의 근거로 오인할 수 있습니다.",
    "policy": "발표, 의결, 시행을 같은 단계로 혼동할 수 있습니다.",
    "forecast": "전망은 전제와 방법만 확인할 수 있는데도 실적치처럼 읽힐 수 있습니다.",
}


def make_plan(pack: Pack) -> Plan:
    undated = UNDATED in pack.risk_flags
    seed = "주장마다 원출처와 공식 기록이 어디에 있는지 넓게 찾습니다."
    return Plan(
        topic=pack.topic,
        objective=Objective(
            deliverable=f"‘{subject_of(pack)}’의 주장별 자료 목록(출처, 날짜, 등급, 원문 발췌)",
            decision_target=_decision_target(pack),
        ),
        requirements=_requirements(pack),
        retrieval_policy=RetrievalPolicy(
            breadth_first_seed=Stage(
                enabled=True,
                budget=Budget(queries=8, sources=12),
                goal=f"타임라인부터 세운 뒤, {seed}" if undated else seed,
            ),
            pivotal_targeted_followup=Stage(
                enabled=True,
                budget=Budget(queries=6, sources=8),
                goal="자료가 엇갈리거나 T1 출처가 없는 쟁점, 반대 견해, 최신 상황을 좁혀 찾습니다.",
            ),
        ),
        tier_policy=_TIERS,
        stop_conditions=tuple(_stop_conditions(pack)),
        open_questions=tuple(dict.fromkeys(_open_questions(pack))),
        risks=tuple(dict.fromkeys(_risks(pack))),
    )


def _decision_target(pack: Pack) -> str:
    if len(pack.claims) > 1:
        subject = f"‘{_inside_question(subject_of(pack))}’에 관한 주장 {len(pack.claims)}건은"
        return f"{subject} 공식 기록과 여러 독립 출처로 어디까지 확인되는가?"
    claim = pack.claims[0]
    return f"주장 “{_inside_question(claim.text)}”의 내용은 {_ASKS[claim.type]}"


def _inside_question(text: str) -> str:
    return shorten(text.replace("?", "").replace("？", "").rstrip(". "), 200)


def _requirements(pack: Pack) -> tuple[Requirement, ...]:
    undated = UNDATED in pack.risk_flags
    wanted = []
    for claim in pack.claims:
        # The timeline is a matter of record, so it takes the claim's facts to the front.
        order = sorted(EVIDENCE[claim.type], key=lambda evidence: undated and evidence != "fact")
        wanted += [(priority, claim, evidence) for priority, evidence in enumerate(order, 1)]
    if undated:
        wanted.sort(key=lambda entry: entry[0])
    return tuple(
        Requirement(
            req_id=f"R{at}",
            linked_claim_ids=(claim.id,),
            priority=priority,
            evidence_type=evidence,
            data_items=numbered(items_for(pack, claim, evidence, first=priority == 1), f"R{at}"),
        )
        for at, (priority, claim, evidence) in enumerate(wanted, 1)
    )


def _stop_conditions(pack: Pack) -> Iterator[str]:
    yield "핵심 주장마다 T1 출처를 1곳 이상 확보했을 것"
    yield f"핵심 주장마다 서로 독립된 출처를 {sources_needed(pack)}곳 이상 확보했을 것"
    yield "타임라인에 공백이 없을 것"
    if POLARIZED in pack.risk_flags:
        yield "대립하는 양쪽의 입장을 각각 원문으로 확보했을 것"


def _open_questions(pack: Pack) -> Iterator[str]:
    if UNDATED in pack.risk_flags:
        title = _inside_question(subject_of(pack))
        yield f"‘{title}’에 관한 주장은 어느 시점, 어느 기간을 두고 한 말인가?"
    for claim in pack.claims:
        reading = read_claim(claim.text)
        if reading.dates and not pack.topic.period and not any(map(has_year, reading.dates)):
            yield f"{claim.id}: ‘{reading.dates[0]}’의 기준이 되는 날짜는 언제인가?"
        if claim.type == "trend" and not reading.figures:
            yield f"{claim.id}: ‘{reading.gist}’의 변화는 어떤 지표로, 언제와 비교한 것인가?"
        if claim.type == "forecast" and not reading.dates:
            yield f"{claim.id}: ‘{reading.gist}’ 전망은 언제까지를 내다본 것인가?"


def _risks(pack: Pack) -> Iterator[str]:
    yield "보도자료나 통신 기사 하나를 옮긴 보도들이 서로 다른 출처처럼 보일 수 있습니다."
    yield from (_RISKS[claim.type] for claim in pack.claims if claim.type in _RISKS)
    for flag in pack.risk_flags:
        if flag == POLARIZED:
            yield "진영 간 대립이 큰 사안이어서 자료가 한쪽에 치우칠 수 있습니다."
        elif flag == UNDATED:
            yield "시점이 분명하지 않아 다른 시기의 자료가 섞일 수 있습니다."
        else:
            yield f"요청에 적힌 위험 요소: {flag}"
    for text in pack.constraints:
        refused = (
            "" if read_constraint(text) else " (적용할 수 없어, 고치기 전에는 수집하지 않습니다)"
        )
        yield f"요청에 적힌 제약: {text}{refused}"
