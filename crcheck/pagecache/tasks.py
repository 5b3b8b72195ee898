"""What beat starts."""

from crcheck.celery import app
from crcheck.pagecache import stamps


@app.task(name="pages.prune")
def prune_stamps() -> None:
    stamps.prune()
