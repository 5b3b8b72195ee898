"""The figures as Markdown, which reads well in a terminal too."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from reports.audits.evaluation.scoring import Scores, Spread


def to_markdown(scores: Scores, *, engine: str) -> str:
    sections = {
        _("Overall"): [f"- {name}: {value}" for name, value in _overall(scores, engine).items()],
        _("By criterion"): _criteria(scores),
        _("Missed faults"): [
            _item(miss.article, "/".join(miss.criteria), miss.note) for miss in scores.misses
        ],
        _("False alarms"): [
            _item(alarm.article, alarm.question, alarm.label, *(f"“{e}”" for e in alarm.evidence))
            for alarm in scores.false_alarms
        ],
        _("Not scored, because the engine failed"): [
            _item(fallback.article, fallback.cause) for fallback in scores.fallbacks
        ],
    }
    return "\n\n".join(
        "\n".join([f"## {heading}", "", *lines]) for heading, lines in sections.items() if lines
    )


def _overall(scores: Scores, engine: str) -> dict[str, object]:
    figures: dict[str, object] = {
        _("Engine"): engine,
        _("Articles scored"): f"{scores.articles}/{scores.articles + len(scores.fallbacks)}",
        _("Clear faults found"): scores.recall,
        _("Clear faults found or doubted"): scores.recall_with_doubts,
        _("Doubts an article"): f"{scores.doubts_per_article:.2f}",
        _("Findings that match a label"): scores.precision,
        _("False alarms"): len(scores.false_alarms),
        _("Faultless articles left alone"): scores.left_alone,
        _("Faultless articles without a doubt either"): scores.left_without_doubts,
        _("Articles with several faults, all caught"): scores.all_caught,
        _("Clearly faulty articles in the first quarter by priority"): scores.read_first,
        _("Exact citations"): scores.exact_citations,
        _("Exact evidence"): scores.exact_evidence,
        _("Seconds an article"): _spread(scores.seconds, "{:.3f}"),
        _("Cost an article"): _spread(scores.cost_usd, "${:.4f}"),
        _("Total cost"): f"${scores.total_cost_usd:.4f}",
    }
    if scores.replayed:
        figures[_("Answered from stored replies, so neither timed nor priced")] = scores.replayed
    return figures


def _criteria(scores: Scores) -> list[str]:
    if not scores.criteria:
        return []
    head = [_("Criterion"), _("Clear faults found"), _("Findings that match a label")]
    rows = [
        _row([f"{key:5}", f"{s.recall!s:14}", f"{s.precision!s:14}", str(s.false_alarms)])
        for key, s in scores.criteria.items()
    ]
    return [_row([*head, _("False alarms")]), _row(["---"] * 4), *rows]


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _item(*parts: str) -> str:
    return " ".join(["-", *" ".join(parts).split()])


def _spread(spread: Spread | None, form: str) -> str:
    if spread is None:
        return _("not measured")
    values = {"mean": form.format(spread.mean), "most": form.format(spread.most)}
    return _("%(mean)s on average, %(most)s at most") % values
