from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from criteria import library
from criteria.library import load_library
from criteria.models import ProvisionLink
from tests.support.library import a_change, edit, make_library


@pytest.fixture
def lib(db):
    return make_library()


def question():
    return load_library().questions["9-1-1-a"]


def test_an_unchanged_library_costs_one_query(lib, django_assert_num_queries):
    first = load_library()
    with django_assert_num_queries(1):
        assert load_library() is first


@pytest.mark.parametrize(
    ("row", "values"),
    [
        ("code", {"name": "새 준칙"}),
        ("first", {"gist": "새 요지"}),
        ("criterion", {"severity": "minor"}),
        ("question", {"label": "새 이름"}),
        ("flag", {"pattern": "풍문"}),
        ("link", {"genre": "news"}),
    ],
)
def test_any_edit_shows_in_the_next_load(lib, row, values):
    before = load_library().digest
    edit(getattr(lib, row), **values)
    assert load_library().digest != before


def test_the_digest_ignores_versions(lib):
    before = load_library()
    edit(lib.question, label="잠시 바꿈")
    edit(lib.question, label="확인 없음")
    assert question().version != before.questions["9-1-1-a"].version
    assert load_library().digest == before.digest


def test_questions_come_in_checklist_order(lib):
    with a_change():
        for key in ("9-1-10", "9-1-2"):
            criterion = lib.category.criteria.create(key=key, name="가", definition="가")
            criterion.questions.create(key=f"{key}-a", label="가", text="가?")
    assert list(load_library().questions) == ["9-1-1-a", "9-1-2-a", "9-1-10-a"]


def test_what_is_switched_off_or_retired_is_left_out(lib):
    edit(lib.first, retired=True)
    assert question().links == ()
    edit(lib.flag, active=False)
    assert load_library().flags == ()
    edit(lib.flag, active=True)
    edit(lib.question, active=False)
    assert (dict(load_library().questions), load_library().flags) == ({}, ())


def test_a_questions_own_link_wins_a_tie_with_its_criterions_and_no_provision_comes_twice(lib):
    with a_change():
        ProvisionLink.objects.create(criterion=lib.criterion, provision=lib.second, rank=2)
        lib.question.links.create(provision=lib.second, rank=1)
    links = [(link.provision.id, link.specific) for link in question().links]
    assert links == [("sample_1_2", True), ("sample_1_1", False)]


def test_a_rolled_back_edit_is_not_mistaken_for_the_next_one(lib):
    with transaction.atomic():
        edit(lib.question, label="취소된 값")
        assert question().label == "취소된 값"
        transaction.set_rollback(True)
    edit(lib.question, label="남은 값")
    assert question().label == "남은 값"


def test_an_edit_during_the_load_is_seen_whole(lib, monkeypatch):
    read = library.current_provisions

    def read_then_edit():
        provisions = read()
        edit(lib.first, gist="새 요지")
        edit(lib.question, label="새 이름")
        return provisions

    monkeypatch.setattr(library, "current_provisions", read_then_edit)
    loaded = question()
    assert (loaded.label, loaded.links[0].provision.text) == ("새 이름", "새 요지")
    assert loaded.version == lib.question.history.latest().history_id


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time")
def test_an_edit_that_commits_after_a_later_one_is_seen(transactional_db):
    lib = make_library()

    def edit_another_and_load():
        edit(lib.second, gist="나중에 시작한 수정")
        load_library()
        connection.close()

    with a_change(), ThreadPoolExecutor() as pool:
        edit(lib.first, gist="먼저 시작한 수정")
        pool.submit(edit_another_and_load).result()
    assert question().links[0].provision.text == "먼저 시작한 수정"
