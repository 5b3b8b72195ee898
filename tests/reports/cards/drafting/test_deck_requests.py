import pytest

from crcheck.errors import BadInput, Conflict, NotAllowed
from crcheck.history.changes import System
from reports.cards.drafting import jobs
from reports.cards.drafting.services import request_deck
from reports.cards.models import Deck
from reports.review import assignments, workflow
from tests.support import cards, newsroom
from tests.support.drafting import draft_deck
from tests.support.jobs import run_due_jobs


def meanwhile(monkeypatch, happen):
    """Once, between writing a deck and saving it."""
    compose = jobs.compose

    def interrupted(*args, **kwargs):
        content = compose(*args, **kwargs)
        monkeypatch.undo()
        happen()
        return content

    monkeypatch.setattr(jobs, "compose", interrupted)


def test_a_double_click_makes_one_deck(published, contributor):
    job = request_deck(source=published, actor=contributor)
    assert request_deck(source=published, actor=System("worker")) == job
    [done] = run_due_jobs()
    request_deck(source=published, actor=contributor)
    [again] = run_due_jobs()
    assert done.result == again.result == {"deck": Deck.objects.get().pk}


def test_a_deck_that_a_person_has_touched_gets_a_new_one_beside_it(published, editor):
    first = cards.drafted(published)
    assert draft_deck(source=published, engine="rules").newest.number == 2
    assignments.take(first, actor=editor)
    assert draft_deck(source=published, engine="rules").pk != first.pk


def test_only_staff_ask_and_only_of_a_public_audit_check_or_story(draft, editor, curator):
    with pytest.raises(Conflict):
        request_deck(source=draft, actor=editor)
    report = newsroom.publish(draft, editor)
    with pytest.raises(NotAllowed):
        request_deck(source=report, actor=curator)
    with pytest.raises(BadInput, match="gpt"):
        request_deck(source=report, actor=editor, engine="gpt")
    with pytest.raises(BadInput):
        request_deck(source=newsroom.publish(cards.evergreen(), editor), actor=editor)
    workflow.hide(report, actor=editor, reason="분쟁")
    with pytest.raises(Conflict):
        draft_deck(source=report, engine="rules")  # `report` is stale, and still looks public


def test_a_source_withdrawn_while_the_job_runs_gets_no_deck(published, editor, monkeypatch):
    request_deck(source=published, actor=editor)
    meanwhile(
        monkeypatch, lambda: workflow.withdraw(published, actor=editor, revision=1, reason="오류")
    )
    assert [job.status for job in run_due_jobs()] == ["failed"]
    assert not Deck.objects.exists()


def test_a_source_corrected_while_the_job_runs_is_read_again(published, editor, monkeypatch):
    def correct():
        content = published.content.model_copy(update={"assessment": "근거가 약한 기사입니다."})
        workflow.edit(published, content=content.to_json(), actor=editor, revision=1, reason="총평")
        workflow.approve(published, actor=editor, revision=2, reason="총평을 더했습니다.")

    request_deck(source=published, actor=editor)
    meanwhile(monkeypatch, correct)
    run_due_jobs()
    assert Deck.objects.get().content.source_revision == 2
