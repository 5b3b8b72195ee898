"""Our other public pages about a story's articles.

They mask what they must themselves, but know nothing of the words that the story masks.
"""

from dataclasses import replace

from reports.audits.masks import Masks
from reports.audits.public.teasers import Teaser as ReportTeaser
from reports.audits.selectors import published_reports
from reports.claims.public.selectors import Checks, published_checks
from reports.claims.public.teasers import Teaser as CheckTeaser
from reports.claims.public.teasers import teasers
from reports.review.redaction import labelled
from reports.stories.content import Content


def linked_checks(content: Content) -> Checks:
    return published_checks().filter(article__article__in=[s.article for s in content.sources])


def check_teasers(content: Content, masks: Masks) -> list[CheckTeaser]:
    return [
        replace(
            teaser,
            title=labelled(masks.text(teaser.title)),
            outlet=labelled(masks.text(teaser.outlet)),
            claims=[replace(c, text=labelled(masks.text(c.text))) for c in teaser.claims],
        )
        for teaser in teasers(linked_checks(content))
    ]


def report_teasers(content: Content, masks: Masks) -> list[ReportTeaser]:
    articles = [source.article for source in content.sources]
    made = list(map(ReportTeaser, published_reports().filter(article__article__in=articles)))
    for teaser in made:
        teaser.headline = labelled(masks.text(teaser.headline))
        teaser.outlet = labelled(masks.text(teaser.outlet))
    return made
