"""Removing the triggers with which an earlier release noted writes.

A migration would come too late: SQLite can't alter a table that a trigger names.
"""

from typing import Any

from django.db import connection

_LIST = {
    "postgresql": "SELECT oid::regproc FROM pg_proc"
    " WHERE proname LIKE 'pagecache%' AND pg_function_is_visible(oid)",
    "sqlite": "SELECT name FROM sqlite_master WHERE type = 'trigger' AND name LIKE 'pagecache%'",
}
_DROP = {"postgresql": "DROP FUNCTION {} CASCADE", "sqlite": "DROP TRIGGER {}"}


def drop(**kwargs: Any) -> None:
    with connection.cursor() as cursor:
        cursor.execute(_LIST[connection.vendor])
        for (name,) in cursor.fetchall():
            cursor.execute(_DROP[connection.vendor].format(name))
