"""An amended edition, whose numbers may hold other rules than before."""

import pytest

from crcheck.history.seeding import seeding
from criteria.models import ProvisionLink, Question
from criteria.starter import LinkEntry, _put_links
from ethics.citations import pinned_provision
from ethics.importing.changes import Cause, Kind
from ethics.importing.library_json import as_json, export_library
from tests.ethics.codes import HEAT, RAIN, SNOW, STORM, code_text, load, provision, versions
from tests.support.library import a_change, edit, make_library

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def linked_code():
    criterion = make_library().criterion
    load(code_text())
    edit(provision("1_2"), gist="태풍 요지")
    with a_change():
        for rank in (2, 3):
            ProvisionLink.objects.create(
                criterion=criterion, provision=provision(f"1_{rank}"), rank=rank
            )


def amend(*clauses, **confirmed):
    return load(code_text(*clauses, dated="2025년 1월 2일 개정"), **confirmed)


def links():
    rows = ProvisionLink.objects.filter(rank__gt=1).order_by("rank")
    return [(link.provision.clause, link.provision.heading) for link in rows]


def test_moved_numbers_wait_for_confirmation():
    conflicts = amend(RAIN, SNOW, STORM, HEAT).rows(Kind.CONFLICT)
    assert [row.cause for row in conflicts] == [Cause.REPLACED, Cause.MOVED, Cause.MOVED]
    assert (conflicts[1].moved_from.clause, conflicts[1].moved_links) == ("2항", ["9-1-1"])
    assert links() == [("2항", STORM[0]), ("3항", HEAT[0])]


def test_links_and_gists_follow_their_rule_and_old_citations_stay():
    cited = provision("1_2").history.latest().history_id
    amend(RAIN, SNOW, STORM, HEAT, overwrite=True)
    assert links() == [("3항", STORM[0]), ("4항", HEAT[0])]
    assert [provision(n).gist for n in ("1_2", "1_3")] == ["", "태풍 요지"]
    assert pinned_provision(cited).text == STORM[1]
    assert provision("1_1").edition.label == "2025년 1월 2일 개정"
    before = versions()
    amend(RAIN, SNOW, STORM, HEAT, overwrite=True)
    assert versions() == before


@pytest.mark.parametrize(
    "storm",
    [
        STORM,
        (STORM[0], "바람길은 폭으로 그린다."),
        ("진로", STORM[1].replace("보여 준다", "그린다")),
    ],
    ids=["same", "rewritten", "renamed"],
)
def test_two_rules_may_swap_numbers(storm):
    amend(RAIN, HEAT, storm, overwrite=True)
    assert links() == [("3항", storm[0]), ("2항", HEAT[0])]


def test_a_link_ends_rather_than_point_at_another_rule():
    plan = amend(RAIN, HEAT, overwrite=True)
    assert plan.rows(Kind.CONFLICT)[0].lost_links == ["9-1-1"]
    assert links() == [("2항", HEAT[0])]
    assert provision("1_3").retired


def test_what_is_gone_is_retired_only_once_confirmed():
    assert [row.key for row in amend(RAIN, STORM).rows(Kind.GONE)] == [provision("1_3").key]
    assert not provision("1_3").retired
    amend(RAIN, STORM, retire=True)
    assert provision("1_3").retired


def test_reworded_text_shows_as_a_word_diff():
    [row] = amend(RAIN, (STORM[0], STORM[1].replace("범위로", "지도로")), HEAT).rows(Kind.CONFLICT)
    assert row.cause is Cause.WORDING
    assert "<del>범위로</del><ins>지도로</ins>" in row.diff


def test_an_older_edition_is_pointed_out():
    amend(RAIN, STORM, HEAT, SNOW)
    assert "newer edition" in load(code_text()).warnings[0]
    assert provision("2").edition.label == "2025년 1월 2일 개정"


@pytest.mark.parametrize(
    "clauses",
    [(RAIN, STORM, HEAT), (RAIN, HEAT, STORM), (RAIN, STORM)],
    ids=["nothing differs", "conflicts held", "gone held"],
)
def test_an_amendment_that_saves_nothing_leaves_the_edition(client, clauses):
    before = versions()
    amend(*clauses)
    assert versions() == before
    assert "2025년" not in client.get(f"/codes/{provision('2').code.key}/").text


def test_unchanged_wording_takes_the_new_edition_once_no_conflict_is_held():
    amend(RAIN, HEAT, STORM, SNOW)
    labels = [provision(n).edition.label for n in ("1_1", "1_4")]
    assert labels == ["2024년 3월 1일 제정", "2025년 1월 2일 개정"]
    amend(RAIN, HEAT, STORM, SNOW, overwrite=True)
    assert provision("1_1").edition.label == "2025년 1월 2일 개정"


@pytest.mark.parametrize(
    "clauses", [(RAIN, HEAT), (RAIN, SNOW), (HEAT, RAIN, SNOW), (RAIN, SNOW, STORM, HEAT)]
)
@pytest.mark.parametrize("by_export", [False, True])
def test_importing_the_earlier_text_undoes_an_amendment(clauses, by_export):
    earlier = (as_json(export_library()), "library.json") if by_export else (code_text(),)
    amend(*clauses, overwrite=True, retire=True)
    load(*earlier, overwrite=True, retire=True)
    rows = [provision(f"1_{n}") for n in (1, 2, 3)]
    assert [(row.heading, row.wording) for row in rows] == [RAIN, STORM, HEAT]
    assert [(row.rule, row.retired) for row in rows] == [("", False)] * 3
    assert rows[1].gist == "태풍 요지"
    assert links() == [("2항", STORM[0]), ("3항", HEAT[0])]


def test_a_table_can_put_another_rule_under_a_number():
    table = f"조,항,제목,내용\n제1조,2항,{SNOW[0]},{SNOW[1]}\n"
    plan = load(table, "code.csv", code=provision("2").code.key, overwrite=True)
    assert [row.cause for row in plan.rows(Kind.CONFLICT)] == [Cause.REPLACED]
    assert links() == [("3항", HEAT[0])]


def test_a_link_that_is_shipped_later_finds_its_rule():
    amend(HEAT, RAIN, SNOW, overwrite=True)
    question = Question.objects.get()
    entries = [LinkEntry(id=provision(f"1_{n}").key) for n in (1, 2, 3)]
    for _start in range(2):
        with seeding() as seeder:
            _put_links(seeder, entries, question.criterion, question)
        shipped = [(link.rank, link.provision.heading) for link in question.links.all()]
        assert shipped == [(1, RAIN[0]), (3, HEAT[0])]
