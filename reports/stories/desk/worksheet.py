"""The review screen's forms. Each is drawn from one revision."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, Self

from django import forms
from django.contrib.auth.models import User
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from reports.review.assignments import LONGEST_NOTE
from reports.review.fields import Words, choice
from reports.stories import editing
from reports.stories.content import Content
from reports.stories.desk import rows
from reports.stories.models import Story
from reports.stories.quoting import Sentences

_ROWS: dict[str, type[rows.Row]] = {
    "title": rows.TitleRow,
    "state": rows.StateRow,
    "summary": rows.LineRow,
    "figures": rows.FigureRow,
    "disagreements": rows.DisagreementRow,
    "timeline": rows.MomentRow,
    "statements": rows.StatementRow,
    "explainer": rows.LineRow,
    "parties": rows.PartyRow,
    "emphases": rows.EmphasisRow,
    "voices": rows.VoicesRow,
}


class Worksheet(forms.Form):
    """Every entry of the story, so that a whole review takes one save."""

    anchor = "worksheet"

    def __init__(self, content: Content, data: QueryDict | None = None) -> None:
        super().__init__(data, label_suffix="")
        self.content, self.sentences = content, Sentences(content)
        self.chosen = data.getlist("quote") if data else []  # sentences to add as statements
        self.unplaced: list[str] = []
        stored = content.to_json()
        self.rows: dict[str, list[rows.Row]] = {}
        for part, kind in _ROWS.items():
            entries = list(_keyed(stored[part])) if kind.is_listed else [("all", stored[part])]
            if kind.is_listed and part != "statements":  # those are chosen among the sources
                entries.append(("new", None))
            self.rows[part] = [
                kind(entry, f"{part}-{key}", self.sentences, data) for key, entry in entries
            ]

    def all_rows(self) -> list[rows.Row]:
        return [row for part in self.rows.values() for row in part]

    def is_valid(self) -> bool:
        return super().is_valid() and all(row.is_valid() for row in self.all_rows())

    def has_changed(self) -> bool:
        return bool(self.chosen) or any(row.has_changed() for row in self.all_rows())

    def save(self, *, story: Story, actor: User, revision: int, reason: str) -> Story:
        parts: dict[str, Any] = {}
        for part, its_rows in self.rows.items():
            chosen = self.chosen if part == "statements" else []
            if chosen or any(row.has_changed() for row in its_rows):
                entries = [entry for row in its_rows for entry in row.entries()]
                entries += [
                    dict(self.sentences.statement(name)) | {"quote": name}
                    for name in chosen
                    if self.sentences.named(name) not in [s.quote for s in self.content.statements]
                ]
                parts[part] = entries if _ROWS[part].is_listed else entries[0]
        if "disagreements" in parts:  # Alone, they would speak for the differing figures too.
            parts.setdefault("figures", self.content.to_json()["figures"])
        return editing.edit_story(
            story=story, actor=actor, revision=revision, parts=parts, reason=reason
        )

    def laid_over(self, content: Content) -> Self:
        """The typed changes on top of newer content, so that saving again undoes nobody's work."""
        typed = {row.prefix: row.changes() for row in self.all_rows() if row.has_changed()}
        sheet = self if content == self.content else type(self)(content)
        for row in sheet.all_rows():
            if changes := typed.pop(row.prefix, None):
                row.is_open = True
                if sheet is not self:
                    row.initial.update(changes)
        if sheet is not self:
            # A name is good only if it still stands for the same words.
            old, new = self.sentences.by_name, sheet.sentences.by_name
            sheet.chosen = [name for name in self.chosen if old.get(name) == new.get(name)]
            values = (value for changes in typed.values() for value in changes.values())
            sheet.unplaced = [value for value in values if value and isinstance(value, str)]
        return sheet


class AsideForm(forms.Form):
    anchor = "aside"

    reason = Words(label=_("Reason, for the log"), max_length=LONGEST_NOTE)

    def __init__(self, content: Content, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(data, prefix="aside", label_suffix="")
        sources = {s.id: f"{s.id} {s.outlet} · {s.title}" for s in content.sources}
        self.fields["source"] = choice({"": "—", **sources}, label=_("Which source"))
        self.order_fields(["source"])

    def save(self, *, story: Story, actor: User, revision: int) -> Story:
        return editing.set_aside(story=story, actor=actor, revision=revision, **self.cleaned_data)


class RestoreForm(forms.Form):
    anchor = "aside"

    article = forms.IntegerField()

    def __init__(self, content: Content, data: QueryDict) -> None:
        super().__init__(data)

    def save(self, *, story: Story, actor: User, revision: int) -> Story:
        return editing.restore_article(
            story=story, actor=actor, revision=revision, **self.cleaned_data
        )


def _keyed(entries: list[Any]) -> Iterator[tuple[str, Any]]:
    """By content and not by place, so that a stale edit can't land on another entry."""
    seen: Counter[str] = Counter()
    for entry in entries:
        digest = hashlib.sha256(json.dumps(entry, sort_keys=True).encode()).hexdigest()[:10]
        seen[digest] += 1
        yield f"{digest}{seen[digest]}", entry
