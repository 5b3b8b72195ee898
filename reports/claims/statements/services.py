"""Retyping a sentence, asking Claude to sort, and opening a check from chosen sentences."""

from collections.abc import Collection

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from crcheck.engines import engine_named, site_engine
from crcheck.errors import BadInput, Conflict
from crcheck.history.models import lock_row
from crcheck.history.records import signed
from crcheck.jobs.models import Job, Priority, Status
from crcheck.jobs.services import enqueue
from crcheck.korean.text import normalise, one_line
from reports.articles.models import ArticleVersion
from reports.claims.models import Check
from reports.claims.models.statements import MAX_SPEAKER, Retyping, StatementType
from reports.claims.planning.packs import pack_from
from reports.claims.planning.services import open_check
from reports.claims.statements.engines import stands_in
from reports.claims.statements.selectors import Statement, current_sorting, statements_of
from reports.review import roles

SORT = "sort_statements"


def retype(
    *,
    version: ArticleVersion,
    number: int,
    type: str,
    speaker: str = "",
    seen: int | None = None,
    actor: User,
    reason: str,
) -> Statement:
    """`seen` is the sentence's `revision` as the actor saw it; an older one is refused."""
    roles.require(actor, roles.EDIT)
    if type not in StatementType.values:
        raise BadInput(_("Choose one of the four types."))
    attributed = type == StatementType.ATTRIBUTED_STATEMENT
    speaker = one_line(speaker) if attributed else ""
    if len(speaker) > MAX_SPEAKER or not stands_in(speaker, version.title, version.body):
        raise BadInput(_("Write the speaker as the article does, or leave it empty."))
    if not (reason := normalise(reason)):
        raise BadInput(_("Give a reason for this change."))
    with transaction.atomic():
        lock_row(ArticleVersion, pk=version.pk)
        [before] = _chosen(version, [number])
        if seen is not None and seen != before.revision:
            raise Conflict(_("Someone has just retyped this sentence. Look at it and save again."))
        if (before.type, before.speaker) != (type, speaker):
            Retyping.objects.create(
                version=version,
                number=number,
                type=type,
                speaker=speaker,
                former_type=before.type,
                former_speaker=before.speaker,
                **signed(actor, reason),
            )
    return _chosen(version, [number])[0]


def open_check_from(
    *, version: ArticleVersion, numbers: Collection[int], actor: User, title: str = ""
) -> Check:
    """One check, with a claim for each sentence."""
    roles.require(actor, roles.EDIT)
    if not numbers:
        raise BadInput(_("Tick at least one sentence."))
    texts = [statement.as_claim for statement in _chosen(version, numbers)]
    pack = pack_from(texts, title=title, article=version)
    return open_check(pack=pack, actor=actor, article=version)


def request_sorting(*, version: ArticleVersion, actor: User) -> Job:
    """Have Claude sort the sentences. Retypings stay."""
    roles.require(actor, roles.EDIT)
    if not site_engine().calls_claude:
        raise Conflict(_("Claude isn't the engine here, so the rules' sorting stands."))
    current_sorting(version)  # the job types its sentences
    return enqueue(
        kind=SORT,
        payload={"version": version.pk},
        title=str(version),
        actor=actor,
        priority=Priority.HIGH,
        key=str(version.pk),
    )


def pending_sorting(*, version: ArticleVersion, actor: User) -> Job | None:
    """Claude's job, until it is done. The first look by someone who edits starts it."""
    if not site_engine().calls_claude:
        return None
    sorting = current_sorting(version)
    job = Job.objects.filter(
        status__in=[Status.QUEUED, Status.RUNNING, Status.FAILED],
        kind=SORT,
        payload__version=version.pk,
        created_at__gte=sorting.created_at,
    ).first()
    never_asked = job is None and not (sorting.notice or engine_named(sorting.engine).calls_claude)
    if never_asked and actor.has_perm(roles.EDIT):
        return request_sorting(version=version, actor=actor)
    return job


def _chosen(version: ArticleVersion, numbers: Collection[int]) -> list[Statement]:
    chosen = [statement for statement in statements_of(version) if statement.number in numbers]
    if missing := set(numbers) - {statement.number for statement in chosen}:
        raise BadInput(_("The article has no statement %(number)d.") % {"number": min(missing)})
    return chosen
