"""A full disk stops writes with the cause, and nothing else. No test fills a real one."""

import errno
import json
import logging
import re
import resource
import sqlite3
import subprocess
import sys
from html import unescape

import psycopg
import pytest
from django.core.cache import cache
from django.db import OperationalError, connection, transaction
from django.db.utils import ConnectionHandler
from django.test import Client
from django.urls import reverse

from crcheck import disk
from crcheck.logs import Formatter
from reports.operations.watch import look_round
from reports.review.models.requests import ReaderRequest
from tests.support.archive import fill_archive
from tests.support.newsroom import api_as, browser_as
from tests.support.pages import pages_of

FULL = "The disk is full"
ARTICLE = {"title": "가상시, 도서관 개관", "body": "가상시는 새 도서관을 열었다고 밝혔다."}
# Less than SQLite's -shm file, and more than the test's log.
LIMITED = ["prlimit", "--fsize=30000:unlimited"]
CRASH = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.execute("UPDATE authtoken_token SET key = 'latest'")
os._exit(0)
"""


def without_writes():
    """Every write fails as PostgreSQL's do on a full disk."""

    def execute(run, sql, *args):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            raise OperationalError from psycopg.errors.DiskFull("could not extend file")
        return run(sql, *args)

    return connection.execute_wrapper(execute)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_site_starts_and_reads_without_room_and_recovers_by_itself(crcheck):
    crcheck.json("adduser", "mina", "--role", "editor")
    # A crash leaves the last change in the log alone. It must be seen: it may be a withdrawal.
    subprocess.run([sys.executable, "-c", CRASH, crcheck.data_dir / "crcheck.sqlite3"], check=True)
    assert (crcheck.data_dir / "crcheck.sqlite3-wal").stat().st_size
    crcheck.program = [*LIMITED, *crcheck.program]
    refused = crcheck("adduser", "juno", "--role", "editor")
    assert (refused.returncode, FULL in refused.stderr) == (1, True), refused.stderr
    assert "Traceback" not in refused.stderr

    site = crcheck.serve()

    def submit():
        return site.request("/api/v1/articles/", ARTICLE, token="latest")

    for path in ("/", "/criteria/", "/reports/?q=x", "/api/v1/reports/", "/healthz"):
        assert site.request(path)[0] == 200, path
    assert submit() == (507, {"detail": disk.full_message()})
    assert "/api/v1/articles/: the disk is full" in site.process.output
    assert "Traceback" not in site.process.output

    resource.prlimit(site.process.popen.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    status, accepted = submit()
    assert status == 202
    assert site.wait_for_job(accepted["job"], token="latest")["status"] == "done"


def test_pages_are_read_without_a_write(starter, editor):
    pages = pages_of(fill_archive(editor))
    browser = browser_as(editor)
    browser.raise_request_exception = False
    failed = {}
    for name, path in pages.items():
        with without_writes(), transaction.atomic():
            if (status := browser.get(path).status_code) >= 500:
                failed[name] = status
    assert failed == {"desk-statements": 507}  # Its first view stores the sentences' numbers.


def test_a_form_is_handed_back_and_can_be_sent_again(db):
    browser = Client(enforce_csrf_checks=True, raise_request_exception=False)
    address = reverse("request-form", args=["suggestion"])
    token = browser.get(address).context["csrf_token"]
    typed = {"url": "https://news.example/1?a=b&c=d", "reason": '첫 줄 "><b>\n둘째 줄'}
    with without_writes():
        page = browser.post(address, {**typed, "csrfmiddlewaretoken": str(token)})
    assert (page.status_code, FULL in page.text) == (507, True)
    assert "no-store" in page["Cache-Control"]
    assert "첫 줄 &quot;&gt;&lt;b&gt;<br>둘째 줄" in page.text

    held = re.findall(r'type="hidden" name="([^"]+)" value="([^"]*)"', page.text)
    assert browser.post(address, {name: unescape(text) for name, text in held}).status_code == 302
    assert ReaderRequest.objects.get().details.url == typed["url"]


def test_a_password_is_not_handed_back(editor):
    with without_writes():
        page = Client(raise_request_exception=False).post(
            reverse("admin:login"), {"username": editor.username, "password": "가상 암호"}
        )
    assert page.status_code == 507
    assert "가상 암호" not in page.text


def test_the_api_answers_in_json(editor):
    api = api_as(editor)
    api.raise_request_exception = False
    with without_writes():
        answer = api.post("/api/v1/articles/", ARTICLE)
    assert (answer.status_code, answer.json()) == (507, {"detail": disk.full_message()})


def test_staff_are_told_once_even_if_the_alert_cannot_be_stored(db, web, settings, mailoutbox):
    cache.clear()
    settings.CRCHECK_ALERT_WEBHOOK = web.serve("/hook")
    settings.CRCHECK_EMAIL_URL, settings.CRCHECK_ALERT_EMAILS = "smtp://127.0.0.1", ["a@b.example"]
    for _minute in range(2):
        with without_writes(), pytest.raises(OperationalError):
            look_round()
    [request], [letter] = web.requests, mailoutbox
    assert FULL in json.loads(request.body)["content"]
    assert FULL in letter.subject


def sqlite_error(*statements):
    database = sqlite3.connect(":memory:")
    with pytest.raises(sqlite3.Error) as failure:
        database.executescript(";".join(statements))
    database.close()
    return failure.value


def test_only_a_lack_of_space_is_called_a_full_disk():
    table = "CREATE TABLE notes (text)"
    for error, is_full in [
        (sqlite_error("PRAGMA max_page_count = 1", table), True),
        (OSError(errno.EDQUOT, "Disk quota exceeded"), True),
        (psycopg.OperationalError("FATAL: could not write: No space left on device"), True),
        (sqlite_error("PRAGMA query_only = 1", table), False),
        (OSError(errno.EACCES, "Permission denied"), False),
        (psycopg.errors.InvalidTextRepresentation("No space left on device"), False),
    ]:
        record = logging.makeLogRecord({"msg": "Failed", "exc_info": (type(error), error, None)})
        assert disk.is_full(error) == is_full
        assert Formatter().format(record).startswith("Failed: the disk is full") == is_full


def test_a_write_just_after_space_returned_is_still_put_down_to_the_disk(db, tmp_path, monkeypatch):
    def open_without_room(params):
        if "mode=ro" not in str(params["database"]):
            raise sqlite_error("PRAGMA max_page_count = 1", "CREATE TABLE notes (text)")
        return open_as_usual(params)

    (file := tmp_path / "notes.sqlite3").touch()
    database = ConnectionHandler({"default": {"ENGINE": "crcheck.sqlite", "NAME": file}})["default"]
    open_as_usual = database._open
    monkeypatch.setattr(database, "_open", open_without_room)
    with pytest.raises(OperationalError, match="readonly") as failure:
        database.cursor().execute("CREATE TABLE notes (text)")
    database.close()
    assert disk.has_room()
    assert disk.is_full(failure.value)
