"""Telling a full disk from other failures, and how much room is left."""

import errno
import os
import shutil
import sqlite3
import tempfile

from django.conf import settings
from django.utils.translation import gettext as _

MEGABYTE = 1_000_000
_PROBE_BYTES = 64 * 1024  # twice what SQLite needs to open a database for writing
_NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
# What SQLite may say instead of SQLITE_FULL. Each has other causes too.
_VAGUE = {sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN}
_POSTGRES_DISK_FULL = "53100"


def full_message() -> str:
    return _("The disk is full, so nothing more can be saved until space is freed.")


def free_megabytes() -> int:
    """On the data folder's disk. PostgreSQL doesn't tell its clients about its own."""
    return shutil.disk_usage(settings.CRCHECK_DATA_DIR).free // MEGABYTE


def has_room() -> bool:
    """Found by writing, since free space says nothing of quotas and limits."""
    try:
        with tempfile.TemporaryFile(dir=settings.CRCHECK_DATA_DIR) as probe:
            probe.write(bytes(_PROBE_BYTES))
    except OSError as error:
        return error.errno not in _NO_ROOM
    return True


def is_full(error: BaseException | None) -> bool:
    """Whether a full disk caused this error, or one that led to it."""
    seen = set()
    while error and error not in seen:
        if _says_full(error):
            return True
        seen.add(error)
        error = error.__cause__ or error.__context__
    return False


def _says_full(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in _NO_ROOM
    if isinstance(error, sqlite3.Error):
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        return code == sqlite3.SQLITE_FULL or (code in _VAGUE and not has_room())
    if hasattr(error, "sqlstate"):  # psycopg's. A refused connection has only the server's words.
        if error.sqlstate is None:
            return os.strerror(errno.ENOSPC) in str(error)
        return bool(error.sqlstate == _POSTGRES_DISK_FULL)
    return False
