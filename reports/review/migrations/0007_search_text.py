"""Entries keep their text, and have other terms. They are emptied here, and `setup` fills them."""

from importlib import import_module
from typing import Any

from django.db import migrations, models

indexes = import_module("reports.review.migrations.0002_search_indexes")


def empty(schema_editor: Any, table: str, key: str) -> None:
    if schema_editor.connection.vendor == "postgresql":
        statements = ["TRUNCATE {table}"]
    else:  # without the triggers, which would take each term out of the index by itself
        statements = [*indexes.DROP["sqlite"], "DELETE FROM {table}", *indexes.CREATE["sqlite"]]
    for statement in statements:
        schema_editor.execute(statement.format(table=table, key=key))


def add_text(apps: Any, schema_editor: Any) -> None:
    _alter(schema_editor, "ADD COLUMN text text NOT NULL DEFAULT ''")


def remove_text(apps: Any, schema_editor: Any) -> None:
    _alter(schema_editor, "DROP COLUMN text")


def _alter(schema_editor: Any, change: str) -> None:
    """In place: on SQLite, Django would copy the table and lose its triggers."""
    for table, key in indexes.TABLES.items():
        empty(schema_editor, table, key)
        schema_editor.execute(f"ALTER TABLE {table} {change}")


class Migration(migrations.Migration):
    dependencies = [("review", "0006_closing")]
    operations = [
        migrations.SeparateDatabaseAndState(
            database_operations=[migrations.RunPython(add_text, remove_text)],
            state_operations=[
                migrations.AddField(model, "text", models.TextField(db_default=""))
                for model in ("publicentry", "deskentry")
            ],
        )
    ]
