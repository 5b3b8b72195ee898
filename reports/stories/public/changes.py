"""A story's public change log, from its approved revisions and our checks on its articles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import Literal

from django.utils.translation import pgettext_lazy

from crcheck.korean.morphemes import analyse
from crcheck.korean.names import bare_names
from crcheck.korean.personal import identifying_names
from reports.claims.public.page import CheckPage
from reports.publishing.fields import Public, for_readers
from reports.publishing.masking import Masks
from reports.publishing.redaction import labelled
from reports.review.content import Part
from reports.review.models import Action, Event
from reports.stories.content import Content, Line, Source, State
from reports.stories.public.status import plain, status_of

Kind = Literal["status", "grounds", "verdict", "sources_added", "sources_removed"]
KINDS = {
    "status": pgettext_lazy("story change", "Status"),
    "grounds": pgettext_lazy("story change", "Grounds rewritten"),
    "verdict": pgettext_lazy("story change", "Verdict"),
    "sources_added": pgettext_lazy("story change", "Sources added"),
    "sources_removed": pgettext_lazy("story change", "Sources removed"),
}
FIRST = pgettext_lazy("story change", "As first published.")
WITHHELD = "이때의 근거는 정정되어 싣지 않습니다."

Publication = tuple[Event, Content]


class Change(Part):
    date: Public[datetime]
    kind: Public[Kind]
    state: Public[State | None] = None  # the new one, for a change of status
    words: Public[str] = ""  # for the other kinds
    note: Public[str] = ""
    url: str = ""  # a verdict's check
    is_rewritten: Public[bool] = False  # a later entry has other grounds for the same status

    @property
    def label(self) -> str:
        return str(KINDS[self.kind])

    @property
    def text(self) -> str:
        return status_of(self.state) if self.state else labelled(self.words)

    @property
    def grounds(self) -> str:
        if self.state and self.state.grounds:
            return plain(self.state.grounds)
        return labelled(self.note) or str(FIRST)


def own_changes(approved: Sequence[Publication], masks: Masks) -> Iterator[Change]:
    """They repeat earlier revisions' words, so what any of those marked stays masked here."""
    words = masks.words.union(*(content.masked for _event, content in approved))
    masks = replace(masks, words=words)
    return (for_readers(change, masks) for change in _changes(approved))


def _changes(approved: Sequence[Publication]) -> Iterator[Change]:
    yield from _statuses(approved)
    before: dict[int, Source] = {}
    for event, content in approved:
        now = {source.article: source for source in content.sources}
        moves: dict[Kind, list[Source]] = {
            "sources_added": [source for pk, source in now.items() if pk not in before],
            "sources_removed": [source for pk, source in before.items() if pk not in now],
        }
        for kind, sources in moves.items():
            # By outlet and id. No headline: its article may have been taken out because of it.
            if names := ", ".join(f"{s.outlet} [{s.id}]".strip() for s in sources):
                yield Change(date=event.created_at, kind=kind, words=names, note=_note(event))
        before = now


def _statuses(approved: Sequence[Publication]) -> Iterator[Change]:
    """Each as it was published, but for what a correction of its grounds had to take away."""
    runs = groupby(approved, lambda each: (status_of(each[1].state), _wording(each[1].state)))
    firsts = [next(run) for _told, run in runs]
    for at, (event, content) in enumerate(firsts):
        state, status = content.state, status_of(content.state)
        later = [each for _event, each in firsts[at + 1 :]]
        moved = (n for n, each in enumerate(later) if status_of(each.state) != status)
        rewritten = later[: next(moved, None)]
        changes = {"cause": state.cause and state.cause.model_copy(update={"text": ""})}
        if rewritten and state.grounds:
            changes["grounds"] = _as_corrected(state.grounds, rewritten)
        is_reworded = at > 0 and status_of(firsts[at - 1][1].state) == status
        yield Change(
            date=event.created_at,
            kind="grounds" if is_reworded else "status",
            state=state.model_copy(update=changes),
            note=_note(event),
            is_rewritten=bool(rewritten),
        )


def _as_corrected(grounds: Line, rewritten: Sequence[Content]) -> Line:
    if any(content.corrects is None for content in rewritten):
        # Format 1 promised editors that the words which they replaced would be gone.
        return grounds.model_copy(update={"text": WITHHELD})
    names = bare_names(grounds.text, analyse(grounds.text)) | identifying_names(grounds.text)
    dropped = frozenset(name for name in names if name not in _wording(rewritten[-1].state))
    return grounds.model_copy(update={"text": Masks(dropped).text(grounds.text)})


def with_verdicts(own: Sequence[Change], checks: Sequence[CheckPage]) -> list[Change]:
    """Newest first. Verdicts come from the checks' pages, so a hidden one leaves no trace."""
    verdicts = [
        Change(
            date=past.date,
            kind="verdict",
            words=f"[{past.label}] {claim.text}",
            note=past.grounds or past.note,
            url=f"{check.path}#claim-{claim.number}",
        )
        for check in checks
        for claim in check.claims
        for past in claim.history
        if not past.reworded  # a verdict on other words than those that we may show
    ]
    return sorted([*own, *verdicts], key=lambda change: change.date, reverse=True) if own else []


def _wording(state: State) -> str:
    return state.grounds.text if state.grounds else ""


def _note(event: Event) -> str:
    """The first approval's reason isn't public."""
    return event.reason if event.action == Action.CORRECT else ""
