from typing import Any

from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from crcheck.history.changes import Actor
from reports.publishing import store
from reports.publishing.building import publications
from reports.publishing.kinds import Kind, register
from reports.publishing.masking import Masks
from reports.review.models import Revision
from reports.review.search import Search, tag
from reports.stories import labels, verification
from reports.stories.content import Content
from reports.stories.entries import is_update, takes_back
from reports.stories.models import Story
from reports.stories.models.leanings import Leaning
from reports.stories.public.changes import with_verdicts
from reports.stories.public.comparison import compare
from reports.stories.public.page import StoryPage, present, searchable
from reports.stories.transcript import transcript


@register
class Stories(Kind[Story, Content]):
    model, format, page = Story, Content, StoryPage
    route, label, kicker = "stories", _("Stories"), _("Stories")
    blurb = _("One page for each event, with the outlets' reports side by side.")
    related_heading = _("This event across outlets")
    api = "reports.stories.api.views.StoryViewSet"

    def present(
        self, document: Story, revision: Revision, content: Content, masks: Masks | None
    ) -> StoryPage:
        return present(document, content, masks)

    def subjects(self, document: Story, content: Content) -> set[int]:
        return {source.article for source in content.sources}

    def articles(self, document: Story, content: Content) -> set[int]:
        """Former sources too: our lines and its change log may still hold a name from one."""
        contents = [content, *(earlier for _event, earlier in publications(document))]
        return {source.article for c in contents for source in c.sources}.union(content.set_aside)

    def page_context(self, request: HttpRequest, page: StoryPage, related: Any) -> dict[str, Any]:
        return {
            "labels": labels,
            "changes": with_verdicts(page.changes, related.get("check", [])),
            "comparison": compare(page, related.get("report", [])),
        }

    def describe(self, document: Story, content: Content) -> tuple[str, int]:
        return content.title, 2 if content.state.stage else 1

    def transcript(self, content: Content) -> str:
        return transcript(content)

    def admit(self, document: Story, content: Content, actor: Actor) -> Content:
        old = document.content.state if document.latest_id else None
        verification.admit_state(old, content.state, actor)
        if not document.live:
            return content
        before = document.content
        # The machine takes out only what newer sources have overtaken.
        corrects = (document.is_waiting and before.corrects is not False) or (
            isinstance(actor, User) and takes_back(document.live_content, before, content)
        )
        return content.model_copy(update={"corrects": corrects})

    def is_update(self, published: Content, content: Content) -> bool:
        return is_update(published, content)

    def other_words(self, document: Story, content: Content) -> list[str]:
        """The change log keeps earlier grounds, so a name in them must be maskable."""
        grounds = (earlier.state.grounds for _event, earlier in publications(document))
        return [line.text for line in grounds if line]

    def verify(self, document: Story, content: Content) -> None:
        verification.verify(content)

    def verify_complete(self, document: Story, content: Content) -> None:
        verification.verify_complete(content)

    def verify_quotations(self, document: Story, content: Content) -> None:
        verification.verify_quotations(content)

    def verify_note(self, document: Story, note: str) -> None:
        verification.verify_note(note, document.content, document.live_content)

    def desk_terms(self, document: Story, content: Content) -> tuple[str, list[str]]:
        return "\n".join(searchable(content)), []


# By the outlets that the story names: an article may since have been moved to another.
store.follow(
    Leaning,
    lambda leaning: Search(tags=(tag("outlet", leaning.outlet.standing.pk),)).public_ids(Story),
)
