"""Each page's time and queries in archives from `benchmarks.archive`, without the page cache.

    .venv/bin/python -m benchmarks.scale postgres://…/small postgres://…/large

docs/figures.md has the results.
"""

import argparse
import os
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median, quantiles

import django
import environ

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "crcheck.settings")
os.environ["CRCHECK_RATE_ANONYMOUS"] = "off"
django.setup()

from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection, connections
from django.db.backends.postgresql.base import DatabaseWrapper
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.archive_texts import WORKS
from criteria.models import Criterion
from reports.audits.models import Report
from reports.audits.public.statistics import listed_outlets

# The rules' explanations use it, so most reports hold it.
COMMON = "기사"
# {names} are drawn anew for each request. Pages under /admin/ are asked for by an editor.
PAGES = {
    "Desk: home and queue": "/admin/",
    "Desk: list": "/admin/audits/report/",
    "Desk: list of waiting": "/admin/audits/report/?waiting=me",
    "Desk: search, rare word": "/admin/audits/report/?q={rare}",
    "Desk: search, common word": f"/admin/audits/report/?q={COMMON}",
    "Desk: review screen": "/admin/audits/report/{draft}/change/",
    "Desk: change log": "/admin/history/changeentry/",
    "Desk: change log, absent word": "/admin/history/changeentry/?q=어디에도없는말",
    "Home": "/",
    "List": "/reports/?page={page}",
    "List, last page": "/reports/?page=99999",
    "List by outlet": "/reports/?outlet={outlet}",
    "Report": "/reports/{report}/",
    "Search, rare word": "/reports/?q={rare}",
    "Search, usual word": "/reports/?q={usual}",
    "Search, common word": f"/reports/?q={COMMON}",
    "Charts of an outlet": "/outlets/{outlet}/",
    "Charts of a criterion": "/criteria/{criterion}/",
    "Feed": "/reports/feed/",
    "Sitemap index": "/sitemap.xml",
    "Sitemap file": "/sitemap-reports.xml?p={file}",
    "API: list": "/api/v1/reports/?page={page}",
    "API: list of 100": "/api/v1/reports/?page={page}&page_size=100",
    "API: schema": "/api/schema/",
    "API: report": "/api/v1/reports/{report}/",
    "API: search, rare word": "/api/v1/reports/?q={rare}",
    "API: search, common word": f"/api/v1/reports/?q={COMMON}",
}


class Archive:
    def __init__(self, url: str) -> None:
        given = environ.Env.db_url_config(url) | {"CONN_MAX_AGE": None}
        self.connection = DatabaseWrapper(
            connections.configure_settings({"default": given})["default"]
        )
        connections["default"] = self.connection
        self.chance, self.size = Random(0), Report.objects.count()
        self.reader, self.editor = Client(SERVER_NAME="localhost"), Client(SERVER_NAME="localhost")
        self.editor.force_login(User.objects.get(username="editor1"))
        published = list(Report.objects.published().values_list("pk", flat=True))
        some = Report.objects.filter(pk__in=self.chance.sample(published, 200))
        titles = some.exclude(title__startswith="“").values_list("title", flat=True)
        self.values = {
            "report": published,
            "draft": list(Report.objects.waiting().values_list("pk", flat=True)),
            "rare": [title.split()[0] for title in titles],  # the town's name
            "usual": WORKS,
            "outlet": list(listed_outlets().values_list("pk", flat=True)),
            "criterion": list(Criterion.objects.values_list("key", flat=True)),
            "page": range(1, 11),
            "file": range(1, max(1, len(published) // 5000) + 1),
        }

    def get(self, pattern: str, clock: Callable[[], float]) -> float:
        """Milliseconds for one request."""
        connections["default"] = self.connection
        url = pattern.format(**{k: self.chance.choice(v) for k, v in self.values.items()})
        if settings.CRCHECK_CACHED_PAGES and not url.startswith("/admin/"):
            url += f"{'&' if '?' in url else '?'}visit={time.time_ns()}"
        started = clock()
        response = (self.editor if url.startswith("/admin/") else self.reader).get(url)
        elapsed = clock() - started
        if response.status_code != 200:
            sys.exit(f"{url} answered {response.status_code}.")
        return elapsed * 1000

    def queries(self, pattern: str) -> int:
        """The most that any of a few requests takes."""
        counts = []
        for _ in range(5):
            with CaptureQueriesContext(self.connection) as captured:
                self.get(pattern, time.perf_counter)
            counts.append(len(captured))
        return max(counts)


def cpu_time() -> float:
    """Ours and our PostgreSQL backend's, without its parallel workers."""
    backend = Path(f"/proc/{connection.connection.info.backend_pid}/schedstat")
    return time.process_time() + int(backend.read_text().split()[0]) / 1e9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("databases", nargs="+", metavar="URL")
    parser.add_argument("--requests", type=int, default=100, help="for each page and archive")
    parser.add_argument("--only", default="", help="a pattern for the names of pages")
    parser.add_argument("--cpu", action="store_true", help="for a busy machine; needs Linux")
    parser.add_argument(
        "--first-views", action="store_true", help="with the cache, but never an address twice"
    )
    options = parser.parse_args()
    if not options.first_views:
        settings.CRCHECK_CACHED_PAGES = 0
    clock = cpu_time if options.cpu else time.perf_counter
    archives = [Archive(url) for url in options.databases]
    # Now, so that it puts our lists of ids out of the collector's way along with the site's code.
    import crcheck.wsgi  # noqa: F401

    heads = [f"{name} at {a.size:,}" for a in archives for name in ("p50", "p95")]
    heads = ["Page", *heads, "Ratio", "Queries"]
    sys.stdout.write(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|\n")
    for name, pattern in PAGES.items():
        if not re.search(options.only, name):
            continue
        for archive in archives:
            archive.get(pattern, clock)  # loads templates and the analyser
        queries = " / ".join(map(str, dict.fromkeys(a.queries(pattern) for a in archives)))
        # In turns, so that whatever else the machine does slows both alike.
        rounds = [[a.get(pattern, clock) for a in archives] for _ in range(options.requests)]
        columns = list(zip(*rounds, strict=True))
        cells = [
            f"{value:.1f}"
            for times in columns
            for value in (median(times), quantiles(times, n=20, method="inclusive")[-1])
        ]
        ratio = median(columns[-1]) / median(columns[0])
        sys.stdout.write(f"| {name} | {' | '.join(cells)} | {ratio:.1f} | {queries} |\n")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
