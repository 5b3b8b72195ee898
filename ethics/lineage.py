"""Where a code's rules have been, and where each is now. Read from the provisions' history."""

import datetime
from collections import Counter
from collections.abc import Callable, Collection
from functools import cached_property
from itertools import count
from typing import Any, Self
from uuid import UUID

from ethics.models import Provision
from ethics.parsing.names import bare


class Lineage:
    """A version is an unsaved `Provision` that holds one history row's values."""

    def __init__(self, history: Any) -> None:
        self.versions: list[Provision] = []  # oldest first
        self.current: dict[str, Provision] = {}  # by id
        self._last: dict[str, Provision] = {}  # by rule: as it was when it was last in force
        self._ousted_in: dict[str, UUID] = {}  # by rule: the change that took that number from it
        fields = [field.attname for field in Provision._meta.concrete_fields]
        rows = history.order_by("history_id").values_list("history_type", "history_batch", *fields)
        for change, batch, *values in rows:
            version = Provision(*values)
            before = self.current.pop(version.key, None)
            is_ousted = before and (change == "-" or before.rule_id != version.rule_id)
            if before and is_ousted and self._last[before.rule_id].key == before.key:
                self._ousted_in[before.rule_id] = batch
            if change != "-":
                self.versions.append(version)
                self.current[version.key] = version
                last = self._last.get(version.rule_id, version)
                if not version.retired or last.key == version.key:
                    self._last[version.rule_id] = version
                    self._ousted_in.pop(version.rule_id, None)

    @classmethod
    def of(cls, key: str, *, on: datetime.date | None = None) -> Self:
        """Of the code that has the provision with this id, today or at the end of a day."""
        code = Provision.objects.filter(key=key).values("code")
        history = Provision.history.filter(code__in=code)
        return cls(history.filter(history_date__date__lte=on) if on else history)

    def cited(self, key: str, mark: str) -> Provision | None:
        """The version that a citation shows."""
        return next((v for v in reversed(self.versions) if v.key == key and v.mark == mark), None)

    def successor(self, version: Provision) -> Provision | None:
        """The provision in force that holds this version's rule. None if it was abolished."""
        own = self.current.get(version.key)
        is_in_place = own and not own.retired and own.rule_id == version.rule_id
        holder = own if is_in_place else self._holders.get(version.rule_id)
        if holder and holder.wording == version.wording:
            return holder
        # Staff may move a rule by hand, or import a code in parts. Then only its words tell.
        last = self._last[version.rule_id]
        return (
            self._by_wording.get(bare(version.wording))
            or holder
            or self._by_wording.get(bare(last.wording))
            or self._by_gist.get(last.gist)
        )

    def same_rule(self, key: str) -> list[Provision]:
        """Every version, under any number, of the rule that has this id now."""
        wanted = self._identity(self.current[key])
        return [version for version in self.versions if self._identity(version) == wanted]

    def earlier_rules(self, key: str) -> list[Provision]:
        """The other rules that had this id, each as it last stood there."""
        last = {version.rule_id: version for version in self.versions if version.key == key}
        wanted = self._identity(self.current[key])
        return [version for version in last.values() if self._identity(version) != wanted]

    def ousted(self) -> list[Provision]:
        """The abolished rules that no provision holds any more, even a retired one."""
        return [self._last[rule] for rule in self._ousted_in if rule not in self._holders]

    def ousted_in(self, version: Provision) -> UUID:
        return self._ousted_in[version.rule_id]

    def is_vacated(self, provision: Provision) -> bool:
        """Whether it is only the number that a rule has moved away from."""
        return provision.retired and self._last[provision.rule_id].key != provision.key

    def _identity(self, version: Provision) -> tuple[bool, str]:
        now = self.successor(version)
        return (True, now.key) if now else (False, version.rule_id)

    @cached_property
    def _holders(self) -> dict[str, Provision]:
        return {row.rule_id: row for row in self.current.values() if not row.retired}

    @cached_property
    def _by_wording(self) -> dict[str, Provision]:
        return self._alone_in(lambda row: bare(row.wording))

    @cached_property
    def _by_gist(self) -> dict[str, Provision]:
        return self._alone_in(lambda row: row.gist)

    def _alone_in(self, trait: Callable[[Provision], str]) -> dict[str, Provision]:
        pairs = [(trait(row), row) for row in self.current.values() if not row.retired]
        times = Counter(value for value, _row in pairs)
        return {value: row for value, row in pairs if value and times[value] == 1}


def moved_to(provision: Provision) -> Provision | None:
    """For a retired provision whose rule is in force under another number."""
    return Lineage.of(provision.key).successor(provision) if provision.retired else None


def new_rule_id(key: str, taken: Collection[str]) -> str:
    """For a rule that starts out under this id."""
    names = (key if n == 1 else f"{key}~{n}" for n in count(1))
    return next(name for name in names if name not in taken)
