"""Even to read, SQLite first writes 32 KB of index for its log into the -shm file.

Where that doesn't fit, a read-only connection keeps the index in memory. The connections of a
process share their index, so they are all of one kind, and the read-only ones last one request.
"""

import errno
import sqlite3
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from weakref import WeakSet

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from crcheck import disk

DRAIN_SECONDS = 2

_opening = threading.Condition()
_read_only: WeakSet["DatabaseWrapper"] = WeakSet()


class DatabaseWrapper(base.DatabaseWrapper):
    init_commands: list[str]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._naming_the_cause)

    def _naming_the_cause(self, execute: Callable[..., Any], *args: Any) -> Any:
        """Space may have returned since it was opened, so the disk no longer tells the cause."""
        try:
            return execute(*args)
        except OperationalError as error:
            code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_READONLY and self in _read_only:
                raise error from OSError(errno.ENOSPC, "Opened read-only for lack of space")
            raise

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        with _opening:
            # Or overlapping requests would keep a busy site read-only after space has returned.
            if _read_only and disk.has_room():
                _opening.wait_for(lambda: not _read_only, DRAIN_SECONDS)
            if not _read_only:
                try:
                    return self._open(conn_params)
                except sqlite3.OperationalError as error:
                    if not disk.is_full(error):
                        raise
            uri = f"{Path(conn_params['database']).as_uri()}?mode=ro&readonly_shm=1"
            connection = self._open({**conn_params, "database": uri})
            self.close_at = time.monotonic()
            _read_only.add(self)
            return connection

    def _open(self, params: dict[str, Any]) -> Any:
        """Django would leave a connection that failed its first command open, with its index."""
        commands, self.init_commands = self.init_commands, []
        try:
            connection = super().get_new_connection(params)
        finally:
            self.init_commands = commands
        try:
            for command in commands:
                connection.execute(command)
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            if self in _read_only:
                with _opening:
                    _read_only.discard(self)
                    _opening.notify_all()
