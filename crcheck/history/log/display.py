"""Entries as people read them. Nothing here asks the database."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.urls import NoReverseMatch, reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck.history.log.sources import ADD, DELETE, ROW_ACTIONS, SOURCES, Source
from crcheck.history.models import ChangeEntry
from crcheck.history.timeline import FieldChange


@dataclass(frozen=True)
class Line:
    entry: ChangeEntry

    @property
    def source(self) -> Source:
        return SOURCES[self.entry.kind]

    @property
    def day(self) -> date:
        return timezone.localdate(self.entry.created_at)

    @property
    def action(self) -> str:
        return str({**ROW_ACTIONS, **self.source.actions}.get(self.entry.action, self.entry.action))

    @property
    def title(self) -> str:
        if self.entry.object:
            return self.entry.title or _("(no title)")
        [(_name, _old, count)] = self.entry.fields  # the starter's additions
        return _("%(kind)s: %(count)d in all") % {"kind": self.source.label, "count": count}

    @property
    def url(self) -> str:
        model, _colon, pk = (self.entry.object or self.entry.kind).replace(".", "_").partition(":")
        try:
            if pk:
                return reverse(f"admin:{model}_change", args=[pk])
            return reverse(f"admin:{model}_changelist")
        except NoReverseMatch:  # it has no page of its own
            return ""

    @cached_property
    def changes(self) -> list[FieldChange]:
        label, show = self.source.field_label, self.source.show
        return [
            FieldChange(name, label(name), show(name, old), show(name, new))
            for name, old, new in (self.entry.fields if self.entry.object else [])
        ]

    @property
    def lists_whole_row(self) -> bool:
        return self.entry.action in {ADD, DELETE}
