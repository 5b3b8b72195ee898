import signal
import socket
import sys
import textwrap
from unittest.mock import Mock

import pytest
from django.db import OperationalError, connection

from crcheck.mail.services import site_url
from crcheck.management.commands import serve
from crcheck.management.commands.serve import allowed_hosts

# `crcheck`, with a kind of job whose first attempt never ends.
WITH_SLOW_JOBS = textwrap.dedent("""
    import os, time, django
    os.environ["DJANGO_SETTINGS_MODULE"] = "crcheck.settings"
    django.setup()
    from crcheck.cli import main
    from crcheck.jobs import models, registry, services

    @registry.handler("slow")
    def slow(run):
        print(f"attempt {run.job.attempts} of {run.job.attempt_limit}", flush=True)
        time.sleep(600 if run.job.attempts == 1 else 0)

    if not models.Job.objects.exists():
        services.enqueue(kind="slow", payload={}, title="Slow", actor=None)
    main()
""")


def test_the_first_start_prints_a_login_and_audits_the_samples_and_the_second_does_neither(crcheck):
    site = crcheck.serve("--samples")
    assert site.password
    [editor] = crcheck.json("adduser", "mina", "--role", "editor")

    def count_drafts():
        return site.request("/api/v1/reports/", token=editor["token"])[1]["count"]

    def count_jobs():
        code = "print(Job.objects.filter(kind='audit').count())"
        return int(crcheck("shell", "--verbosity", "0", "--command", code).stdout)

    samples = count_jobs()
    assert samples > 0
    site.process.wait_for(lambda: count_drafts() == samples, "the samples' drafts")
    assert site.process.stop(signal.SIGINT) == 0
    assert "Traceback" not in site.process.output
    assert "WARNING" not in site.process.output

    assert crcheck.serve("--samples").password is None
    assert count_jobs() == samples


def test_the_first_login_opens_the_desk(site, page):
    page.goto(f"{site.url}/admin/jobs/job/")
    page.fill("[name=username]", site.username)
    page.fill("[name=password]", site.password)
    page.press("[name=password]", "Enter")
    page.wait_for_url(f"{site.url}/admin/jobs/job/")
    assert "nothing in this list yet" in page.inner_text("#content")


def test_stopping_does_not_wait_for_a_slow_job_and_the_next_start_resumes_it(crcheck):
    crcheck.program = [sys.executable, "-c", WITH_SLOW_JOBS]
    first = crcheck.serve().process
    first.wait_for(lambda: "attempt 1 of 3" in first.output, "the job to start")
    assert first.stop(signal.SIGTERM) == 0

    second = crcheck.serve().process
    second.wait_for(lambda: "attempt 2" in second.output, "the job to resume")
    assert "attempt 2 of 4" in second.output


def test_a_busy_port_is_named_and_does_not_use_up_the_first_login(crcheck):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = crcheck("serve", "--port", port)
    assert done.returncode == 1
    assert f"Can't listen on 127.0.0.1, port {port}" in done.stderr
    assert "Traceback" not in done.stderr
    assert crcheck.json("adduser", "admin", "--role", "admin")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a second loopback address")
def test_the_site_answers_under_the_given_host_and_no_other_name(crcheck):
    site = crcheck.serve("--host", "127.0.0.2")
    assert site.request("/healthz") == (200, {"status": "ok"})
    assert site.request("/healthz", headers={"Host": "other.example"})[0] == 400


def test_on_all_addresses_any_name_is_answered_unless_names_are_configured(monkeypatch):
    assert allowed_hosts("0.0.0.0") == ["*"]
    monkeypatch.setenv("CRCHECK_ALLOWED_HOSTS", "check.example.org")
    assert "*" not in allowed_hosts("0.0.0.0")


@pytest.mark.django_db
def test_health_follows_the_database(client):
    def refuse(*args):
        raise OperationalError("connection refused")

    assert client.get("/healthz").status_code == 200
    with connection.execute_wrapper(refuse):
        assert client.get("/healthz").status_code == 503


@pytest.mark.parametrize("configured", ["", "https://crcheck.example"])
def test_links_lead_to_the_port_in_use_unless_an_address_is_set(
    admin_user, settings, monkeypatch, configured
):
    monkeypatch.setenv("CRCHECK_SITE_URL", configured)
    settings.CRCHECK_SITE_URL = configured
    monkeypatch.setattr(serve, "Server", Mock(return_value=Mock(port=8111)))
    monkeypatch.setattr(serve, "warm_up", Mock())
    serve.Command().handle(host="127.0.0.1", port=0, samples=False)
    assert site_url("/") == f"{configured or 'http://127.0.0.1:8111'}/"
