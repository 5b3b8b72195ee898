from django.db import migrations, models

import crcheck.pagecache.models


class Migration(migrations.Migration):
    initial = True

    operations = [
        # An earlier release made it without a model, for its triggers.
        migrations.RunSQL("DROP TABLE IF EXISTS pagecache_stamp", migrations.RunSQL.noop),
        migrations.CreateModel(
            name="Stamp",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("value", models.BigIntegerField(default=crcheck.pagecache.models.random_value)),
                ("in_library", models.BooleanField()),
            ],
            options={"abstract": False, "default_permissions": ()},
        ),
    ]
