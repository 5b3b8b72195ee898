from django.urls import reverse

from crcheck import disk
from crcheck.alerts.services import open_alerts
from reports.operations.doctor.examination import examine
from reports.operations.watch import look_round
from tests.support.newsroom import browser_as

LOW = "less than 1000 MB left"


def test_low_space_is_told_until_there_is_clearly_enough(editor, settings, monkeypatch):
    settings.CRCHECK_ALERT_DISK_MB = 1000
    for free, is_low, has_alert in [
        (1100, False, False),
        (900, True, True),
        (1100, False, True),
        (1300, False, False),
    ]:
        monkeypatch.setattr(disk, "free_megabytes", lambda free=free: free)
        look_round()
        assert any(LOW in alert.message for alert in open_alerts()) == has_alert
        assert [found.level for found in examine() if found.check == "disk"] == ["warning"] * is_low
        dashboard = browser_as(editor).get(reverse("admin:operations_watch_changelist")).text
        assert f"{free:,} MB" in dashboard
        assert (LOW in dashboard) == has_alert


def test_a_full_disk_is_an_error_to_the_doctor(db, monkeypatch):
    monkeypatch.setattr(disk, "has_room", lambda: False)
    assert [found.level for found in examine() if found.check == "disk"] == ["error"]
