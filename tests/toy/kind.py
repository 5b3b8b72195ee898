"""A kind of document in as little as it takes. Only the tests install it."""

from reports.publishing.fields import Public
from reports.publishing.kinds import Kind, register
from reports.publishing.page import Page
from reports.review.content import Maskable
from tests.toy.models import Memo


class Content(Maskable):
    title: str
    text: Public[str]
    aside: str = ""  # not declared, so private


class MemoPage(Page):
    content: Public[Content]

    @property
    def summary(self):
        return [self.content.text, self.content.aside]


@register
class Memos(Kind):
    model, format, page = Memo, Content, MemoPage
    route, label, kicker = "memos", "메모", "메모"

    def describe(self, document, content):
        return content.title, 0

    def transcript(self, content):
        return "\n".join([content.title, content.text, content.aside])

    def articles(self, document, content):
        return {document.article.article_id}

    def present(self, document, revision, content, masks):
        return MemoPage(title=content.title, content=content)
