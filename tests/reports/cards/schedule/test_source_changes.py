import pytest

from crcheck.errors import BadInput, Conflict
from reports.audits.models.replies import AnswerStatus
from reports.audits.replies import services as replies
from reports.cards.models import Deck
from reports.review import workflow
from reports.review.models import Status
from reports.review.requests import remedies
from reports.review.requests.filing import file_request
from reports.review.requests.kinds import Kind
from tests.support import cards, stories
from tests.support.colleagues import reword
from tests.support.drafting import draft_deck
from tests.support.newsroom import browser_as, publish
from tests.support.replays import replayed


@pytest.fixture
@replayed
def deck(starter, editor):
    return publish(cards.drafted(), editor)


def status(client, deck):
    return client.get(deck.get_absolute_url()).status_code


def test_withdrawing_the_source_pulls_its_decks_and_drafts(deck, editor, client):
    report = deck.source.specific()
    draft, tips = cards.drafted(report), publish(cards.evergreen(), editor)
    workflow.withdraw(report, actor=editor, revision=1, reason="오류")
    assert (status(client, deck), status(client, tips)) == (410, 200)
    assert Deck.objects.get(pk=draft.pk).status == Status.REJECTED
    assert deck.events.last().user == editor


def test_a_correction_pulls_decks_when_it_is_approved(deck, editor, client):
    report = deck.source.specific()
    draft = cards.drafted(report)
    reword(report, editor)
    assert status(client, deck) == 200
    assert "withdraws its card news" in browser_as(editor).get(report.get_desk_url()).text
    workflow.approve(report, actor=editor, revision=2, reason="총평을 고쳤습니다.")
    assert status(client, deck) == 410
    with pytest.raises(BadInput):
        publish(draft, editor)


@pytest.mark.parametrize("part", ["summary", "emphases", "parties"])
def test_a_story_that_gains_a_source_and_changes_its_text_pulls_its_deck(editor, client, part):
    story = publish(stories.drafted(), editor)
    deck, old = publish(cards.drafted(story), editor), story.content
    later = stories.source("S5", stories.LATER, stories.stored(stories.LATER))
    new = old.model_copy(update={"sources": (*old.sources, later), part: getattr(old, part)[:1]})
    workflow.edit(story, content=new.to_json(), actor=editor, revision=1, reason="고침")
    workflow.approve(story, actor=editor, revision=2, reason="요약을 고쳤습니다.")
    assert status(client, deck) == 410


def test_decks_are_hidden_with_their_source_and_return_with_it(deck, editor, client):
    report = deck.source.specific()
    disputed = workflow.hide(publish(cards.drafted(report), editor), actor=editor, reason="이의")
    workflow.hide(report, actor=editor, reason="분쟁")
    assert status(client, deck) == 451
    with pytest.raises(Conflict, match="Show that first"):
        workflow.unhide(deck, actor=editor, reason="착오")
    workflow.unhide(report, actor=editor, reason="끝남")
    assert (status(client, deck), status(client, disputed)) == (200, 451)


def test_a_deck_disputed_while_its_source_is_hidden_does_not_return_with_it(deck, editor, client):
    report = workflow.hide(deck.source.specific(), actor=editor, reason="분쟁")
    answers = {"page": deck, "passage": "구절", "reason": "사연", "email": "r@example.org"}
    remedies.hide_page(file_request(kind=Kind.ERROR, answers=answers), actor=editor)
    workflow.unhide(report, actor=editor, reason="끝남")
    assert status(client, deck) == 451


def test_no_deck_outlives_a_change_to_the_outlets_answer(deck, editor, client):
    report = deck.source.specific()
    unasked = draft_deck(source=report, engine="rules")
    deadline = replies.default_deadline()
    invitation = replies.ask_outlet(report=report, actor=editor, revision=1, deadline=deadline)
    replies.submit_answer(invitation=invitation, text="반론을 들었습니다.", sender="보낸사람")
    assert status(client, deck) == 200
    answer = invitation.answers.get()
    replies.decide_answer(answer=answer, actor=editor, status=AnswerStatus.APPROVED)
    assert status(client, deck) == 410
    with pytest.raises(BadInput, match="Draft the deck again"):
        publish(unasked, editor)

    answered = publish(draft_deck(source=report, engine="rules"), editor)
    assert "반론을 들었습니다." in client.get(answered.get_absolute_url()).text
    replies.decide_answer(
        answer=answer, actor=editor, status=AnswerStatus.TAKEN_DOWN, reason="사칭"
    )
    assert status(client, answered) == 410
