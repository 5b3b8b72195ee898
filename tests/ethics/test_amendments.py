"""An amended edition, whose numbers may hold other rules than before."""

import pytest

from criteria.models import ProvisionLink
from ethics.citations import pinned_provision
from ethics.importing.changes import Cause, Kind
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
    amend(RAIN, STORM, HEAT)
    assert "newer edition" in load(code_text()).warnings[0]
    assert provision("2").edition.label == "2025년 1월 2일 개정"
