"""The page cache. Other tests run without it, but for those in a browser."""

import re
from collections import defaultdict
from datetime import timedelta

import pytest
import time_machine
from django.contrib.sessions.backends.db import SessionStore
from django.core.cache import caches
from django.core.management.sql import emit_pre_migrate_signal
from django.db import IntegrityError, connection, transaction
from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.test import Client, override_settings
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from crcheck.jobs.models import Job
from crcheck.pagecache import stamps, watched
from crcheck.pagecache.keeping import has_passed, keep
from crcheck.pagecache.models import Stamp
from crcheck.pagecache.pages import always_fresh
from criteria.models import Category, Criterion
from reports.audits.editing import edit_report
from reports.audits.models.replies import AnswerStatus
from reports.audits.replies import services as replies
from reports.audits.templatetags.audits import question_items
from reports.cards.models import Deck
from reports.publishing import selectors, store
from reports.publishing.kinds import kind_named
from reports.review import assignments, workflow
from reports.review.models import Document
from tests.support import articles, cards, claims, library
from tests.support.archive import fill_archive
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import audit, publish
from tests.support.pages import PUBLIC
from tests.support.signing import NAME, sign

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("page_cache")]


def is_kept(url):
    with CaptureQueriesContext(connection) as queries:
        Client().get(url)
    return len(queries) == 1


def read(urls):
    """The pages as readers get them, which must be what they would get without the cache."""
    pages = {url: Client().get(url).content for url in urls}
    with override_settings(CRCHECK_CACHED_PAGES=0):
        assert [url for url in urls if Client().get(url).content != pages[url]] == []
    return pages


def changed(before):
    return {url for url, page in read(before).items() if page != before[url]}


def test_a_page_is_kept_until_a_write_or_the_clock_changes_it(starter, editor):
    archive = fill_archive(editor)
    report, check, story, deck, *_ = (kind["published"] for kind in archive.documents.values())
    page, scheduled = report.get_absolute_url(), archive.documents["deck"]["scheduled"]
    documents = [document.get_absolute_url() for document in (report, check, story, deck)]
    # The list of decks follows the clock through its slots, so it's never kept.
    lists = [reverse(name) for name in [*PUBLIC, "reports-feed", "sitemap"] if name != "decks"]
    lists += [reverse("outlet", args=[report.article.article.outlet_id]), "/criteria/1-7-3/"]
    before = read([*documents, *lists])
    assert [url for url in before if not is_kept(url)] == []

    library.edit(Criterion.objects.get(key="1-7-3"), name="고친 이름")
    assert "/criteria/1-7-3/" in changed({"/criteria/1-7-3/": before["/criteria/1-7-3/"]})

    answer = archive.invitation.answers.get()
    for write in (
        lambda: replies.decide_answer(answer=answer, actor=editor, status=AnswerStatus.APPROVED),
        lambda: workflow.approve(report, actor=editor, revision=2, reason="총평을 고침"),
        lambda: workflow.hide(report, actor=editor, reason="분쟁"),
    ):
        before = read([page, "/"])
        write()
        assert page in changed(before)

    deck = Deck.objects.get(pk=deck.pk)
    for moment, url in [(deck.expires_at, documents[3]), (scheduled.published_at, "/sitemap.xml")]:
        with time_machine.travel(moment - timedelta(seconds=1), tick=False) as clock:
            before = read([url])
            clock.shift(1)
            assert changed(before) == {url}


def test_a_report_takes_two_queries_and_outlives_the_approval_of_another(
    client, published, editor, django_assert_num_queries, django_assert_max_num_queries
):
    page = published.get_absolute_url()
    other = audit(articles.ANONYMOUS)
    with django_assert_max_num_queries(4):  # a process's first page
        first = client.get(page)
    read(["/", "/criteria/"])

    publish(other, editor)
    with django_assert_num_queries(2):
        again = client.get(page)
    assert (again.content, again.templates) == (first.content, [])
    assert is_kept("/criteria/")
    with django_assert_num_queries(2):
        assert client.get(other.get_absolute_url()).templates
    home = client.get("/")
    assert other.get_absolute_url() in home.text
    assert [template.name for template in home.templates].count("audits/teaser.html") == 1


def test_one_query_finds_a_page_with_the_same_related_ones_as_two(client, starter, editor):
    archive, linked = fill_archive(editor), set()
    for name, documents in archive.documents.items():
        kind, pk = kind_named(name), documents["published"].pk
        page, masks = selectors.find(kind, pk)
        related = selectors.related(page, masks)
        assert selectors.find_with_related(kind, pk) == (page, related)
        linked |= related.keys()
    assert linked >= {"report", "check", "deck"}
    check = archive.documents["check"]["published"]
    assert {client.get(f"/reports/{pk}/").status_code for pk in (check.pk, 2**70)} == {404}
    assert client.get(f"/api/v1/reports/{2**70}/").status_code == 404


def test_the_names_of_unassessed_questions_stay_text():
    assert question_items([("1-1-1-a", "<b>&")]) == "<li>1-1-1-a &lt;b&gt;&amp;</li>"


def test_a_list_in_the_api_takes_three_queries(client, published, django_assert_num_queries):
    with django_assert_num_queries(3):
        assert client.get("/api/v1/reports/?page_size=100").json()["count"] == 1


def test_a_kept_report_follows_all_else_that_it_shows(published, editor):
    page, deck = published.get_absolute_url(), cards.drafted(published)
    outlet = published.article.article.outlet

    def rename_categories():
        for category in Category.objects.all():
            library.edit(category, name=f"고친 {category.name}")

    for write in (
        sign,
        rename_categories,
        lambda: library.edit(outlet, name="새이름일보", other_names=outlet.name),
        lambda: publish(deck, editor),
        lambda: workflow.withdraw(deck, actor=editor, revision=deck.newest.number, reason="오보"),
    ):
        before = read([page, "/", "/reports/"])
        write()
        assert page in changed(before)


def test_a_page_depends_on_whatever_its_kept_parts_read(rf, published, editor):
    deadline = timezone.now() + timedelta(minutes=5)

    @always_fresh
    def view(request):
        part = keep("part", lambda: (Document.objects.published().exists(), has_passed(deadline)))
        return HttpResponse(str(part))

    def both():
        """The second is made from the part that the first has kept."""
        requests = [rf.get("/first/"), rf.get("/second/")]
        for request in requests:
            request.session = SessionStore()
        return {view(request).text for request in requests}

    assert both() == {"(True, False)"}
    workflow.withdraw(published, actor=editor, revision=1, reason="오보")
    assert both() == {"(False, False)"}
    with time_machine.travel(deadline):
        assert both() == {"(False, True)"}


def test_a_new_mask_reaches_the_pages_that_borrow_it(published, editor):
    word = "체육회"
    deck = publish(cards.drafted(published), editor)
    pages = read([published.get_absolute_url(), deck.get_absolute_url()])
    edit_report(report=published, actor=editor, revision=1, reason="가림", masked=[word])
    workflow.approve(published, actor=editor, revision=2, reason="이름을 가림")
    assert changed(pages) == set(pages)


def test_a_report_follows_its_letter_and_its_deadline(published, editor, settings, mailoutbox):
    settings.CRCHECK_EMAIL_URL = "smtp://mail.example"
    deadline, page = replies.default_deadline(), published.get_absolute_url()
    replies.ask_outlet(
        report=published, actor=editor, revision=1, deadline=deadline, address="desk@news.example"
    )
    before = read([page])
    run_due_jobs()
    assert changed(before)
    with time_machine.travel(deadline - timedelta(seconds=1), tick=False) as clock:
        before = read([page])
        assert is_kept(page)
        clock.shift(1)
        assert changed(before)


def test_work_on_drafts_discards_nothing(published, editor):
    version = stamps.version()
    draft = audit({**articles.SEVERAL, "title": "같은 언론사의 다른 기사"})
    assignments.take(draft, actor=editor)
    edit_report(report=draft, actor=editor, revision=1, reason="고침", assessment="총평입니다.")
    workflow.reject(draft, actor=editor, revision=2, reason="기각")
    cards.drafted(published)
    claims.researched("B+")
    assert stamps.version() == version


def test_a_reader_who_has_the_page_gets_304_until_it_is_withdrawn(client, published, editor):
    urls = [published.get_absolute_url(), reverse("reports-feed")]
    first = [client.get(url) for url in urls]
    assert not any(r.cookies or r.has_header("Last-Modified") for r in first)

    def again(**headers):
        return [
            client.get(url, headers={"If-None-Match": response["ETag"], **headers}).status_code
            for url, response in zip(urls, first, strict=True)
        ]

    assert again() == [304, 304]
    caches["pages"].clear()  # as in another process
    assert again() == [304, 304]
    assert again(Accept_Language="ko") == [200, 200]
    workflow.withdraw(published, actor=editor, revision=1, reason="오보")
    assert again() == [410, 200]


@pytest.mark.parametrize(
    ("asks", "renders"),
    [
        (lambda request: Criterion.objects.count(), 1),
        (get_token, 2),
        (lambda request: request.session.get("name"), 2),
        (lambda request: Job.objects.filter(created_by__username="kim").count(), 2),
    ],
    ids=["watched table", "CSRF token", "session", "unwatched table"],
)
def test_a_page_is_kept_only_if_its_changes_would_be_noticed(rf, asks, renders):
    seen = []

    @always_fresh
    def view(request):
        seen.append(asks(request))
        return HttpResponse("page")

    for _ in range(2):
        request = rf.get("/")
        request.session = SessionStore()
        view(request)
    assert len(seen) == renders


def test_the_version_follows_rollbacks_and_survives_pruning(starter, monkeypatch):
    first = stamps.version()
    with transaction.atomic():
        library.edit(Criterion.objects.get(key="1-7-3"), name="고친 이름")
        assert stamps.version().library != first.library
        transaction.set_rollback(True)
    assert stamps.version() == first

    sign()
    second = stamps.version()
    monkeypatch.setattr(stamps, "MOST_STAMPS", 1)
    stamps.prune()
    assert Stamp.objects.count() == 1
    assert stamps.version() not in {first, second, None}


def test_nothing_is_kept_while_a_restore_has_taken_the_stamps(starter):
    Stamp.objects.all().delete()
    read(["/criteria/1-7-3/"])
    assert not is_kept("/criteria/1-7-3/")


def test_no_write_to_a_watched_table_goes_without_a_stamp(starter, editor):
    """Rows that are written in bulk send no signal, and rely on one from their transaction."""
    written = defaultdict(set)  # by transaction, which in a test is the outermost savepoint

    def note(execute, sql, *args):
        if match := re.match(r'(?:INSERT INTO|UPDATE|DELETE FROM) "?(\w+)', sql):
            written[next(filter(None, connection.savepoint_ids), sql)].add(match[1])
        return execute(sql, *args)

    with connection.execute_wrapper(note):
        fill_archive(editor)
        store.rebuild(kind_named("report"))
    of_drafts = {"review_document", "review_event"}
    noticed = (watched.library_tables() | watched.archive_tables()) - of_drafts
    public = [tables for tables in written.values() if tables & noticed]
    assert {"audits_tally", "publishing_basis"} <= set().union(*public)
    assert [tables for tables in public if Stamp._meta.db_table not in tables] == []


def test_the_triggers_of_an_earlier_release_are_removed(starter):
    write = "INSERT INTO pagecache_stamp (value) SELECT 1"
    create = {
        "postgresql": f"CREATE FUNCTION pagecache_0a() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
        f" {write}; RETURN NULL; END $$; CREATE TRIGGER pagecache_0a AFTER INSERT"
        " ON newsroom_newsroom FOR EACH ROW EXECUTE FUNCTION pagecache_0a()",
        "sqlite": "CREATE TRIGGER pagecache_0a AFTER INSERT ON newsroom_newsroom"
        f" BEGIN {write}; END",
    }
    with connection.cursor() as cursor:
        cursor.execute(create[connection.vendor])
    with pytest.raises(IntegrityError):  # It doesn't fit today's table.
        sign()
    emit_pre_migrate_signal(verbosity=0, interactive=False, db="default", plan=[])
    assert sign().name == NAME


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_a_change_shows_at_once_in_another_process(crcheck, database, request):
    if database == "postgres":
        crcheck.env["DATABASE_URL"] = request.getfixturevalue("postgres_server").url
        assert crcheck("setup").returncode == 0
    token = crcheck.json("adduser", "kim", "--role", "editor")[0]["token"]
    desk, site = crcheck.serve(), crcheck.serve()
    _status, queued = desk.request("/api/v1/articles/", articles.SEVERAL, token=token)
    report = desk.wait_for_job(queued["job"], token=token)["report"]
    page = f"/reports/{report}/"

    def step(name, **values):
        body = {"revision": 1, "reason": "사유"} | values
        status, answer = desk.request(f"/api/v1{page}{name}/", body, token=token)
        assert status == 200, answer

    def showing(text):
        answers = {url: site.request(url) for url in urls}
        return [url for url, (status, body) in answers.items() if status == 200 and text in body]

    urls = ["/", "/reports/", "/reports/feed/", "/sitemap.xml", page]
    assert showing(page) == []
    step("approve")
    assert showing(page) == urls
    assert page in showing("체육회")
    step("masks", words=["체육회"])
    assert showing("체육회") == []
    step("hide")
    assert (showing(page), site.request(page)[0]) == ([], 451)
    step("unhide")
    assert showing(page) == urls
    step("withdraw", revision=2)
    assert (showing(page), site.request(page)[0]) == ([], 410)
