import json
from datetime import timedelta

import pytest
from django.utils import timezone

from crcheck import net
from crcheck.errors import BadInput, Conflict, NotAllowed
from crcheck.jobs import runner
from crcheck.jobs.models import Job
from crcheck.jobs.services import retry
from crcheck.net.errors import MustWait
from reports.claims import editing
from reports.claims.models import ArchiveEntry, PendingSearch, Snapshot
from reports.claims.planning.services import edit_plan
from reports.claims.research import archive, collecting
from reports.claims.research.services import add_source, current_job, request_research
from reports.claims.weighing.weigh import weigh
from tests.support import claims, documents
from tests.support.jobs import run_due_jobs
from tests.support.research import OFF_TOPIC, TEXTS, official, opened, research, stored
from tests.support.searxng import searxng as searxng
from tests.support.web import Reply, Web


def mark(check, editor, stances):
    readings = [editing.Reading(source, "C1", stance) for source, stance in stances.items()]
    revision = check.newest.number
    return editing.set_stances(check=check, actor=editor, revision=revision, readings=readings)


def test_the_gate_and_the_role_block_research(editor, curator):
    check = opened(editor)
    with pytest.raises(NotAllowed):
        request_research(check=check, actor=curator)
    job = request_research(check=check, actor=editor)
    assert request_research(check=check, actor=editor) == job == current_job(check)

    edit_plan(check=check, actor=editor, revision=1, stop_conditions=[])
    with pytest.raises(BadInput, match="when to stop"):
        request_research(check=check, actor=editor)
    [job] = run_due_jobs()
    check.refresh_from_db()
    assert (job.status, check.content.searches, current_job(check)) == ("failed", (), job)


def test_the_archive_gives_exact_excerpts_but_never_the_article_itself(editor):
    body = f"{claims.CLAIM} " + " ".join(f"{n}번 노선의 배차 간격은 그대로다." for n in range(30))
    own = stored(body, url="https://own.example/1")
    stored(body + " 끝.", outlet="받아쓰기신문", url="https://copy.example/1")
    stored(OFF_TOPIC)
    stored("가온시 동물원의 입장료는 그대로다.\n누리군 시내버스는 늘어난다.")
    stored("옛 본문은 가온시 소식이었다.", title="고친 기사", url="https://b.example/1")
    check = opened(editor, article=own)
    research(check, editor)
    assert check.content.sources == ()

    edited = stored(f"날씨가 맑았다. {TEXTS[0]}", title="고친 기사", url="https://b.example/1")
    check = opened(editor, article=own)
    job = research(check, editor)
    content = check.content
    [source], [excerpt] = content.sources, content.excerpts
    assert Snapshot.objects.get(pk=source.snapshot).article == edited
    assert (excerpt.text, excerpt.stance, content.rulings) == (TEXTS[0], None, ())
    assert (job.status, job.result["check"], check.newest.number) == ("done", check.pk, 2)
    assert collecting.ARCHIVE_ONLY in content.notices


def test_indexing_goes_on_from_its_last_batch(db, monkeypatch):
    def terms(text):
        read.append(text)
        if len(read) == 2:
            raise InterruptedError
        return real_terms(text)

    read, real_terms = [], archive.text_terms
    monkeypatch.setattr(archive, "BATCH", 1)
    monkeypatch.setattr(archive, "text_terms", terms)
    stored(TEXTS[0])
    stored(OFF_TOPIC)
    with pytest.raises(InterruptedError):
        archive.update_index()
    archive.update_index()
    assert (ArchiveEntry.objects.count(), len(read)) == (2, 3)


def test_a_retried_job_waits_for_the_one_that_is_running(editor):
    check = opened(editor)
    old = request_research(check=check, actor=editor)
    Job.objects.update(status="failed")
    request_research(check=check, actor=editor)
    running = runner.claim()
    retry(job=old, actor=editor)
    runner.execute(retried := runner.claim())
    assert (retried, retried.status) == (old, "queued")
    runner.execute(running)
    check.refresh_from_db()
    assert (running.status, len(check.content.searches)) == ("done", 14)


def test_a_rerun_spends_what_is_left_and_keeps_the_editors_work(editor, searxng):
    hosts = [f"office{n}.example" for n in range(6)]
    official(*hosts)
    for text, host in zip(TEXTS[:5], hosts, strict=False):
        searxng.page("교통 소식", text, host=host)
    check = opened(editor)
    research(check, editor)
    first = check.content
    assert [s.purpose for s in first.searches] == ["broad"] * 3 + ["opposite", "latest"]
    assert [s.query for s in first.searches] == searxng.queries
    with pytest.raises(Conflict, match="Mark their stances"):
        request_research(check=check, actor=editor)

    check = mark(check, editor, {s.id: "supports" for s in first.sources} | {"S5": "refutes"})
    revision = check.newest.number
    check = editing.edit_source(check=check, actor=editor, revision=revision, source="S5", tier="B")
    check = claims.ruled(check, editor, "disputed")
    before = check.content
    searxng.page("교통 소식", TEXTS[5], host=hosts[5])
    research(check, editor)
    after = check.content
    assert (after.sources[:5], after.excerpts[:5]) == (before.sources, before.excerpts)
    assert (len(after.sources), after.rulings) == (6, ())
    assert len(set(searxng.queries)) == len(searxng.queries) == len(after.searches) == 14
    assert len(searxng.site.paths) == 6 + 6  # each page, and its robots.txt


def test_five_reprints_count_once(editor, searxng):
    release = " ".join(TEXTS)
    for n in range(5):
        searxng.page(f"버스 소식 {n}", release, host=f"paper{n}.example", publisher=f"신문{n}")
    check = opened(editor)
    research(check, editor)
    check = mark(check, editor, {source.id: "supports" for source in check.content.sources})
    assert (len(check.content.sources), len(weigh(check.content, "C1").groups)) == (5, 1)


def test_results_are_fetched_under_guard_and_read_whatever_their_form(editor, searxng):
    with Web() as private:
        searxng.link(private.serve("/secret", TEXTS[0]))
        searxng.link(searxng.engine.url("/config"))
        searxng.link(searxng.site.redirect("/hop", private.url("/secret")))
        searxng.link("javascript:alert(1)")
        searxng.link("http://[broken")
        searxng.page("도서관", OFF_TOPIC)
        pdf = searxng.file(
            documents.pdf([TEXTS[0]]), title="고시", listed_date="2026-02-01T00:00:00"
        )
        rows = "".join(f"<tr><td>{n}번 노선</td><td>1,500</td></tr>" for n in range(30))
        table = searxng.file(f"<html><body><table>{rows}</table>가온시 시내버스 요금표", title="표")
        check = opened(editor)
        research(check, editor)
        assert private.requests == []
    assert all(path.startswith("/search?") for path in searxng.engine.paths)
    content = check.content
    assert [source.url for source in content.sources] == [pdf, table]
    assert (content.sources[0].title, str(content.sources[0].published)) == ("고시", "2026-02-01")
    assert collecting.UNREADABLE in content.notices


def test_a_failure_is_logged_as_one_and_its_budget_comes_back(editor, searxng):
    silent = json.dumps({"results": [], "unresponsive_engines": [["a", "timeout"]]})
    with Web() as private:
        moved = Reply(status=302, headers={"Location": private.url("/")})
        searxng.script(moved, Reply(silent), Reply(status=403))
        check = opened(editor)
        job = research(check, editor)
        assert private.requests == []
    assert (job.status, current_job(check)) == ("failed", job)
    assert "JSON" in job.error
    assert [bool(search.error) for search in check.content.searches] == [True] * 3
    assert weigh(check.content, "C1").searches == 0

    searxng.script(Reply("<html>"))
    searxng.link(searxng.site.url("/gone"), only="반박")
    assert research(check, editor).result == {"check": check.pk, "searches": 12, "failed": 2}
    [opposite] = [search for search in check.content.searches if search.purpose == "opposite"]
    assert (opposite.found, "열지 못했습니다" in opposite.error) == (1, True)


def test_a_site_that_must_be_left_alone_does_not_fail_the_job(editor, searxng, monkeypatch):
    def fetch(url, **options):
        if "busy.example" in url:
            raise MustWait("Not now.", until=timezone.now() + timedelta(hours=1))
        return real_fetch(url, **options)

    real_fetch = net.fetch
    monkeypatch.setattr(net, "fetch", fetch)
    searxng.page("교통 소식", TEXTS[0], host="busy.example")
    url = searxng.page("교통 소식", TEXTS[1])
    check = opened(editor)
    assert research(check, editor).status == "done"
    assert [source.url for source in check.content.sources] == [url]


def test_a_crash_repeats_no_search_and_an_editor_may_work_meanwhile(
    editor, searxng, settings, monkeypatch
):
    settings.CRCHECK_JOB_BACKOFF_SECONDS = 3600
    urls = [searxng.page("교통 소식", text) for text in TEXTS[:2]]
    check = opened(editor)
    with monkeypatch.context() as patch:
        patch.setattr("reports.review.workflow.supplement", None)
        job = research(check, editor)
    assert (job.status, check.content.searches) == ("queued", ())

    typed = {"url": urls[0], "publisher": "가온시", "text": TEXTS[0], "stance": "refutes"}
    add_source(check=check, actor=editor, revision=1, **typed)
    Job.objects.update(due_at=job.created_at)
    run_due_jobs()
    check.refresh_from_db()
    content = check.content
    assert [search.query for search in content.searches] == searxng.queries
    assert [(s.id, s.url) for s in content.sources] == [("S1", urls[0]), ("S2", urls[1])]
    assert [excerpt.stance for excerpt in content.excerpts] == ["refutes", None]
    assert not PendingSearch.objects.exists()
