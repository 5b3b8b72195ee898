from django.db import models
from django.utils.translation import gettext_lazy as _

from reports.articles.models import ArticleVersion
from reports.claims.content import Content
from reports.review.content import ContentOf
from reports.review.models import Document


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
