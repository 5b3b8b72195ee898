"""Submits articles through the API while things break, and checks the account afterwards."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from itertools import count

from tests.crcheck.faults.deployments import LEASE_SECONDS
from tests.support.claude_standin import Answer, Drip, Drop, Failure, Malformed, Stall
from tests.support.servers import wait_for
from tests.support.stack import article, number_in

# How long a reply may take from the stand-in to the ledger on a busy machine.
BOOKING_SECONDS = 2
RETRY = """
from crcheck.jobs.services import retry
for job in Job.objects.filter(status="failed"):
    retry(job=job, actor=job.created_by)
"""


class Drill:
    def __init__(self, deployment, claude):
        self.deployment, self.claude = deployment, claude
        self.wait_for, self.sql = deployment.wait_for, deployment.sql
        [editor] = deployment.crcheck.json("adduser", "mina", "--role", "editor")
        self._token = editor["token"]
        self.numbers = count(1)
        self.jobs = {}  # by article
        self.from_feeds = []
        self.figures = Counter()
        self._kills = deployment.crcheck.data_dir / "kills"
        self._kills.touch()

    def request(self, path, data=None):
        """Like a client that tries again while the site is down."""

        def answer():
            with suppress(OSError, HTTPException):
                status, body = self.deployment.site.request(path, data, token=self._token)
                if status < 500:
                    assert status < 300, body
                    return [body]
            time.sleep(0.3)
            return None

        return wait_for(answer, path, seconds=240)[0]

    def submit(self, number, fields=None):
        self.jobs[number] = self.request("/api/v1/articles/", fields or article(number))["job"]

    def take(self, articles):
        return [next(self.numbers) for _ in range(articles)]

    @contextmanager
    def traffic(self, articles, *, pause=0.2):
        """Submits in the background. On leaving, every job has ended."""
        numbers = self.take(articles)
        with ThreadPoolExecutor(1) as pool:
            sent = pool.submit(lambda: [(self.submit(n), time.sleep(pause)) for n in numbers])
            try:
                yield numbers
            finally:
                self.wait_for(sent.done, "the submissions")
            sent.result()
        self.settle()

    def settle(self):
        unfinished = "SELECT id FROM jobs_job WHERE status IN ('queued', 'running')"
        self.wait_for(lambda: not self.sql(unfinished), "every job to end")

    def job(self, number):
        query = f"SELECT status, attempts, error FROM jobs_job WHERE id = {self.jobs[number]}"
        return dict(zip(("status", "attempts", "error"), self.sql(query)[0], strict=True))

    def reports(self):
        page = {"next": "/api/v1/reports/?page_size=100"}
        while page["next"]:
            page = self.request(page["next"].removeprefix(self.deployment.site.url))
            yield from page["results"]

    def fallbacks(self):
        return [report for report in self.reports() if report["engine"] == "rules"]

    def kill_worker(self, articles, *, at_random=False):
        with self.traffic(articles):
            if at_random:
                time.sleep(random.uniform(0.5, 3))
                self._kill()
            else:
                with self.claude.reply_in_flight():
                    self._kill()

    def _kill(self):
        with self._kills.open("a") as file:
            file.write(f"{time.time()}\n")
        self.deployment.processes[random.choice(self.deployment.workers)].kill()

    def empty_redis(self, articles):
        """The last articles are accepted with no broker, so only the sweep can start them."""
        with self.traffic(articles - 1):
            with self.claude.reply_in_flight():
                self.deployment.redis.stop()
            self.submit(next(self.numbers))
            time.sleep(1)
            self.deployment.redis.start()
        self.figures["Redis restarts"] += 1

    def interrupt_database(self, articles, *, seconds=2 * LEASE_SECONDS):
        """A paid reply arrives while it can't be stored. By default the leases expire too."""
        with self.traffic(articles), self.deployment.database_away(self.claude.reply_in_flight()):
            time.sleep(seconds)
        self.figures["database outages"] += 1

    def upset_claude(self, articles):
        faults = [Stall(), Failure(529), Drop(), Malformed(), Failure(500), Drip(), Drop(True)]
        for fault in faults[:articles]:
            self.claude.script(fault, Answer())
        with self.traffic(articles):
            pass

    def poison(self, effect, *, neighbours):
        """It fails visibly after its attempts, nobody else does, and a retry completes it."""
        [number] = self.take(1)
        marker = self.deployment.crcheck.data_dir / "poison"
        marker.write_text(f"{article(number)['title']}\n{effect}")
        usual, self.claude.latency = self.claude.latency, 1.5  # so that neighbours are hit
        self.submit(number)
        with self.traffic(neighbours, pause=0) as others:
            if effect == "hangs":
                self.wait_for(lambda: self.job(number)["attempts"] == 3, "the last attempt")
                assert {self.job(other)["status"] for other in others} == {"done"}
        self.claude.latency = usual

        shown = self.request(f"/api/v1/jobs/{self.jobs[number]}/")
        assert (shown["status"], self.job(number)["attempts"]) == ("failed", 3)
        assert ("took too long" if effect == "hangs" else "worker stopped") in shown["error"]
        assert {self.job(other)["status"] for other in others} == {"done"}
        attempts = [self.job(other)["attempts"] for other in others]
        if effect == "kills its worker":
            assert max(attempts) == 2
        self.figures["poison articles"] += 1
        self.figures["their neighbours that lost an attempt"] += sum(n > 1 for n in attempts)
        marker.unlink()

    def mend(self):
        """What an editor would do the next morning."""
        failed = self.sql("SELECT id FROM jobs_job WHERE status = 'failed'")
        for (job,) in failed:
            assert self.request(f"/api/v1/jobs/{job}/")["error"]
        if failed:
            self.deployment.shell(RETRY)
            self.settle()
        fallbacks = self.fallbacks()
        for report in fallbacks:
            assert report["notices"]
            self.request(f"/api/v1/reports/{report['id']}/rerun/", {})
        self.settle()
        self.figures["failed jobs, retried"] += len(failed)
        self.figures["rules drafts, rerun"] += len(fallbacks)

    def check(self):
        self.mend()
        assert self.sql("SELECT id, error FROM jobs_job WHERE status <> 'done'") == []
        drafts = [(number_in(r["article"]["title"]), r["engine"]) for r in self.reports()]
        assert sorted(drafts) == [(n, "claude") for n in sorted([*self.jobs, *self.from_feeds])]

        # Each payment is in the ledger, or was on its way there when a worker was killed.
        kills = [float(line) for line in self._kills.read_text().split()]
        billed, lost = self.claude.billed(), self.claude.billed_again()
        [(booked,)] = self.sql("SELECT count(*) FROM claude_call")
        assert booked == len(billed) - len(lost) == 3 * len(drafts)
        unexplained = [
            (visit.article, visit.phase)
            for visit in lost
            if not any(visit.arrived - 0.5 < at < visit.answered + BOOKING_SECONDS for at in kills)
        ]
        assert unexplained == []
        [(held,)] = self.sql("SELECT count(*) FROM claude_hold")
        assert held >= len(lost)  # so the cap counts them
        return {
            "articles through the API": len(self.jobs),
            "articles from feeds": len(self.from_feeds),
            "drafts": len(drafts),
            "kills": len(kills),
            "processes restarted": self.deployment.restarts,
            "replies billed": len(billed),
            "replies in the ledger": booked,
            "replies lost in flight to a kill": len(lost),
            **self.figures,
        }
