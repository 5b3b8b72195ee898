"""From articles to a draft, and what a draft adds to a story that people have worked on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import cast

from crcheck.claude.errors import ClaudeError
from crcheck.engines import CLAUDE, RULES, implementation
from crcheck.korean.statements import StatementType
from reports.articles.models import ArticleVersion
from reports.claims.models.statements import Retyping
from reports.claims.statements.selectors import statements_of
from reports.stories.content import Content, Source
from reports.stories.drafting.claude import draft_by_claude
from reports.stories.drafting.emphasis import UNKNOWN_OUTLET
from reports.stories.drafting.passages import Coverage, read_report
from reports.stories.drafting.rules import draft_by_rules
from reports.stories.grouping.origins import domain_of

FELL_BACK = "Claude 대신 규칙으로 초안을 썼습니다."
ONE_OUTLET = "한 매체의 보도만 읽어 매체 간 비교는 하지 못했습니다."
LITERAL = "언급하지 않은 내용은 수집한 기사에 그 낱말이 있는지만 살핀 것입니다."


def write_draft(
    versions: Mapping[str, ArticleVersion], *, engine: str, job_id: int | None
) -> Content:
    """`versions`: by source id, oldest first. Never call this inside a transaction."""
    rewrite = implementation(engine, {RULES: None, CLAUDE: draft_by_claude})
    coverage = _read(versions)
    content = draft_by_rules(coverage)
    notices = []
    if rewrite and coverage.outlets:
        try:
            content = rewrite(coverage, content, job_id=job_id)
        except ClaudeError as error:
            notices.append(f"{error} {FELL_BACK}")
    if unread := sum(not report.passages for report in coverage.reports):
        notices.append(
            f"한국어가 아니거나 읽을 문장이 없는 기사 {unread}건은 초안에 쓰지 못했습니다."
        )
    if len(coverage.outlets) == 1:
        notices.append(ONE_OUTLET)
    if any(emphasis.omitted for emphasis in content.emphases):
        notices.append(LITERAL)
    return content.model_copy(update={"notices": (*content.notices, *notices)})


def with_new_sources(kept: Content, draft: Content) -> Content:
    """Adds the draft's new sources and the entries that rest on them. People's text stays."""
    new = {source.id for source in draft.sources} - {source.id for source in kept.sources}
    days = {moment.day for moment in kept.timeline}
    outlets = {emphasis.outlet for emphasis in kept.emphases}
    points = {disagreement.about for disagreement in kept.disagreements}
    moments = [m for m in draft.timeline if m.day not in days and new >= set(m.line.sources)]
    added: dict[str, Sequence[object]] = {
        "sources": [source for source in draft.sources if source.id in new],
        "statements": [s for s in draft.statements if s.quote.source in new],
        "emphases": [
            e for e in draft.emphases if e.outlet not in outlets and new >= set(e.sources)
        ],
        "disagreements": [
            point
            for point in draft.disagreements
            # A point between the earlier sources alone is one that the desk has already seen.
            if point.about not in points
            and any(new >= {quote.source for quote in each.quotes} for each in point.accounts)
        ],
    }
    timeline = list(kept.timeline)
    for moment in moments:
        later = (n for n, m in enumerate(timeline) if m.day and moment.day and m.day > moment.day)
        timeline.insert(next(later, len(timeline)), moment)
    grown = {name: (*getattr(kept, name), *parts) for name, parts in added.items()}
    notices = [n for n in kept.notices if n != ONE_OUTLET or n in draft.notices]
    if LITERAL in draft.notices and LITERAL not in notices:
        notices.append(LITERAL)
    return kept.model_copy(update={**grown, "timeline": tuple(timeline), "notices": tuple(notices)})


def _read(versions: Mapping[str, ArticleVersion]) -> Coverage:
    retyped: dict[int, dict[tuple[str, int], tuple[StatementType, str]]] = defaultdict(dict)
    rows = Retyping.objects.filter(version__in=versions.values())
    # A retyping's number is that of the stored sorting, which an older parser may have made.
    for version in ArticleVersion.objects.filter(pk__in=rows.values("version")):
        for s in statements_of(version):
            if s.retyping:
                retyped[version.pk][s.field, s.end] = cast(StatementType, s.type), s.speaker
    return Coverage(
        [read_report(_source(id, v), v, retyped[v.pk]) for id, v in versions.items()],
    )


def _source(id: str, version: ArticleVersion) -> Source:
    outlet, domain = version.article.outlet, domain_of(version)
    return Source(
        id=id,
        article=version.article_id,
        version=version.pk,
        outlet_id=outlet.pk if outlet else None,
        outlet=outlet.name if outlet else version.outlet or domain or UNKNOWN_OUTLET,
        domain=domain,
        title=version.title,
        byline=version.byline,
        url=version.url,
        published=version.published,
    )
