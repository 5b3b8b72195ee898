from django.db import models

from crcheck.plain_model import PlainModel
from reports.articles.models import Article
from reports.review.models import Document


class Mask(PlainModel):
    """Words that nothing which rests on this article may show. See reports.publishing.masks.

    The log of `document` tells who set it, and who approved lifting it.
    """

    # Null when the document rests on no article.
    article = models.ForeignKey(Article, models.PROTECT, null=True, related_name="masks")
    document = models.ForeignKey(Document, models.PROTECT, related_name="masks")
    origin = models.ForeignKey(Document, models.PROTECT, related_name="+")  # it, or what it retells
    text = models.TextField()
    is_passage = models.BooleanField()  # hidden evidence, and not a marked word


class Publication(PlainModel):
    """A published document's masked page. Derived data, written by reports.publishing.store."""

    document = models.OneToOneField(
        Document, models.CASCADE, primary_key=True, related_name="publication"
    )
    page = models.TextField()  # JSON, as text: PostgreSQL would reorder its keys
    format = models.CharField(max_length=16)  # an upgrade rebuilds those in another
    # The marked words and hidden passages, which hold for other pages' teasers on it too.
    secrets = models.JSONField()
    source = models.ForeignKey(Document, models.CASCADE, null=True, related_name="+")


class Basis(PlainModel):
    """A publication rests on this article."""

    publication = models.ForeignKey(Publication, models.CASCADE, related_name="bases")
    article = models.ForeignKey(Article, models.CASCADE, related_name="+")
    is_subject = models.BooleanField()
