from typing import Any

from django.db import migrations, models


def start_from_urgency(apps: Any, schema_editor: Any) -> None:
    """The queue keeps its order, and no later step seems to have changed the priority."""
    for name in ("Document", "HistoricalDocument"):
        apps.get_model("review", name).objects.update(priority=models.F("urgency"))


class Migration(migrations.Migration):
    dependencies = [("review", "0004_disputes")]

    operations = [
        migrations.AddField(
            model_name="document",
            name="priority",
            field=models.FloatField(default=0, verbose_name="review priority"),
        ),
        migrations.AddField(
            model_name="historicaldocument",
            name="priority",
            field=models.FloatField(default=0, verbose_name="review priority"),
        ),
        migrations.RunPython(start_from_urgency, migrations.RunPython.noop),
    ]
