"""The database as some set of migrations leaves it, which needn't be today's models."""

from collections.abc import Iterable
from typing import Any

from django.apps import apps
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import AutoField, Model

from crcheck.pagecache import old_triggers

Migrations = set[tuple[str, str]]

_LEFT_OUT = {
    "django_session",  # Logins mean nothing under another secret key.
    "pagecache_stamp",
}


def applied_migrations() -> Migrations:
    return set(MigrationRecorder(connection).applied_migrations())


def unknown(migrations: Iterable[tuple[str, str]]) -> list[str]:
    known = MigrationLoader(None).graph.nodes
    return sorted(".".join(key) for key in migrations if key not in known)


def tables_at(migrations: Migrations) -> dict[str, type[Model]]:
    state = MigrationLoader(None).project_state(sorted(migrations))
    return {
        model._meta.db_table: model
        for model in state.apps.get_models(include_auto_created=True)
        if not model._meta.proxy and model._meta.db_table not in _LEFT_OUT
    }


def columns_of(model: type[Model]) -> dict[str, Any]:
    return {str(field.column): field for field in model._meta.local_concrete_fields}


def rebuild_at(migrations: Migrations) -> None:
    """Leave the schema at exactly these migrations. Rows may be lost."""
    old_triggers.drop()
    if applied_migrations() - migrations:
        _drop_our_tables()  # Not every migration can be reversed.
    last_of_each_app = dict(sorted(migrations - applied_migrations()))
    MigrationExecutor(connection).migrate(list(last_of_each_app.items()))


def last_id(model: type[Model]) -> int | None:
    if not isinstance(model._meta.pk, AutoField):
        return None
    table, column = model._meta.db_table, model._meta.pk.column
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT MAX(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            sequence = "pg_get_serial_sequence(%s, %s)::regclass"
            cursor.execute(f"SELECT pg_sequence_last_value({sequence})", [table, column])
        value: int | None = cursor.fetchone()[0]
    return value


def set_last_id(model: type[Model], value: int) -> None:
    table, column = model._meta.db_table, model._meta.pk.column
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, value])
        else:
            sequence = "pg_get_serial_sequence(%s, %s)"
            cursor.execute(f"SELECT setval({sequence}, %s)", [table, column, value])


def _drop_our_tables() -> None:
    ours = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.schema_editor() as editor:
        # Sorted, an FTS5 table comes before the tables that it owns, and takes them along.
        for table in connection.introspection.table_names():
            if table.startswith(ours):
                editor.execute(f"DROP TABLE IF EXISTS {editor.quote_name(table)}{cascade}")
