from typing import Any

import django.db.models.deletion
from django.db import migrations, models

WITH_SOURCE = "원본과 함께 임시 비공개"


def gather_disputes(apps: Any, schema_editor: Any) -> None:
    """Work out why each hidden page is hidden. Only the first reason was logged."""
    decks = apps.get_model("cards", "Deck").objects
    for document in apps.get_model("review", "Document").objects.exclude(hidden_at=None):
        event = document.events.filter(action="hide").latest("pk")
        requests = document.reader_requests.exclude(hidden_until=None).order_by("pk")
        causes: list[dict[str, Any]] = [{"request": request} for request in requests]
        if decks.filter(pk=document.pk, source__hidden_at__isnull=False).exists():
            causes.append({"with_source": True})
        by_request = any(event.reason.endswith(f"(#{request.pk})") for request in requests)
        if not causes or not (by_request or event.reason == WITH_SOURCE):
            causes.insert(0, {})  # by hand
        for cause in causes:
            document.disputes.create(event=event, **cause)


class Migration(migrations.Migration):
    dependencies = [
        ("cards", "0001_initial"),
        ("review", "0003_superseding"),
    ]

    operations = [
        migrations.AlterField(
            model_name="event",
            name="action",
            field=models.CharField(
                choices=[
                    ("draft", "Drafted by the machine"),
                    ("carry", "Earlier decisions carried over"),
                    ("edit", "Edited"),
                    ("assign", "Assigned"),
                    ("release", "Assignment released"),
                    ("send_back", "Sent back"),
                    ("first_approval", "First of two approvals; not published"),
                    ("approve", "Approved and published"),
                    ("correct", "Correction published"),
                    ("reject", "Rejected"),
                    ("discard", "Correction discarded"),
                    ("withdraw", "Withdrawn"),
                    ("hide", "Hidden during a dispute"),
                    ("dispute", "Kept hidden for a dispute"),
                    ("end_dispute", "One dispute ended; still hidden"),
                    ("unhide", "Shown again"),
                    ("reschedule", "Rescheduled"),
                    ("supersede", "Superseded"),
                    ("remark", "Reason for the log"),
                ],
                max_length=20,
                verbose_name="action",
            ),
        ),
        migrations.AlterField(
            model_name="requestevent",
            name="step",
            field=models.CharField(
                choices=[
                    ("file", "Received"),
                    ("take", "Taken into review"),
                    ("note", "Internal note"),
                    ("answer", "Message from the desk"),
                    ("accept", "Accepted"),
                    ("refuse", "Refused"),
                    ("hide", "Page hidden during the dispute"),
                    ("unhide", "Page shown again"),
                    (
                        "end_dispute",
                        "Page no longer hidden for this request, but for another reason",
                    ),
                    ("withdraw", "Page withdrawn"),
                    ("publish", "Statement published"),
                    ("unpublish", "Statement taken down"),
                    ("complete", "Carried out"),
                    ("retract", "Withdrawn by the requester"),
                    ("erase_contact", "Contact details erased"),
                    ("erase", "Contact details and text erased"),
                ],
                max_length=20,
                verbose_name="action",
            ),
        ),
        migrations.CreateModel(
            name="Dispute",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("with_source", models.BooleanField(default=False)),
                (
                    "document",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="disputes",
                        to="review.document",
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="review.event",
                    ),
                ),
                (
                    "request",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="review.readerrequest",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
        migrations.RunPython(gather_disputes, migrations.RunPython.noop),
    ]
