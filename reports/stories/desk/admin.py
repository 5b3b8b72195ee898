"""Stories in the admin. No admin form writes a story: every button calls a service."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import BadRequest
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_POST

from crcheck.desk import Routes, refusal_shown, require
from reports.publishing.desk import KindAdmin
from reports.review import roles
from reports.review.models import Revision
from reports.review.progress import Progress
from reports.stories import labels
from reports.stories.content import Content
from reports.stories.desk.screen import story_page
from reports.stories.desk.worksheet import AsideForm, RestoreForm, Worksheet
from reports.stories.diversity import ENOUGH, diversity_of
from reports.stories.drafting.services import DRAFT, request_story
from reports.stories.models import Group, Story

_FORMS: dict[str, type[Worksheet | AsideForm | RestoreForm]] = {
    "worksheet": Worksheet,
    "aside": AsideForm,
    "restore": RestoreForm,
}


@admin.register(Story)
class StoryAdmin(KindAdmin[Story]):
    can_add = False  # a story starts from a group
    list_display = ["headline", "state", "spread", "standing", "assigned_to", "drafted"]
    progress = Progress(
        DRAFT,
        _("Drafting the story"),
        _("The story couldn't be drafted"),
        {"draft": _("Drafting the story")},
    )

    @admin.display(description=pgettext_lazy("story desk", "Where it stands"))
    def state(self, story: Story) -> str:
        state = story.content.state
        names = [labels.PROGRESS[state.progress], state.stage and labels.STAGES[state.stage]]
        return format_html_join(" ", '<span class="badge">{}</span>', ([n] for n in names if n))

    @admin.display(description=pgettext_lazy("story desk", "Articles"))
    def spread(self, story: Story) -> str:
        sources = story.content.sources
        if diversity_of(sources) >= ENOUGH:
            return str(len(sources))
        flag = _("Low diversity")
        return format_html('{} <span class="badge major">{}</span>', len(sources), flag)

    def routes(self) -> Routes:
        return super().routes() | {
            "draft": ("draft/<int:pk>/", require_POST(self.draft_view)),
            "progress": ("progress/<int:job_id>/", self.progress_view),
        }

    def screen(
        self, request: HttpRequest, document: Story, context: dict[str, Any]
    ) -> HttpResponse:
        page = story_page(document, require(request, roles.READ), context.get("refused"))
        return render(request, "stories/desk/story.html", context | page)

    def draft_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        """Draft a group's story, or bring it up to date."""
        actor, group = require(request, roles.EDIT), get_object_or_404(Group, pk=pk)
        with refusal_shown(request):
            job = request_story(group=group, actor=actor)
            return redirect("admin:stories_story_progress", job.pk)
        return redirect("admin:stories_story_changelist")

    def edits(self, request: HttpRequest, document: Story, seen: Revision) -> Form | None:
        if "form" not in request.POST:
            return None
        if not (kind := _FORMS.get(request.POST["form"])):
            raise BadRequest("This isn't a form of this story.")
        return kind(Content.model_validate(seen.content), request.POST)

    def save(self, request: HttpRequest, document: Story, edits: Any, reason: str) -> None:
        actor = require(request, roles.EDIT)
        logged = {"reason": reason} if isinstance(edits, Worksheet) else {}
        edits.save(story=document, actor=actor, revision=document.newest.number, **logged)

    def shows_unseen_text(self, request: HttpRequest, document: Story, edits: Any) -> bool:
        """The machine types a newly quoted sentence, and fills the gaps of a source that goes."""
        return isinstance(edits, AsideForm) or (isinstance(edits, Worksheet) and bool(edits.chosen))
