"""Working data of the research job. None of it is evidence until it is in a revision."""

from django.db import models

from crcheck.plain_model import PlainModel
from reports.articles.models import Article
from reports.claims.models.checks import Check
from reports.review.models.search import TermsField


class ArchiveEntry(PlainModel):
    """An article's latest text in the search index, which migration 0002 makes over `terms`."""

    article = models.OneToOneField(Article, models.CASCADE, primary_key=True, related_name="+")
    version = models.BigIntegerField(db_index=True)
    terms = TermsField()


class PendingSearch(PlainModel):
    """A finished search and its sources, kept through a crash until the check has them."""

    document = models.ForeignKey(Check, models.CASCADE, related_name="+")
    haul = models.JSONField()
