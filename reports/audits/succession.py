"""One article, one standing report: what a new report replaces, and what it starts from."""

from django.db.models import Q, QuerySet

from crcheck.engines import engine_named
from crcheck.history.changes import System
from reports.articles.excerpts import is_marked_excerpt
from reports.audits.content import Content, Finding
from reports.audits.editing import edited
from reports.audits.findings import in_order
from reports.audits.headlines import with_composed
from reports.audits.models import Report
from reports.audits.preparing import without_refused
from reports.audits.shelving import revised
from reports.audits.verification import is_verified
from reports.audits.wording import OF_REPORT
from reports.review import workflow
from reports.review.models import Action, Revision, Status


def on_article(report: Report) -> QuerySet[Report]:
    """The reports on every version of its article, itself included, oldest first."""
    return Report.objects.filter(article__article=report.article.article_id).order_by("pk")


def with_earlier(report: Report) -> QuerySet[Report]:
    """It, and the reports whose invitations and answers count as its own."""
    return on_article(report).filter(Q(pk__lte=report.pk) | Q(superseded_by=report))


def replaced_by(draft: Report) -> list[Report]:
    return list(on_article(draft).filter(status=Status.PUBLISHED))


def overtaken_by(draft: Report) -> Report | None:
    return on_article(draft).filter(status=Status.PUBLISHED, article__gt=draft.article_id).last()


def retire_outdated(draft: Report, *, actor: System) -> None:
    """Untouched drafts give way to the draft on their text as it was corrected or completed."""
    reports = list(on_article(draft).select_related("article").defer("article__body"))
    for old in reports:
        if old.status != Status.AI_DRAFT or (text := old.article.corrected) == old.article:
            continue
        new = next((r for r in reversed(reports) if r.article_id == text.pk), None)
        if new and not old.invitations.exists() and _is_as_good(new, old):
            workflow.give_way(old, to=new, actor=actor)


def _is_as_good(new: Report, old: Report) -> bool:
    """Findings that were paid for give way only to their like, or to the full text's."""
    if is_marked_excerpt(old.article) and not is_marked_excerpt(new.article):
        return True
    is_alike = (old.requested_engine, old.content.engine) == (
        new.requested_engine,
        new.content.engine,
    )
    return is_alike or not engine_named(old.content.engine).calls_claude


def starting_point(draft: Report) -> Report | None:
    """The newest report that holds a person's work. One that was only turned down holds none."""
    worked_on = on_article(draft).filter(events__action__in=[Action.EDIT, Action.APPROVE])
    return worked_on.exclude(status=Status.SUPERSEDED).last()


def carried(content: Content, earlier: Report, draft: Report) -> Content:
    """The machine's content for `draft`, with what editors decided on the earlier report."""
    return with_composed(_with_decisions(content, earlier, draft), draft.article)


def _with_decisions(content: Content, earlier: Report, draft: Report) -> Content:
    old, new = earlier.article, draft.article
    raised = {finding.question: finding for finding in (*content.doubts, *content.findings)}
    reasons = {
        item.finding.question: item.reason
        for item in earlier.content.dismissed
        if (again := raised.get(item.finding.question)) and _share_evidence(item.finding, again)
    }
    # A pending correction adds its words, but takes none away before it is approved.
    words = [*(earlier.live_content.masked if earlier.live_id else ()), *earlier.content.masked]
    unmasked = _unmasked(draft)
    words += [name for name in content.masked if name not in unmasked]
    content = without_refused(edited(content, new, dismissed=reasons, masked=words), new)
    if (old.title, old.body) != (new.title, new.body):
        return content
    # Kept for a later audit, which may raise them again. Their offsets hold only in this text.
    dormant = [item for item in earlier.content.dismissed if item.finding.question not in raised]
    kept = content.model_copy(update={"dismissed": (*content.dismissed, *dormant)})
    content = _if_verified(kept, content, draft)
    return content if old == new else _with_wording(content, earlier, draft)


def _unmasked(draft: Report) -> set[str]:
    """The words that people have unticked on this article, and not masked again."""
    edits = Revision.objects.filter(document__in=on_article(draft), user__isnull=False)
    words: set[str] = set()
    for pair in edits.order_by("pk").values_list("parent__content__masked", "content__masked"):
        before, after = (set(masked or ()) for masked in pair)
        words = (words | before) - after
    return words


def _share_evidence(one: Finding, other: Finding) -> bool:
    return any(a.text in b.text or b.text in a.text for a in one.evidence for b in other.evidence)


def _with_wording(content: Content, earlier: Report, draft: Report) -> Content:
    """Add whatever in the earlier report differs from what the machine wrote there."""
    drafted = earlier.events.filter(action=Action.DRAFT).latest("pk").revision
    machine, ours = Content.model_validate(drafted.content), earlier.content
    for finding in ours.findings:
        if finding not in machine.findings:
            others = [f for f in content.findings if f.question != finding.question]
            changes = {
                "findings": in_order([*others, finding]),
                "doubts": tuple(d for d in content.doubts if d.question != finding.question),
                "unassessed": {
                    q: label for q, label in content.unassessed.items() if q != finding.question
                },
            }
            changed = revised(content, content.model_copy(update=changes), draft.article)
            content = _if_verified(changed, content, draft)
    shelved = (*(item for item in ours.shelved if item.by_editor), *content.shelved)
    content = content.model_copy(update={"shelved": shelved})
    questions = {finding.question for finding in ours.findings}
    for name, box in OF_REPORT.items():
        if name in ours.by_editor or box.text(ours) != box.text(machine):
            typed, written_for = {name: box.text(ours)}, {name: questions}
            changed = revised(content, content, draft.article, typed=typed, written_for=written_for)
            content = _if_verified(changed, content, draft)
    return content


def _if_verified(changed: Content, unchanged: Content, draft: Report) -> Content:
    return changed if is_verified(changed, draft.article) else unchanged
