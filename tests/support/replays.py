"""Costly fixtures that run once in a process. After that, their SQL is replayed."""

import pickle
from functools import wraps

import pytest
import time_machine
from django.conf import settings
from django.db import connection
from django.utils import translation

_recordings = {}
_test = {}  # `steps`: the replayable fixtures so far; `changes`: SQLite's count after the last


def _changes():
    return getattr(connection.connection, "total_changes", None)


@pytest.fixture(autouse=True)
def _nothing_replayed_yet():
    _test.update(steps=(), changes=_changes())


def _circumstances():
    """All on which a fixture's result may depend, or None if we can't tell."""
    is_plain = connection.vendor == "sqlite" and connection.in_atomic_block
    if not is_plain or time_machine.escape_hatch.is_travelling() or _test["changes"] != _changes():
        return None
    with connection.cursor() as cursor:
        cursor.execute("SELECT * FROM sqlite_sequence")
        next_ids = tuple(cursor.fetchall())
    overrides, holder = [], settings._wrapped
    while hasattr(holder, "default_settings"):
        overrides += [repr(item) for item in vars(holder).items() if item[0].isupper()]
        holder = holder.default_settings
    return _test["steps"], next_ids, translation.get_language(), tuple(overrides)


def replayed(fixture):
    """For a fixture that does nothing but write to the database and return rows."""

    @wraps(fixture)
    def run(**arguments):
        if (circumstances := _circumstances()) is None:
            return fixture(**arguments)
        key = fixture, circumstances
        if key in _recordings:
            writes, stored = _recordings[key]
            with connection.cursor() as cursor:
                for sql, params, many in writes:
                    (cursor.executemany if many else cursor.execute)(sql, params)
            result = pickle.loads(stored)
        else:
            writes = []

            def record(execute, sql, params, many, context):
                params = list(params) if many else params
                done = execute(sql, params, many, context)
                if not sql.startswith("SELECT"):
                    writes.append((sql, params, many))
                return done

            with connection.execute_wrapper(record):
                result = fixture(**arguments)
            _recordings[key] = writes, pickle.dumps(result)
        _test.update(steps=(*_test["steps"], fixture), changes=_changes())
        return result

    return run
