"""What beat starts."""

from crcheck.celery import app
from reports.review.requests import erasure


@app.task(name="requests.erase")
def erase_requests() -> None:
    erasure.erase_expired()
