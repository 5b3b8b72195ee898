"""The product as its users run it: real processes, with a data folder of their own."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support.servers import wait_for

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(sys.executable).parent
DATABASE_FIXTURES = {"db", "transactional_db"}
PROCESS_FIXTURES = {"crcheck", "page", "postgres_server", "redis_server"}
# SQLite ignores row locks, and searches in its own way. These reach the code that does either.
LOCKING = (
    "crcheck/claude/test_cap.py",
    "crcheck/history/",
    "crcheck/jobs/",
    "crcheck/net/test_pacing.py",
    "criteria/test_library.py",
    "criteria/test_exchange.py",
    "criteria/test_public.py",
    "ethics/test_amendments.py",
    "reports/articles/feeds/",
    "reports/articles/outlets/test_merging.py",
    "reports/articles/test_full_texts.py",
    "reports/articles/test_identity.py",
    "reports/audits/test_api.py",
    "reports/audits/test_browse.py",
    "reports/audits/test_learning.py",
    "reports/audits/test_reading.py",
    "reports/audits/test_replies.py",
    "reports/audits/test_succession.py",
    "reports/cards/schedule/",
    "reports/claims/research/test_job.py",
    "reports/claims/research/test_queries.py",
    "reports/claims/test_checks_api.py",
    "reports/claims/test_planning_services.py",
    "reports/claims/test_statements.py",
    "reports/monitors/test_counts.py",
    "reports/monitors/test_fairness.py",
    "reports/operations/",
    "reports/publishing/",
    "reports/review/",
    "reports/stories/drafting/test_services.py",
    "reports/stories/grouping/",
    "reports/stories/test_editing.py",
    "reports/stories/test_stories_api.py",
    "reports/stories/test_two_events.py",
    "test_fresh_pages.py",
)


@pytest.hookimpl(tryfirst=True)  # Before -m selects.
def pytest_collection_modifyitems(items):
    for item in items:
        if PROCESS_FIXTURES & set(item.fixturenames):
            item.add_marker("process")
        if item.get_closest_marker("django_db") or DATABASE_FIXTURES & set(item.fixturenames):
            item.add_marker("database")
            if item.nodeid.removeprefix("tests/").startswith(LOCKING):
                item.add_marker("locks")


class Process:
    """A background process, in a group of its own so that its children end with it."""

    def __init__(self, argv, *, env, log):
        self._log = log
        with log.open("wb") as file:
            self.popen = subprocess.Popen(
                argv, env=env, cwd=log.parent, stdout=file, stderr=file, start_new_session=True
            )

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def wait_for(self, condition, what):
        def check():
            assert self.popen.poll() is None, f"Ended while waiting for {what}:\n{self.output}"
            return condition()

        return wait_for(check, what)

    def stop(self, how=signal.SIGTERM):
        self.popen.send_signal(how)
        return self.popen.wait(timeout=30)

    def kill(self):
        if self.popen.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.popen.pid, signal.SIGKILL)
        self.popen.wait()


@dataclass
class Site:
    """A running server. `password` is that of the first login, if this start printed one."""

    process: Process
    url: str
    username: str = "admin"
    password: str | None = None

    def request(self, path, data=None, *, token=None, headers=None):
        """GET, or POST `data` as JSON. Returns the status and the body, parsed if it is JSON."""
        request = urllib.request.Request(self.url + path, headers=headers or {})
        if token:
            request.add_header("Authorization", f"Token {token}")
        if data is not None:
            request.add_header("Content-Type", "application/json")
            request.data = json.dumps(data).encode()
        try:
            response = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                request, timeout=30
            )
        except urllib.error.HTTPError as error:
            response = error
        with response:
            body = response.read().decode()
            is_json = response.headers.get_content_type() == "application/json"
            return response.status, json.loads(body) if is_json else body

    def wait_for_job(self, job, *, token):
        def ended():
            _status, state = self.request(f"/api/v1/jobs/{job}/", token=token)
            return state["status"] in {"done", "failed"} and state

        return self.process.wait_for(ended, f"job {job}")


class Crcheck:
    """Runs commands in `folder`, away from the checkout. Change `env` to configure them."""

    def __init__(self, folder):
        self.folder = folder
        self.data_dir = folder / "data"
        self.program = [BIN / "crcheck"]
        ours = ("ANTHROPIC_", "CRCHECK_", "DATABASE_URL", "DJANGO_", "REDIS_URL", "PYTHONPATH")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.env |= {
            "CRCHECK_DATA_DIR": str(self.data_dir),
            "CRCHECK_LANGUAGE": "en",
            "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
        }
        self._processes = []

    def __call__(self, *args, input=""):
        """Run a command to its end, and return the CompletedProcess."""
        return subprocess.run(
            [*self.program, *args],
            input=input,
            env=self.env,
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )

    def json(self, *args, input=""):
        """Run a command with --json, expect success, and return its lines parsed."""
        done = self(*args, "--json", input=input)
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    def spawn(self, *argv):
        """Start any program in the background. It is killed when the test ends."""
        process = Process(argv, env=self.env, log=self.folder / f"{len(self._processes)}.log")
        self._processes.append(process)
        return process

    def serve(self, *args):
        process = self.spawn(*self.program, "serve", "--port", "0", *args)
        url = process.wait_for(lambda: re.search(r"(http://\S+)/\n", process.output), "the site")
        password = re.search(r"Password\)?: (\S+)", process.output)
        return Site(process, url[1], password=password and password[1])

    def kill_all(self):
        for process in self._processes:
            process.kill()


@pytest.fixture(scope="session")
def prepared_data_dir(tmp_path_factory):
    runner = Crcheck(tmp_path_factory.mktemp("prepared"))
    done = runner("setup")
    assert done.returncode == 0, done.stderr
    return runner.data_dir


@pytest.fixture
def crcheck(tmp_path_factory, prepared_data_dir):
    """The command line, on a copy of a prepared data folder. Remove it to test a first run."""
    runner = Crcheck(tmp_path_factory.mktemp("crcheck"))
    shutil.copytree(prepared_data_dir, runner.data_dir)
    yield runner
    runner.kill_all()


@pytest.fixture
def site(crcheck):
    """`crcheck serve`, with `url`, `username` and `password`. It shares `crcheck`'s data."""
    return crcheck.serve()


@pytest.fixture(scope="session")
def shared_data():
    """Real articles and ethics codes, which can't be part of the repository."""
    path = ROOT.parent / "shared" / "data"
    if not path.is_dir():
        pytest.skip("../shared/data is absent")
    return path
