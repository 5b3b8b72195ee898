from collections.abc import Iterator, Sequence
from typing import Any

from django.db.models import prefetch_related_objects
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from crcheck.history.changes import Actor
from reports.claims import labels, verdicts, verification
from reports.claims.content import Content
from reports.claims.models import Check, Snapshot
from reports.claims.planning.formats import POLARIZED
from reports.claims.public import message, speakers
from reports.claims.public.filters import CheckFilter
from reports.claims.public.page import CheckPage, present
from reports.claims.transcript import transcript
from reports.claims.weighing.sources import held_to_constraints, link_new_copies
from reports.claims.weighing.tallying import with_tallies
from reports.publishing.kinds import Download, Kind, register
from reports.publishing.masking import Masks
from reports.review.models import Revision


@register
class Checks(Kind[Check, Content]):
    model, format, page = Check, Content, CheckPage
    route, label, kicker = "checks", _("Fact checks"), _("Fact check")
    blurb = _("A machine gathers the sources, and an editor gives the verdict.")
    related_heading = _("Fact checks of this article's claims")
    stylesheet = "css/claims.css"
    filters = CheckFilter
    downloads = [Download("text", "text/", message.download)]
    api = "reports.claims.api.views.CheckViewSet"

    def present(
        self, document: Check, revision: Revision, content: Content, masks: Masks | None
    ) -> CheckPage:
        return present(document, revision, content, masks)

    def subjects(self, document: Check, content: Content) -> set[int]:
        return {document.article.article_id} if document.article else set()

    def articles(self, document: Check, content: Content) -> set[int]:
        """The archived ones among its sources too."""
        snapshots = Snapshot.objects.filter(pk__in=[source.snapshot for source in content.sources])
        archived = snapshots.exclude(article=None).values_list("article__article", flat=True)
        return self.subjects(document, content).union(archived)

    def other_words(self, document: Check, content: Content) -> Iterator[str]:
        yield content.pack.topic.title
        yield from (claim.text for claim in content.pack.claims)
        yield from (source.byline for source in content.sources)

    def prefetch(self, documents: Sequence[Check]) -> None:
        prefetch_related_objects(documents, "article__article__outlet__merged", *speakers.PREFETCH)

    def catch_up(self) -> None:
        """Or the next research would have to wait for the whole archive to be indexed."""
        if Check.objects.exists():
            from reports.claims.research import archive  # slow to import, and rarely needed

            archive.update_index()

    def list_context(self, request: HttpRequest) -> dict[str, Any]:
        return {"verdicts": labels.VERDICTS}

    def page_context(self, request: HttpRequest, page: CheckPage, related: Any) -> dict[str, Any]:
        return {"message": message.as_message(page)}

    def describe(self, document: Check, content: Content) -> tuple[str, int]:
        return content.pack.topic.title, 2 if POLARIZED in content.pack.risk_flags else 1

    def transcript(self, content: Content) -> str:
        return transcript(content)

    def admit(self, document: Check, content: Content, actor: Actor) -> Content:
        old = document.content if document.latest_id else None
        content = held_to_constraints(link_new_copies(content, known=old.sources if old else ()))
        return with_tallies(verdicts.admit_rulings(old, content, actor))

    def verify(self, document: Check, content: Content) -> None:
        verification.verify(content)

    def verify_complete(self, document: Check, content: Content) -> None:
        verification.verify_complete(content)
        revisions = map(document.read, document.revisions.iterator())
        verification.verify_no_former_verdict(content, revisions)
        if not document.is_published:  # a correction mustn't wait for a stored pack to be mended
            verification.verify_constraints(content)

    def verify_quotations(self, document: Check, content: Content) -> None:
        verification.verify_quotations(content)

    def verify_note(self, document: Check, note: str) -> None:
        verification.verify_note(note, document.content, document.live_content)
