from django.db import models

from crcheck.plain_model import PlainModel
from reports.articles.models.articles import Article


class Bucket(PlainModel):
    """One band of an article's MinHash. Near-copies are likely to share one; others are not."""

    band = models.BigIntegerField(db_index=True)
    article = models.ForeignKey(Article, models.CASCADE, related_name="+", db_index=False)


class Copy(PlainModel):
    """Two articles with largely the same text. Stored once in each direction."""

    article = models.ForeignKey(Article, models.CASCADE, related_name="copies")
    other = models.ForeignKey(Article, models.CASCADE, related_name="+")
    similarity = models.FloatField()

    class Meta(PlainModel.Meta):
        ordering = ["-similarity"]
        constraints = [models.UniqueConstraint(fields=["article", "other"], name="copy_once")]
