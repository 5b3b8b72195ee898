"""Which provision comes first when the starter library and staff have both ranked links."""

import json
import lzma
import subprocess
import sys

import pytest

from criteria.library import load_library
from criteria.models import Criterion, ProvisionLink
from criteria.starter import load_starter
from ethics.models import Provision
from ethics.signals import provisions_moved
from tests.support import articles
from tests.support.library import a_change, edit
from tests.support.newsroom import audit
from tests.support.processes import ROOT, Crcheck

PRACTICE = "newspaper_ethics_practice"
HEADLINES, HONOUR, CHOSEN = f"{PRACTICE}_10_1", f"{PRACTICE}_11_1", "kja_ethics_2"


def offered(question, genre="news"):
    return [link.provision.id for link in load_library().questions[question].links_for(genre)]


def link_criterion(provision, **values):
    with a_change():
        return Criterion.objects.get(key="1-7-3").links.create(
            provision=Provision.objects.get(key=provision), **values
        )


def shipped_link(criterion, provision):
    links = ProvisionLink.objects.filter(criterion__key=criterion, question=None)
    return links.get(provision__key=provision)


@pytest.mark.usefixtures("starter")
class TestALinkToAWholeCriterion:
    def test_the_starters_stays_behind_the_questions_own(self):
        assert offered("1-1-2-c")[:2] == [f"{PRACTICE}_8_1", f"{PRACTICE}_3_5"]

    def test_ranked_first_by_staff_it_leads_every_question_and_outlasts_a_reload(self):
        link_criterion(CHOSEN, rank=1)
        load_starter()
        for letter in "abcdef":
            assert offered(f"1-7-3-{letter}")[:2] == [CHOSEN, HEADLINES]

    def test_ranked_second_it_follows_the_questions_best(self):
        link_criterion(CHOSEN, rank=2)
        assert offered("1-7-3-d")[:3] == [HEADLINES, CHOSEN, HONOUR]

    def test_ranked_last_it_displaces_nothing(self):
        before = offered("1-7-3-d")
        link_criterion(CHOSEN, rank=20)
        assert offered("1-7-3-d") == [*before, CHOSEN]

    def test_a_shipped_one_can_be_moved_up_and_handed_back(self):
        before, link = offered("1-7-3-d"), shipped_link("1-7-3", HONOUR)
        rank = link.rank
        edit(link, rank=1)
        assert offered("1-7-3-d") == [HONOUR, HEADLINES, *before[2:]]
        edit(link, rank=rank)
        assert offered("1-7-3-d") == before

    def test_one_for_a_single_genre_leaves_the_other_as_it_was(self):
        before = offered("1-7-3-d", "opinion")
        edit(shipped_link("1-7-3", HONOUR), rank=1, genre="news")
        assert offered("1-7-3-d")[0] == HONOUR
        assert offered("1-7-3-d", "opinion") == before

    def test_an_amendment_that_moves_it_is_no_ranking(self):
        renumbered = Provision.objects.get(key=f"{PRACTICE}_3_7")
        with a_change():
            edit(renumbered, heading="보도자료 검증")
            provisions_moved.send(Provision, moves={f"{PRACTICE}_3_5": renumbered}, returns=[])
        assert offered("1-1-2-c")[:2] == [f"{PRACTICE}_8_1", renumbered.key]

    def test_one_that_staff_put_in_the_place_of_a_shipped_one_is(self):
        with a_change():
            shipped_link("1-7-3", HEADLINES).delete()
            link_criterion(CHOSEN, rank=1)
        assert offered("1-7-3-a")[0] == CHOSEN

    def test_the_rules_engine_cites_it_first(self):
        link_criterion(CHOSEN, rank=1)
        [finding] = [f for f in audit(articles.BAIT).content.findings if f.question == "1-7-3-a"]
        assert [citation.provision for citation in finding.citations] == [CHOSEN, HEADLINES]

    @pytest.mark.django_db(transaction=True)
    def test_claude_is_offered_it_first(self, claude):
        link_criterion(CHOSEN, rank=1)
        claude.auditor.confirm("1-7-3-b", 0)
        [finding] = audit(articles.SOUND, "claude").content.findings
        assert finding.citations[0].provision == CHOSEN


_PRELUDE = """
import json, django
django.setup()
from criteria.library import load_library
from criteria.models import Criterion, ProvisionLink, Question
from ethics.models import Provision
from tests.support.library import a_change, edit
"""
_STAFFS_WORK = f"""
edit(Question.objects.get(key="1-7-3-a"), text="우리가 고친 문항입니까?")
links = ProvisionLink.objects
edit(links.get(question__key="1-4-2-b", provision__key="{PRACTICE}_10_7"), rank=0)
edit(links.get(question__key="1-7-5-b", provision__key="{PRACTICE}_1_5"), rank=9)
with a_change():
    links.get(question__key="1-5-5-c", provision__key="{PRACTICE}_3_8").delete()
    chosen = Provision.objects.get(key="{CHOSEN}")
    Criterion.objects.get(key="1-7-3").links.create(provision=chosen, rank=1)
"""
_LIBRARY = """
print(json.dumps({
    q.id: [q.text, [link.provision.id for link in q.links_for("news") if link.specific]]
    for q in load_library().questions.values()
}))
"""


@pytest.mark.process
def test_setup_brings_a_released_newsroom_the_new_checklist_and_keeps_staffs_work(tmp_path):
    crcheck = Crcheck(tmp_path)
    crcheck.data_dir.mkdir()
    stored = (ROOT / "tests/upgrade/format1/crcheck.sqlite3.xz").read_bytes()
    (crcheck.data_dir / "crcheck.sqlite3").write_bytes(lzma.decompress(stored))
    crcheck.env |= {"PYTHONPATH": str(ROOT), "DJANGO_SETTINGS_MODULE": "crcheck.settings"}

    def python(code):
        argv = [sys.executable, "-c", _PRELUDE + code]
        done = subprocess.run(argv, env=crcheck.env, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
        return done.stdout

    migrate = "from django.core.management import call_command as c; c('migrate', verbosity=0)"
    before = json.loads(python(migrate + _STAFFS_WORK + _LIBRARY))
    assert "1-7-3-e" not in before
    assert before["1-4-2-a"][1] == [f"{PRACTICE}_10_7"]

    assert crcheck("setup").returncode == 0
    after = json.loads(python(_LIBRARY))
    links = {question: provisions for question, (_text, provisions) in after.items()}
    assert links["1-4-2-a"] == [
        f"{PRACTICE}_3_5",
        f"{PRACTICE}_10_7",
        "internet_newspaper_review_rules_17_2",
    ]
    assert links["1-7-3-e"] == [CHOSEN, HEADLINES]
    assert after["1-7-3-a"][0] == "우리가 고친 문항입니까?"
    assert links["1-4-2-b"][:2] == [f"{PRACTICE}_10_7", f"{PRACTICE}_3_5"]
    assert links["1-7-5-b"][-1] == f"{PRACTICE}_1_5"
    assert f"{PRACTICE}_3_8" not in links["1-5-5-c"]
