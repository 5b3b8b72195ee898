"""What arrives in the articles app gets audited, and what is published gets listed."""

from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from crcheck.history.changes import Actor
from crcheck.jobs.models import Priority
from reports.articles import signals
from reports.articles.models import Article, ArticleVersion
from reports.audits.drafting.services import request_audit, submit_link
from reports.audits.models import Report
from reports.audits.public.indexing import relist
from reports.review.signals import public_changed


@receiver(signals.article_arrived)
def audit_article(version: ArticleVersion, actor: Actor, priority: Priority, **kwargs: Any) -> None:
    if not version.reports.exists():
        request_audit(article=version, actor=actor, priority=priority)


@receiver(signals.link_arrived)
def audit_link(url: str, actor: Actor, priority: Priority, **kwargs: Any) -> None:
    submit_link(url=url, actor=actor, priority=priority)


@receiver(public_changed, sender=Report)
def relist_report(document: Report, **kwargs: Any) -> None:
    relist(document)


@receiver(post_save, sender=Article)
def follow_outlet(instance: Article, created: bool, **kwargs: Any) -> None:
    """When the desk corrects an article's outlet, its reports stop counting against the old one."""
    if not created:
        listed = Report.objects.filter(article__article=instance, listing__isnull=False)
        for report in listed.exclude(listing__outlet=instance.outlet_id).select_for_update(
            of=["self"]
        ):
            relist(report)
