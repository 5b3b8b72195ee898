from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from crcheck.history.changes import Actor
from reports.articles.models import ArticleVersion
from reports.claims import verdicts, verification
from reports.claims.content import Content
from reports.claims.planning.formats import POLARIZED
from reports.claims.public.masking import mask
from reports.claims.transcript import transcript
from reports.claims.weighing.sources import link_new_copies
from reports.claims.weighing.tallying import with_tallies
from reports.review.content import ContentOf
from reports.review.models import Document, Revision
from reports.review.search import index_revision


class Check(Document):
    """The research into one pack of claims, and the editor's verdicts on them."""

    # Named, since the default accessor would shadow `Model.check`.
    document_ptr = models.OneToOneField(
        Document, models.CASCADE, parent_link=True, primary_key=True, related_name="claim_check"
    )
    # Where the claims were made, when they were picked from an article.
    article = models.ForeignKey(
        ArticleVersion, models.PROTECT, null=True, related_name="checks", verbose_name=_("article")
    )

    content = ContentOf("latest", Content)
    live_content = ContentOf("live", Content)

    class Meta:
        verbose_name = _("claim check")
        verbose_name_plural = _("claim checks")
        default_permissions = ()

    def mask(self, text: str) -> str:
        return mask(text, self.live_content if self.live_id else self.content)

    def admit(self, content: dict[str, Any], actor: Actor) -> dict[str, Any]:
        old, new = self.content if self.latest_id else None, Content.model_validate(content)
        new = link_new_copies(new, known=old.sources if old else ())
        return with_tallies(verdicts.admit_rulings(old, new, actor)).to_json()

    def verify(self, content: dict[str, Any]) -> None:
        verification.verify(Content.model_validate(content))

    def verify_complete(self, content: dict[str, Any]) -> None:
        verification.verify_complete(Content.model_validate(content))

    def verify_note(self, note: str) -> None:
        verification.verify_note(note, self.content, self.live_content)

    def describe(self, content: dict[str, Any]) -> tuple[str, int]:
        pack = content["pack"]
        return pack["topic"]["title"], 2 if POLARIZED in pack.get("risk_flags", ()) else 1

    def as_text(self, content: dict[str, Any]) -> str:
        return transcript(Content.model_validate(content))

    def index(self, revision: Revision) -> None:
        index_revision(revision, text=self.as_text(revision.content), tags=())
