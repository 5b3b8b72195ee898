from html import escape

from django.conf import settings

from crcheck.alerts.models import Alert
from crcheck.alerts.services import POST
from crcheck.jobs.registry import Run, handler
from crcheck.mail.services import site_url
from crcheck.net.webhooks import post_json


@handler(POST)
def post_alert(run: Run) -> None:
    alert = Alert.objects.get(pk=run.job.payload["alert"])
    url = site_url(alert.path)
    post_json(
        settings.CRCHECK_ALERT_WEBHOOK,
        {
            "key": alert.key,
            "message": alert.message,
            "url": url,
            "raised_at": alert.raised_at.isoformat(),
            # What chat services show. They would read a headline's <…> as a mention or a link.
            "text": f"{escape(alert.message, quote=False)}\n{url}",
        },
    )
