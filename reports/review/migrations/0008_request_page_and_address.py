from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("review", "0007_search_text")]

    operations = [
        *(
            migrations.AddField(
                model_name=model,
                name="path",
                field=models.CharField(blank=True, max_length=300, verbose_name="page concerned"),
            )
            for model in ("readerrequest", "historicalreaderrequest")
        ),
        migrations.AddField(
            model_name="requestdetails",
            name="address",
            field=models.CharField(blank=True, max_length=300),
        ),
    ]
