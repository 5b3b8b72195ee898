"""The article under check and its copies, which are no evidence for its own claims."""

from dataclasses import dataclass

from reports.articles.copies import copy_similarity, story_shingles
from reports.articles.models import ArticleVersion, Copy
from reports.claims.models import Check
from reports.claims.research.finds import address_key
from reports.claims.research.pages import Page


@dataclass(frozen=True)
class OwnStory:
    articles: frozenset[int] = frozenset()
    addresses: frozenset[str] = frozenset()
    shingles: frozenset[str] = frozenset()

    @classmethod
    def of(cls, check: Check) -> "OwnStory":
        if (version := check.article) is None:
            return cls()
        copies = Copy.objects.filter(article=version.article_id).values_list("other", flat=True)
        articles = frozenset([version.article_id, *copies])
        urls = ArticleVersion.objects.filter(article__in=articles).values_list("url", flat=True)
        addresses = frozenset(address_key(url) for url in urls if url)
        return cls(articles, addresses, story_shingles(version.body))

    def includes(self, page: Page) -> bool:
        return address_key(page.url) in self.addresses or bool(
            self.shingles and copy_similarity(self.shingles, story_shingles(page.text))
        )
