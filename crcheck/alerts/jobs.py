from crcheck.alerts import webhook
from crcheck.alerts.models import Alert
from crcheck.alerts.services import POST
from crcheck.jobs.registry import Run, handler


@handler(POST)
def post_alert(run: Run) -> None:
    webhook.post(Alert.objects.get(pk=run.job.payload["alert"]))
