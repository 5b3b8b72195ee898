"""From audits and labels to figures. Every rate keeps its counts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from criteria.library import natural_order
from reports.audits.content import Finding
from reports.audits.evaluation.exactness import Wording, cites_exactly, quotes_exactly
from reports.audits.evaluation.labelled import Fault
from reports.audits.evaluation.running import Trial


@dataclass(frozen=True)
class Share:
    count: int
    total: int

    @classmethod
    def of(cls, outcomes: Iterable[bool]) -> "Share":
        listed = list(outcomes)
        return cls(sum(listed), len(listed))

    def __str__(self) -> str:
        rate = f" ({self.count / self.total:.1%})" if self.total else ""
        return f"{self.count}/{self.total}{rate}"


@dataclass(frozen=True)
class Spread:
    mean: float
    most: float


@dataclass(frozen=True)
class CriterionScore:
    recall: Share
    precision: Share
    false_alarms: int


@dataclass(frozen=True)
class Miss:
    article: str
    criteria: tuple[str, ...]
    note: str


@dataclass(frozen=True)
class FalseAlarm:
    article: str
    question: str
    label: str
    explanation: str
    evidence: tuple[str, ...]


@dataclass(frozen=True)
class Fallback:
    article: str
    cause: str


@dataclass(frozen=True)
class Scores:
    articles: int  # those scored, which leaves out the fallbacks
    recall: Share  # of clear faults
    recall_with_doubts: Share  # of clear faults, as a finding or a doubt
    doubts_per_article: float
    precision: Share  # findings that match a clear or an arguable fault
    left_alone: Share  # of articles with no fault of either kind
    left_without_doubts: Share  # of the same: neither a finding nor a doubt
    all_caught: Share  # of articles with several clear faults
    read_first: Share  # of articles with a clear fault: in the first quarter by priority
    exact_citations: Share
    exact_evidence: Share
    seconds: Spread | None  # an article; None when every audit was replayed
    cost_usd: Spread | None
    total_cost_usd: float  # what fallbacks wasted is included
    replayed: int
    criteria: dict[str, CriterionScore]
    misses: list[Miss]
    false_alarms: list[FalseAlarm]
    fallbacks: list[Fallback]


def score(trials: Sequence[Trial], *, wordings: dict[str, Wording]) -> Scores:
    scored = [trial for trial in trials if not trial.fell_back]
    fresh = [trial for trial in scored if not trial.replayed]
    faults = [(trial, fault) for trial in scored for fault in trial.row.clear_faults]
    findings = [(trial, finding) for trial in scored for finding in trial.content.findings]
    queue = sorted(scored, key=lambda trial: -trial.content.priority)
    return Scores(
        articles=len(scored),
        recall=Share.of(_caught(*pair) for pair in faults),
        recall_with_doubts=Share.of(_caught(*pair) or _doubted(*pair) for pair in faults),
        doubts_per_article=fmean([len(trial.content.doubts) for trial in scored] or [0]),
        precision=Share.of(_matches(*pair) for pair in findings),
        left_alone=Share.of(not t.content.findings for t in scored if not t.row.faults),
        left_without_doubts=Share.of(
            not (t.content.findings or t.content.doubts) for t in scored if not t.row.faults
        ),
        all_caught=Share.of(
            all(_caught(trial, fault) for fault in trial.row.clear_faults)
            for trial in scored
            if len(trial.row.clear_faults) > 1
        ),
        read_first=Share.of(
            place < len(queue) / 4 for place, t in enumerate(queue) if t.row.clear_faults
        ),
        exact_citations=Share.of(
            cites_exactly(citation, wordings) for _t, f in findings for citation in f.citations
        ),
        exact_evidence=Share.of(
            quotes_exactly(piece, t.row.article) for t, f in findings for piece in f.evidence
        ),
        seconds=_spread([trial.seconds for trial in fresh]),
        cost_usd=_spread([trial.cost_usd for trial in fresh]),
        total_cost_usd=sum(trial.cost_usd for trial in trials),
        replayed=len(scored) - len(fresh),
        criteria=_by_criterion(faults, findings),
        misses=[Miss(t.row.id, f.criteria, f.note) for t, f in faults if not _caught(t, f)],
        false_alarms=[_false_alarm(*pair) for pair in findings if not _matches(*pair)],
        fallbacks=[Fallback(t.row.id, " ".join(t.content.notices)) for t in trials if t.fell_back],
    )


def _caught(trial: Trial, fault: Fault) -> bool:
    return any(finding.criterion in fault.criteria for finding in trial.content.findings)


def _doubted(trial: Trial, fault: Fault) -> bool:
    return any(doubt.criterion in fault.criteria for doubt in trial.content.doubts)


def _matches(trial: Trial, finding: Finding) -> bool:
    return any(finding.criterion in fault.criteria for fault in trial.row.faults)


def _by_criterion(
    faults: list[tuple[Trial, Fault]], findings: list[tuple[Trial, Finding]]
) -> dict[str, CriterionScore]:
    """A fault counts under its first criterion only, so that the rows add up to the total."""
    keys = {fault.criteria[0] for _t, fault in faults} | {f.criterion for _t, f in findings}
    scores = {}
    for key in sorted(keys, key=natural_order):
        recall = Share.of(_caught(t, fault) for t, fault in faults if fault.criteria[0] == key)
        precision = Share.of(_matches(t, f) for t, f in findings if f.criterion == key)
        scores[key] = CriterionScore(recall, precision, precision.total - precision.count)
    return scores


def _false_alarm(trial: Trial, finding: Finding) -> FalseAlarm:
    evidence = tuple(piece.text for piece in finding.evidence)
    return FalseAlarm(trial.row.id, finding.question, finding.label, finding.explanation, evidence)


def _spread(values: list[float]) -> Spread | None:
    return Spread(fmean(values), max(values)) if values else None
