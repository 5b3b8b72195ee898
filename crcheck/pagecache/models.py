import secrets

from django.db import models

from crcheck.plain_model import PlainModel


def random_value() -> int:
    return secrets.randbits(40) + 1


class Stamp(PlainModel):
    """One write that readers could notice. See crcheck.pagecache.stamps."""

    value = models.BigIntegerField(default=random_value)
    in_library = models.BooleanField()
