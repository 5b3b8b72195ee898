"""Every search follows the same rules, on either database."""

import pytest
from django.db import connection

from crcheck.jobs.models import Job
from crcheck.korean import terms
from crcheck.search import having_words
from reports.audits.models import Report
from reports.claims.models import ArchiveEntry
from reports.claims.research import archive
from reports.publishing import store
from reports.review import search
from reports.review.models.search import DeskEntry, PublicEntry
from reports.review.search import Search
from tests.support import articles
from tests.support.newsroom import api_as, audit, browser_as, publish
from tests.support.research import opened, stored
from tests.support.searches import CASES

LIBRARY = {**articles.SOUND, "title": "한들시립도서관, 호우 특보에도 재난지원금 접수"}
STORM = {**articles.NO_REPLY, "title": "호우특보 속 도서 관리"}


def found(query, user=None):
    return {r["id"] for r in api_as(user).get("/api/v1/reports/", {"q": query}).data["results"]}


def test_the_index_follows_the_rules(published):
    for query, text, is_found in CASES:
        search.index_public(published, text=text, tags=[])
        assert Search(query).public_ids(Report).exists() == is_found, (query, text)


def test_a_table_without_an_index_follows_them_and_finds_words_as_typed(db):
    job = Job.objects.create(kind="audit", payload={}, attempt_limit=1)
    for query, text, is_found in CASES:
        if "ａ" not in text:  # such a table holds its text unfolded
            Job.objects.filter(pk=job.pk).update(title=text)
            expected = is_found or query.lower() in text
            assert Job.objects.filter(having_words(query, ["title"])).exists() == expected, query


def test_the_claim_desks_archive_follows_them(db):
    version = stored("본문")
    for query, text, is_found in CASES:
        if " " not in query and len(query) > 1:  # it weighs a query's words one by one
            ArchiveEntry.objects.all().delete()
            with connection.cursor() as cursor:
                cursor.execute("UPDATE articles_articleversion SET title = '', body = %s", [text])
            pages = archive.search([query], without=[], newest_first=False)
            assert [page.article_id for page in pages] == [version.pk] * is_found, (query, text)


@pytest.mark.usefixtures("starter")
def test_spacing_and_compounds_decide_nothing_for_readers_or_the_desk(editor):
    library, storm = (publish(audit(fields), editor).pk for fields in (LIBRARY, STORM))
    desk = browser_as(editor)
    for query, expected in [
        ("도서관", {library}),
        ("지원금을", {library}),
        ("호우특보", {library, storm}),
        ("호우 특보", {library, storm}),
        ("특보접수", set()),
    ]:
        assert found(query) == found(query, editor) == expected, query
        for path in ("audits/report", "articles/article"):
            rows = desk.get(f"/admin/{path}/", {"q": query}).context["cl"].result_list
            assert len(rows) == len(expected), (path, query)


def test_the_desks_newest_matches_reach_past_texts_that_only_have_the_terms(starter):
    titles = ["도서관 개관", "도서관 휴관", "도서관 이전", "도서 목록과 서관", "서관의 도서"]
    revisions = [audit({"title": title, "body": f"{title} 소식."}).latest_id for title in titles]
    assert Search("도서관").newest_revisions(2) == [revisions[2], revisions[1]]


def test_a_criterions_number_and_a_cited_codes_name_find_the_report(published, editor):
    publish(audit(articles.SOUND), editor)
    finding = published.content.findings[0]
    cited = finding.citations[0]
    code = f"{cited.code[:2]} {cited.code[2:]}의 {cited.article}"
    for query in (finding.criterion, finding.question, cited.code, code):
        assert found(query) == found(query, editor) == {published.pk}, query
    assert found(f"{finding.criterion}0") == set()


@pytest.mark.usefixtures("starter")
def test_no_piece_of_a_masked_word_is_found_or_stored(editor):
    report = publish(audit({**articles.SOUND, "title": "난민 돕는 김하늘 씨 표창"}), editor)
    assert report.content.masked == ("김하늘",)
    for query in ("김하늘", "김하", "하늘", "김", "늘", "늘 씨", "하늘씨", "돕는김", "돕는씨"):
        assert found(query) == set(), query
    assert found("씨표창") == found("돕는김하늘", editor) == {report.pk}
    assert not {"김", "늘"} & set("".join(PublicEntry.objects.values_list("text", "terms").get()))


def test_indexing_needs_no_analyser(published, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(terms, "analyse")
        search.index_for_desk(published)
        search.index_public(published, text="한들시립도서관", tags=[])
    assert found("도서관") == {published.pk}


def test_an_interrupted_upgrade_goes_on_with_the_missing_entries(published, editor, monkeypatch):
    def interrupted(text):
        read.append(text)
        if len(read) in (2, 5):  # among the readers' entries, then among the desk's
            raise InterruptedError
        return terms.text_terms(text)

    read, library = [], publish(audit(LIBRARY), editor)
    opened(editor)
    store.catch_up()
    models = (PublicEntry, DeskEntry)
    before = [set(model.objects.values_list()) for model in models]
    for model in (*models, ArchiveEntry):
        model.objects.all().delete()
    monkeypatch.setattr(search, "text_terms", interrupted)
    monkeypatch.setattr(store, "_BATCH", 1)
    for _stop in range(2):
        with pytest.raises(InterruptedError):
            store.catch_up()
    store.catch_up()
    assert [set(model.objects.values_list()) for model in models] == before
    assert len(read) == sum(map(len, before)) + 2
    assert found("도서관") == {library.pk}
    assert ArchiveEntry.objects.filter(terms__has=["도서"]).exists()


def test_repeating_a_word_adds_no_pattern_and_hides_no_later_word():
    query = ",".join(["요강제3조"] * 20) + " 도서관"
    assert Search(query).words == Search("요강제3조 도서관").words
    repeated = having_words(" ".join([",".join(["한다"] * 5)] * 10), ["title"])
    assert str(repeated).count("iregex") == 1


def test_a_table_without_an_index_runs_few_patterns_for_any_query():
    many = " ".join(",".join(f"{row}{n}항" for n in range(3)) for row in range(1, 11))
    assert 0 < str(having_words(many, ["title"])).count("iregex") <= terms.MAX_WORDS
    assert "iregex" not in str(having_words("도서관을 " * 50, ["title"]))


def test_words_beyond_the_patterns_must_still_be_there(published):
    query = "도서관 체육관 박물관 미술관 영화관 한·미·일"
    assert str(Search(query).in_a_row(PublicEntry)).count("regex") == search.MAX_PATTERNS
    for text, is_found in [(query, True), (query.replace("영화관", "영화와 화관"), False)]:
        search.index_public(published, text=text, tags=[])
        assert Search(query).public_ids(Report).exists() == is_found
