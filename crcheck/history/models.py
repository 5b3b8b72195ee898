"""The base of every model whose changes are kept, and the log over all of them."""

from collections.abc import Iterable
from typing import Any, ClassVar, NoReturn, Self, TypeVar

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils.translation import gettext_lazy as _

from crcheck.history.changes import UntrackedWrite, current_change
from crcheck.history.recording import Recorder
from crcheck.history.records import Record

_Model = TypeVar("_Model", bound=models.Model, covariant=True)


def lock_row(model: type[_Model], **lookup: Any) -> _Model | None:
    """The row as stored, locked until the transaction ends."""
    # The default ordering may join other tables, which would be locked too.
    return model._base_manager.select_for_update().filter(**lookup).order_by("pk").first()


class TrackedQuerySet(models.QuerySet[_Model]):
    """Refuses the writes that skip `save()`, and with it the history."""

    def update(self, **kwargs: Any) -> NoReturn:
        raise UntrackedWrite("update() leaves no history; save each row.")

    def bulk_create(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise UntrackedWrite("bulk_create() leaves no history; save each row.")

    def bulk_update(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise UntrackedWrite("bulk_update() leaves no history; save each row.")


class TrackedModel(models.Model):
    """Saved and deleted only inside `change(...)`, leaving one history row for each real change.

    A multi-table child shares its parent's history, so the fields that it adds are fixed.
    Don't give a foreign key `SET_NULL`: Django does that with an update that history can't see.
    """

    # Names of fields that are set once, when the row is created.
    fixed_fields: ClassVar[tuple[str, ...]] = ()
    # Fields that make sense only as a whole: once staff edit one, a newer starter changes none.
    edited_together: ClassVar[tuple[str, ...]] = ()

    history: ClassVar[Any] = Recorder()
    objects: ClassVar[models.Manager[Self]] = TrackedQuerySet.as_manager()

    class Meta:
        abstract = True

    def save(self, **kwargs: Any) -> None:
        current_change()
        if self._state.adding or self._has_changes(kwargs.get("update_fields")):
            super().save(**kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        current_change()
        return super().delete(*args, **kwargs)

    def _has_changes(self, update_fields: Iterable[str] | None) -> bool:
        stored = lock_row(type(self), pk=self.pk)
        if stored is None:
            return True
        changed = {
            field.name
            for field in self._meta.concrete_fields
            if (update_fields is None or {field.name, field.attname} & set(update_fields))
            and field.value_from_object(self) != field.value_from_object(stored)
        }
        tracked = {field.name for field in self.history.model.tracked_fields}
        if fixed := changed - (tracked - set(self.fixed_fields)):
            raise UntrackedWrite(f"{self._meta.label} can't change {', '.join(sorted(fixed))}.")
        return bool(changed)


class ChangeEntry(Record):
    """One line of the change log, written in the transaction that made the change.

    It holds all that the log shows, so reading it joins nothing and it outlives its object.
    """

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )
    by_outsider = models.BooleanField(default=False)  # no account, but no machine either
    kind = models.CharField(max_length=100)  # the source's model, such as "review.event"
    action = models.CharField(max_length=50)
    object = models.CharField(max_length=120, blank=True)  # such as "audits.report:12"
    title = models.TextField(blank=True)  # the object's, at the time
    fields = models.JSONField(default=list, encoder=DjangoJSONEncoder)  # [[name, old, new]]
    words = models.TextField(blank=True)  # those that came or went, for searching

    class Meta:
        verbose_name = _("change")
        verbose_name_plural = _("change log")
        default_permissions = ()
        # Every filter finds its newest entries without sorting.
        indexes = [
            models.Index(fields=["created_at", "id"]),
            *(
                models.Index(fields=[column, "created_at", "id"])
                for column in ("user", "kind", "action", "object")
            ),
        ]

    def __str__(self) -> str:
        return self.title
