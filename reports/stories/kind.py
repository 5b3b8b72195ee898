from typing import Any

from crcheck.history.changes import Actor
from reports.publishing.kinds import Kind, register
from reports.stories import verification
from reports.stories.content import Content
from reports.stories.models import Story
from reports.stories.public import indexing, views
from reports.stories.transcript import transcript


@register
class Stories(Kind[Story, Content]):
    model, format = Story, Content

    def describe(self, document: Story, content: Content) -> tuple[str, int]:
        return content.title, 2 if content.state.stage else 1

    def transcript(self, content: Content) -> str:
        return transcript(content)

    def admit(self, document: Story, content: Content, actor: Actor) -> Content:
        old = document.content.state if document.latest_id else None
        verification.admit_state(old, content.state, actor)
        return content

    def verify(self, document: Story, content: Content) -> None:
        verification.verify(content)

    def verify_complete(self, document: Story, content: Content) -> None:
        verification.verify_complete(content)

    def verify_note(self, document: Story, note: str) -> None:
        verification.verify_note(note, document.content, document.live_content)

    def desk_terms(self, document: Story, content: Content) -> tuple[str, list[str]]:
        return "\n".join(indexing._lines(content)), []

    def preview(self, request: Any, story: Story) -> Any:
        return views.preview(request, story)
