"""Public page views a second while articles are audited and approved. Needs wrk.

    .venv/bin/python -m benchmarks.load postgres://…/large

The database is one from `benchmarks.archive`, and gains some reports.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple
from urllib.parse import quote

import psycopg

from benchmarks import archive_texts
from benchmarks.newsroom import Newsroom

AUDIT_EVERY = 2  # seconds
OFFLINE = {"CRCHECK_WATCH_DAYS": "0", "CRCHECK_RECHECK_DAYS": "0"}  # The links are fictional.


class Run(NamedTuple):
    audience: str
    connections: int
    pause: int = 0  # a connection's mean pause between views, in milliseconds
    approve_every: int = 0  # seconds
    seconds: int = 20


RUNS = {
    "Readers, 64 at a leisurely pace": Run("readers", 64, 175),
    "Readers, 8 without a pause": Run("readers", 8),
    "The 64, with approvals": Run("readers", 64, 175, approve_every=30, seconds=65),
    "The 8, with approvals": Run("readers", 8, approve_every=30, seconds=65),
    "A crawler, never the same page twice": Run("crawler", 2, seconds=15),
    # Two connections may both reach the same process.
    "A crawler with 8 connections": Run("crawler", 8, seconds=15),
}
WRK_SCRIPT = """
local paths, turn, pause = {}, 0, 0
function init(args)
  for path in io.lines(args[1]) do table.insert(paths, path) end
  pause = tonumber(args[2])
end
function delay() return math.random(0, 2 * pause) end
function request() turn = turn % #paths + 1; return wrk.format("GET", paths[turn]) end
function done(total, latency)
  local e = total.errors
  io.write(string.format("\\n%.0f | %.0f | %.0f | %d", total.requests / total.duration * 1e6,
    latency:percentile(50) / 1e3, latency:percentile(95) / 1e3,
    e.connect + e.read + e.write + e.status + e.timeout))
end
"""


def audiences(database_url: str) -> dict[str, list[str]]:
    with psycopg.connect(database_url) as database:
        newest_first = database.execute(
            "SELECT '/reports/' || id || '/' FROM review_document"
            " WHERE kind = 'audits.report' AND status = 'PUBLISHED' ORDER BY published_at DESC"
        )
        reports = [path for (path,) in newest_first]
    chance = Random(0)
    lists = ["/reports/", "/reports/?page=2", "/reports/feed/", "/outlets/", "/criteria/1-7-3/"]

    def view() -> str:
        kinds = [
            # Each tenfold of age gets a third of the views that the one before it got.
            reports[min(int(chance.paretovariate(0.5)), len(reports)) - 1],
            "/",
            chance.choice(lists),
            f"/reports/?q={quote(chance.choice(archive_texts.WORKS))}",
        ]
        return chance.choices(kinds, [70, 15, 10, 5])[0]

    return {
        "readers": [view() for _ in range(100_000)],
        "crawler": reports,
    }


def put_off_doctor(database_url: str) -> None:
    """Its daily run would keep a core busy through whichever audience came first."""
    with psycopg.connect(database_url) as database:
        database.execute(
            "INSERT INTO operations_watch (id, doctor_called_at, errors, warnings, findings)"
            " VALUES (1, now(), 0, 0, '[]') ON CONFLICT (id) DO UPDATE SET doctor_called_at = now()"
        )


def work_while(running: subprocess.Popen[str], newsroom: Newsroom, run: Run) -> list[int]:
    chance, jobs = Random(), []
    while running.poll() is None:
        names = "".join(chance.sample(archive_texts.OTHER_SYLLABLES, 10))
        jobs.append(newsroom.submit(archive_texts.article(chance, time.time_ns(), names)))
        is_time = run.approve_every and len(jobs) * AUDIT_EVERY % run.approve_every == 0
        if is_time and len(jobs) >= 5 and newsroom.is_drafted(jobs[-5]):
            report = newsroom.ask(f"jobs/{jobs[-5]}/")["report"]
            newsroom.ask(f"reports/{report}/approve/", {"revision": 1})
        time.sleep(AUDIT_EVERY)
    return jobs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", metavar="URL")
    parser.add_argument("--seconds", type=int, help="for each audience, instead of its own")
    parser.add_argument("--only", default="", help="a pattern for the names of audiences")
    options = parser.parse_args()
    put_off_doctor(options.database)
    with (
        tempfile.TemporaryDirectory() as name,
        Newsroom(folder := Path(name), options.database, OFFLINE) as newsroom,
    ):
        newsroom.start("worker")
        (folder / "wrk.lua").write_text(WRK_SCRIPT)

        paths = audiences(options.database)

        def measure(run: Run, seconds: int) -> str:
            Random().shuffle(paths[run.audience])  # or it would find the last run's pages kept
            (folder / "paths").write_text("\n".join(paths[run.audience]))
            command = ["wrk", "-t1", f"-c{run.connections}", f"-d{seconds}", "--timeout", "10"]
            command += ["-s", "wrk.lua", newsroom.site.url, "--", "paths", str(run.pause)]
            running = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
            jobs = work_while(running, newsroom, run)
            done = sum(newsroom.ask(f"jobs/{job}/")["status"] == "done" for job in jobs)
            return f"{running.communicate()[0].splitlines()[-1]} | {done} of {len(jobs)}"

        # Processes load their templates and the analyser on first use.
        measure(Run("readers", 8, approve_every=AUDIT_EVERY), 16)
        sys.stdout.write("| Audience | Views a second | p50 | p95 | Errors | Audits done |\n")
        sys.stdout.write("|---" * 6 + "|\n")
        for label, run in RUNS.items():
            if re.search(options.only, label):
                figures = measure(run, options.seconds or run.seconds)
                sys.stdout.write(f"| {label} | {figures} |\n")
                sys.stdout.flush()


if __name__ == "__main__":
    main()
