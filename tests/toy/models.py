from django.db import models

from reports.articles.models import ArticleVersion
from reports.review.models import Document


class Memo(Document):
    article = models.ForeignKey(ArticleVersion, models.PROTECT, related_name="+")

    class Meta:
        default_permissions = ()
