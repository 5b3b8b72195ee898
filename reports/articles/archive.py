"""The stored articles, as the criteria may read them."""

from django.utils import timezone

from criteria.archive import ArchivedArticle, Background
from reports.articles.addresses import canonical_address, registered_domain
from reports.articles.models import Article, ArticleVersion, Copy, Origin
from reports.articles.teasers import is_known_cut

_VERSIONS = ArticleVersion.objects.select_related("article__outlet").prefetch_related(
    "article__outlet__merged"
)


class StoredArchive:
    def recent(self, limit: int) -> list[ArchivedArticle]:
        latest = Article.objects.order_by("-pk").values("latest")[:limit]
        return [_archived(version) for version in _VERSIONS.filter(pk__in=latest).order_by("-pk")]


def background_of(version: ArticleVersion) -> Background:
    links = Copy.objects.filter(article=version.article_id)
    others = list(links.values_list("other__latest", flat=True))
    copies = _VERSIONS.in_bulk(others) if others else {}
    previous = _previous(version)
    return Background(
        article=_archived(version),
        copies=tuple(_archived(copies[pk]) for pk in others),
        previous=_archived(previous) if previous else None,
    )


def _previous(version: ArticleVersion) -> ArticleVersion | None:
    """Only a text that came the same way: pasting and our own corrections aren't the outlet's."""
    if version.origin == Origin.CORRECTED:
        return None
    earlier = version.article.versions.filter(pk__lt=version.pk, origin=version.origin)
    # A portal's copy differs from the outlet's page without anyone having edited either.
    address = canonical_address(version.url)
    previous = next(
        (v for v in earlier.order_by("-pk") if canonical_address(v.url) == address), None
    )
    if previous is None or is_known_cut(previous.body, previous.warnings):
        return None
    # One that we had to correct was misread, so it proves nothing about the page.
    return None if previous.corrected != previous else previous


def _archived(version: ArticleVersion) -> ArchivedArticle:
    outlet = version.article.outlet
    return ArchivedArticle(
        title=version.title,
        body=version.body,
        outlet=version.outlet_name or (outlet.name if outlet else ""),
        published=timezone.localtime(version.published) if version.published else None,
        byline=version.byline,
        url=version.url,
        # Registered, so that a sister paper doesn't count as a stranger whose text was copied.
        domain=registered_domain(outlet.domain) if outlet else "",
        version=version.pk,
    )
