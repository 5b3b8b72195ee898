"""The thorough audit: priced first, and queued once an editor has agreed to the price."""

from decimal import ROUND_UP, Decimal

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from crcheck.engines import site_engine
from crcheck.errors import Conflict, NotAllowed
from crcheck.jobs.models import Job
from criteria.library import load_library
from reports.articles.archive import background_of
from reports.articles.models import ArticleVersion
from reports.audits.drafting import pipeline
from reports.audits.drafting.engines import THOROUGH
from reports.audits.drafting.engines.base import Case, Diagnosis
from reports.audits.drafting.engines.claude import ThoroughEngine
from reports.audits.drafting.services import request_audit
from reports.review import roles


class _DryRun(ThoroughEngine):
    """Prices the very case that the pipeline would hand over, and sends nothing."""

    dollars = Decimal(0)

    def diagnose(self, case: Case) -> Diagnosis:
        self.dollars = self.ceiling(case)
        return Diagnosis((), frozenset())


def is_offered() -> bool:
    return site_engine().calls_claude


def price_thorough_audit(*, article: ArticleVersion, actor: User) -> Decimal:
    """An upper estimate, in dollars and whole cents."""
    if not actor.has_perm(roles.DECIDE):
        raise NotAllowed(_("Only an editor can ask for a thorough audit."))
    if not is_offered():
        raise Conflict(_("A thorough audit needs the Claude engine, which is switched off."))
    engine = _DryRun()
    pipeline.audit(
        article,
        library=load_library(),
        engine=engine,
        stages=pipeline.Stages(),
        warnings=article.warnings,
        background=background_of(article),
    )
    return engine.dollars.quantize(Decimal("0.01"), ROUND_UP)


def request_thorough_audit(*, article: ArticleVersion, actor: User, max_cost_usd: Decimal) -> Job:
    price = price_thorough_audit(article=article, actor=actor)
    if price > max_cost_usd:
        raise Conflict(
            _("This audit may cost up to $%(price)s, more than you confirmed.") % {"price": price}
        )
    return request_audit(article=article, actor=actor, engine=THOROUGH, rerun=True)
