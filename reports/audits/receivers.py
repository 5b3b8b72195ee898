"""What arrives in the articles app gets audited, and reports' pages follow what they show."""

from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver

from crcheck.history.changes import Actor
from crcheck.jobs.models import Job, Priority
from crcheck.mail.services import delivered
from reports.articles import signals
from reports.articles.models import Article, ArticleVersion, Outlet
from reports.audits.drafting.services import request_audit, submit_link
from reports.audits.models.listing import Listing
from reports.audits.models.replies import Answer, AnswerText, Invitation
from reports.publishing import store


@receiver(signals.article_arrived)
def audit_article(version: ArticleVersion, actor: Actor, priority: Priority, **kwargs: Any) -> None:
    if not version.reports.exists():
        request_audit(article=version, actor=actor, priority=priority)


@receiver(signals.link_arrived)
def audit_link(url: str, actor: Actor, priority: Priority, **kwargs: Any) -> None:
    submit_link(url=url, actor=actor, priority=priority)


@receiver(delivered)
def tell_of_request(job: Job, **kwargs: Any) -> None:
    for invitation in Invitation.objects.filter(job=job):
        store.refresh(_on_same_article(invitation))


def _on_same_article(row: Invitation | Answer) -> QuerySet[Any, int]:
    return store.resting_on(
        article=row.report.article.article_id, publication__document__report__isnull=False
    )


store.follow(Invitation, _on_same_article)
store.follow(Answer, _on_same_article)
store.follow(AnswerText, lambda words: _on_same_article(words.answer))
# When the desk corrects an article's outlet, its reports stop counting against the old one.
store.follow(
    Article,
    lambda article: (
        Listing.objects.filter(report__article__article=article)
        .exclude(outlet=article.outlet_id)
        .values_list("pk", flat=True)
    ),
    new=False,
)
# A new name may hold a masked word, or no longer hold one.
store.follow(
    Outlet,
    lambda outlet: store.resting_on(article__outlet=outlet, article__masks__isnull=False),
    new=False,
)
