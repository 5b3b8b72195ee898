"""The name by which our own sentences call an article's outlet."""

from collections.abc import Iterable

from django.db.models import prefetch_related_objects

from reports.articles.models import ArticleVersion


def outlet_name(article: ArticleVersion) -> str:
    """As the article gave it. For a bare domain, the outlet table may know better.

    Not for a subdomain, which is often a sister paper with a newsroom of its own.
    """
    outlet = article.article.outlet if "." in article.outlet else None
    if outlet and article.outlet.lower().removeprefix("www.") == outlet.domain:
        return outlet.name
    return article.outlet


def prefetch_outlets(articles: Iterable[ArticleVersion]) -> None:
    prefetch_related_objects([a for a in articles if "." in a.outlet], "article__outlet")
