"""Running counts of the published reports, so that a chart costs the same however many there are.

Derived data, written only by reports.audits.public.tallies.
"""

from django.db import models

from crcheck.plain_model import PlainModel
from reports.audits.models.reports import Report

ALL_OUTLETS = 0


class Outcome(models.TextChoices):
    """What a report says on one criterion, or on all of them."""

    FOUND = "found"
    CLEAR = "clear"  # every question was assessed, and none found a fault
    PARTIAL = "partial"  # no fault found, but only some questions were assessed
    UNASSESSED = "unassessed"


class Listing(PlainModel):
    """What one public report adds to the tallies, kept so that it can be taken out again."""

    report = models.OneToOneField(Report, models.CASCADE, primary_key=True, related_name="listing")
    outlet = models.BigIntegerField(null=True)
    month = models.CharField(max_length=7)  # of first publication, as 2026-03
    # Criterion id to outcome, without the unassessed ones. The key "" is the report as a whole.
    outcomes = models.JSONField()


class Tally(PlainModel):
    """How many public reports have this outcome. An empty month or criterion means all of them."""

    outlet = models.BigIntegerField()  # an outlet's id, or ALL_OUTLETS
    month = models.CharField(max_length=7, blank=True)
    criterion = models.CharField(max_length=30, blank=True)
    outcome = models.CharField(max_length=10, choices=Outcome)
    reports = models.IntegerField()

    class Meta(PlainModel.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["outlet", "month", "criterion", "outcome"], name="one_tally_per_cell"
            )
        ]
