"""The archive has other terms. It is emptied here, and `setup` fills it."""

from importlib import import_module
from typing import Any

from django.db import migrations

review = import_module("reports.review.migrations.0007_search_text")


def empty(apps: Any, schema_editor: Any) -> None:
    review.empty(schema_editor, "claims_archiveentry", "article_id")


class Migration(migrations.Migration):
    dependencies = [("claims", "0002_archive_index")]
    operations = [migrations.RunPython(empty, empty)]
