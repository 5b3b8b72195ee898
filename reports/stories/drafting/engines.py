"""From articles to a draft."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import pairwise
from typing import cast

from crcheck.claude.errors import ClaudeError
from crcheck.engines import CLAUDE, RULES, implementation
from crcheck.korean.statements import StatementType
from reports.articles.models import ArticleVersion, Origin
from reports.claims.models.statements import Retyping
from reports.claims.statements.selectors import statements_of
from reports.stories.content import Content, Revised, Source
from reports.stories.drafting.claude import draft_by_claude
from reports.stories.drafting.emphasis import UNKNOWN_OUTLET
from reports.stories.drafting.passages import Coverage, read_report
from reports.stories.drafting.rules import draft_by_rules
from reports.stories.grouping.origins import domain_of
from reports.stories.measures import figures_in

FELL_BACK = "Claude 대신 규칙으로 초안을 썼습니다."
ONE_OUTLET = "한 매체의 보도만 읽어 매체 간 비교는 하지 못했습니다."
LITERAL = "언급하지 않은 내용은 수집한 기사에 그 낱말이 있는지만 살핀 것입니다."


def write_draft(coverage: Coverage, *, engine: str, job_id: int | None) -> Content:
    """Never ask for Claude inside a transaction."""
    rewrite = implementation(engine, {RULES: None, CLAUDE: draft_by_claude})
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


def read_coverage(versions: Mapping[str, ArticleVersion]) -> Coverage:
    """`versions`: by source id, oldest first."""
    retyped: dict[int, dict[tuple[str, int], tuple[StatementType, str]]] = defaultdict(dict)
    rows = Retyping.objects.filter(version__in=versions.values())
    # A retyping's number is that of the stored sorting, which an older parser may have made.
    for version in ArticleVersion.objects.filter(pk__in=rows.values("version")):
        for s in statements_of(version):
            if s.retyping:
                retyped[version.pk][s.field, s.end] = cast(StatementType, s.type), s.speaker
    revised = _revised(list(versions.values()))
    return Coverage(
        [
            read_report(_source(id, v, revised[v.article_id]), v, retyped[v.pk])
            for id, v in versions.items()
        ]
    )


def _revised(versions: Sequence[ArticleVersion]) -> dict[int, dict[str, datetime]]:
    """By article and measure: when its outlet last changed that figure, and not the date."""
    read = {version.article_id: version.pk for version in versions}
    history = ArticleVersion.objects.filter(article__in=read).order_by("article", "pk")
    revised: dict[int, dict[str, datetime]] = defaultdict(dict)
    for old, new in pairwise(history):
        is_edit = (old.article_id, old.published) == (new.article_id, new.published)
        if is_edit and new.pk <= read[new.article_id] and new.origin != Origin.CORRECTED:
            changed = figures_in(new.title, new.body) - figures_in(old.title, old.body)
            revised[new.article_id] |= {about: new.created_at for about, _value in changed}
    return revised


def _source(id: str, version: ArticleVersion, revised: Mapping[str, datetime]) -> Source:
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
        revised=tuple(Revised(about=about, at=at) for about, at in sorted(revised.items())),
    )
