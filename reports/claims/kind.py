from typing import Any

from django.shortcuts import render

from crcheck.history.changes import Actor
from reports.claims import verdicts, verification
from reports.claims.content import Content
from reports.claims.models import Check
from reports.claims.planning.formats import POLARIZED
from reports.claims.public.views import page_context
from reports.claims.transcript import transcript
from reports.claims.weighing.sources import link_new_copies
from reports.claims.weighing.tallying import with_tallies
from reports.publishing.kinds import Kind, register


@register
class Checks(Kind[Check, Content]):
    model, format = Check, Content

    def describe(self, document: Check, content: Content) -> tuple[str, int]:
        return content.pack.topic.title, 2 if POLARIZED in content.pack.risk_flags else 1

    def transcript(self, content: Content) -> str:
        return transcript(content)

    def admit(self, document: Check, content: Content, actor: Actor) -> Content:
        old = document.content if document.latest_id else None
        content = link_new_copies(content, known=old.sources if old else ())
        return with_tallies(verdicts.admit_rulings(old, content, actor))

    def verify(self, document: Check, content: Content) -> None:
        verification.verify(content)

    def verify_complete(self, document: Check, content: Content) -> None:
        verification.verify_complete(content)

    def verify_note(self, document: Check, note: str) -> None:
        verification.verify_note(note, document.content, document.live_content)

    def preview(self, request: Any, check: Check) -> Any:
        context = {**page_context(check, check.newest), "preview": True}
        return render(request, "claims/check.html", context)
