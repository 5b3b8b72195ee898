"""Keeping a value in this process for as long as making it again would give the same.

While it is made, we note which tables it reads and which deadlines it asks about. One that reads
only the library outlives any approval; one that reads a table without stamps isn't kept.
"""

import hashlib
import pickle
import re
import zlib
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, NamedTuple, TypeVar

from django.conf import settings
from django.core.cache import caches
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone, translation

from crcheck.pagecache import stamps, watched

T = TypeVar("T")

LONGEST = timedelta(hours=1)  # should a page ever read the clock without `has_passed`
LARGEST = 64_000  # compressed bytes

_TABLES = re.compile(r'\b(?:FROM|JOIN) "?(\w+)')


@dataclass
class _Reading:
    """What a value depends on, noted while it is made."""

    request: HttpRequest
    version: stamps.Version
    until: datetime = field(default_factory=lambda: timezone.now() + LONGEST)
    tables: set[str] = field(default_factory=set)

    def __call__(self, execute: Callable[..., Any], sql: str, *args: Any) -> Any:
        self.tables.update(_TABLES.findall(sql))
        return execute(sql, *args)

    def version_of(self, tables: set[str]) -> Hashable:
        is_library = tables.isdisjoint(watched.archive_tables())
        return self.version.library if is_library else self.version.everything

    @property
    def is_shareable(self) -> bool:
        """Not if it has looked at who is asking, or holds their CSRF token."""
        request = self.request
        is_personal = request.session.accessed or request.META.get("CSRF_COOKIE_NEEDS_UPDATE")
        return not is_personal and self.tables.isdisjoint(watched.other_tables())


class _Kept(NamedTuple):
    version: Hashable
    until: datetime
    tables: set[str]
    packed: bytes


_reading: ContextVar[_Reading | None] = ContextVar("reading", default=None)


@contextmanager
def for_reader(request: HttpRequest) -> Iterator[None]:
    """`keep` keeps only inside this block, which must write nothing."""
    # Read before anything is made, so that a write in between can only discard it.
    version = stamps.version() if settings.CRCHECK_CACHED_PAGES else None
    with _set(_Reading(request, version) if version else None):
        yield


def keep(key: str, make: Callable[[], T], only_if: Callable[[T], bool] = lambda value: True) -> T:
    """What `make` gives. The key must spell all that it uses, but the language and its queries."""
    if (outer := _reading.get()) is None:
        return make()
    cache = caches["pages"]
    key = hashlib.sha256(f"{translation.get_language()} {key}".encode()).hexdigest()
    kept: _Kept | None = cache.get(key)
    if kept and kept.version == outer.version_of(kept.tables) and timezone.now() < kept.until:
        value: T = pickle.loads(zlib.decompress(kept.packed))
        until, tables = kept.until, kept.tables
    else:
        reading = _Reading(outer.request, outer.version)
        with _set(reading), connection.execute_wrapper(reading):
            value = make()
        until, tables = reading.until, reading.tables
        if reading.is_shareable and only_if(value):
            packed = zlib.compress(pickle.dumps(value), 1)
            if len(packed) <= LARGEST:
                cache.set(key, _Kept(reading.version_of(tables), until, tables, packed))
    outer.until = min(outer.until, until)
    outer.tables |= tables
    return value


def has_passed(moment: datetime) -> bool:
    """Compare with the clock. Whatever asks is kept only until the answer changes."""
    passed = moment <= timezone.now()
    if not passed and (reading := _reading.get()):
        reading.until = min(reading.until, moment)
    return passed


@contextmanager
def _set(reading: _Reading | None) -> Iterator[None]:
    token = _reading.set(reading)
    try:
        yield
    finally:
        _reading.reset(token)
