from datetime import date

import pytest

from crcheck.errors import BadInput, NotAllowed
from reports.review import workflow
from reports.stories.content import (
    Account,
    Content,
    Disagreement,
    Emphasis,
    Figure,
    Moment,
    Party,
    Quote,
    State,
    Statement,
    Voices,
)
from reports.stories.models import Story
from reports.stories.verification import verify, wording_faults
from tests.support import stories
from tests.support.newsroom import publish
from tests.support.stories import line, quote

DAY = date(2026, 3, 4)
SEVEN = quote("S1", "노동자 7명이 다쳤다.")
GUILTY = line("한빛물류 대표가 회삿돈을 횡령했습니다.", "S1")


def edit(story, actor, **fields):
    content = story.content.model_copy(update=fields).to_json()
    number = story.newest.number
    return workflow.edit(story, content=content, actor=actor, revision=number, reason="수정")


def faults(text, **state):
    state = State(**{"as_of": DAY, "stage": "indictment", "asks_cause": True} | state)
    return wording_faults(stories.content(summary=[line(text, "S1")], state=state))


def fact(quoted=SEVEN, speaker="", **changes):
    return [Statement(type="FACT", quote=quoted.model_copy(update=changes), speaker=speaker)]


def test_a_story_that_misquotes_or_cites_nothing_real_is_refused(db, settings):
    settings.LANGUAGE_CODE = "en"
    sound = stories.content(store=True)
    verify(sound)
    first, *others = sound.sources
    alone = Disagreement(about="부상자 수", accounts=[Account(value="7명", quotes=[SEVEN])])
    for fields, cause in [
        ({"statements": fact(text="노동자 8명이 다쳤다.")}, "exact wording of source S1"),
        ({"statements": fact(source="S2")}, "exact wording of source S2"),
        ({"statements": fact(source="S9")}, "no source S9"),
        ({"statements": fact(speaker="최없음")}, "speaker"),
        ({"summary": [line("불이 났습니다.", "S9")]}, "no source S9"),
        ({"summary": [line("“노동자 9명이 다쳤다”고 합니다.", "S1")]}, "Summary 1: “노동자 9명"),
        ({"summary": [line("“노동자 7명이 다쳤다”고 합니다.")]}, "quotation marks"),
        ({"summary": [line("가" * 501, "S1")]}, "1 to 500"),
        ({"title": "“모두 내 탓” 화재"}, "Title: “모두 내 탓”"),
        ({"title": " "}, "1 to 200"),
        ({"parties": [Party(name="한빛물류", kind="body", sources=["S9"])]}, "no source S9"),
        ({"emphases": [Emphasis(outlet="가", sources=["S9"], stressed=[], omitted=[])]}, "S9"),
        ({"disagreements": [alone]}, "two versions"),
        ({"figures": [Figure(about="부상자 수", value="8명", quote=SEVEN)]}, "isn't among: 7명"),
        ({"figures": [Figure(about="부상자 수", value="7명", quote=SEVEN)] * 2}, "only one figure"),
        ({"figures": [Figure(about="아무것", value="7명", quote=SEVEN)]}, "one of these"),
        ({"voices": [Voices(source="S2", named=["박도윤"])]}, "S2 doesn't have"),
        ({"sources": []}, "1 to 100 sources"),
        ({"sources": [first, first, *others]}, "S1 twice"),
        ({"sources": [first.model_copy(update={"title": "다른 제목"}), *others]}, "Source S1"),
    ]:
        with pytest.raises(BadInput, match=cause):
            verify(Content(**dict(sound) | fields))


def test_an_article_cant_be_reprinted_in_pieces(db):
    fields = stories.GAON | {"body": "가온시 창고에서 불이 났다. " * 100}
    version = stories.stored(fields)

    def quoting(length):
        quotes = [
            Quote(source="S1", field="body", start=n, end=n + 250, text=version.body[n : n + 250])
            for n in range(0, length, 250)
        ]
        return Content(
            engine="rules",
            title="화재",
            state=State(as_of=DAY),
            sources=[stories.source("S1", fields, version)],
            statements=[Statement(type="FACT", quote=each) for each in quotes],
        )

    verify(quoting(1000))
    with pytest.raises(BadInput, match="1000"):
        verify(quoting(1250))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("김 대표가 회삿돈 3.5억 원을 횡령했습니다.", "횡령했습니다"),
        ("회삿돈을 빼돌린 김 대표가 기소됐습니다.", "빼돌린"),
        ("뇌물을 받은 시장이 재판에 넘겨졌습니다.", "뇌물을 받은"),
        ("경찰이 방화범을 붙잡았습니다.", "방화범을"),
        ("‘범인’은 창고 직원입니다.", "범인"),
        ("기소로 혐의가 사실로 드러났습니다.", "혐의가 사실로 드러났습니다"),
        ("김 대표는 횡령했습니다. 회사는 몰랐다고 밝혔습니다.", "횡령했습니다"),
        ("김 대표는 회삿돈을 횡령했지만 회사는 몰랐다고 밝혔습니다.", "횡령했지만"),
        ("이번 화재는 한빛물류의 책임입니다.", "책임입니다"),
        ("책임은 가온시에 있습니다.", "책임은 가온시에 있습니다"),
        ("관리 소홀 탓에 피해가 커졌습니다.", "탓에"),
        ("화재 원인은 누전입니다.", "원인은 누전입니다"),
        ("회사는 뻔뻔하게 문제가 없다고 밝혔습니다.", "뻔뻔하게"),
    ],
)
def test_guilt_blame_a_settled_cause_and_loaded_words_are_found(text, words):
    assert [fault.words for fault in faults(text)] == [words]


@pytest.mark.parametrize(
    "text",
    [
        "김 대표는 회삿돈을 횡령한 혐의로 기소됐습니다.",
        "김 대표는 회삿돈을 빼돌리고 장부를 조작한 혐의를 받습니다.",
        "검찰은 김 대표가 회삿돈을 횡령했다고 봅니다.",
        "뇌물을 받았다는 의혹이 제기됐습니다.",
        "경찰은 뇌물을 받았는지 조사하고 있습니다.",
        "1심은 유죄를 선고했습니다.",
        "노조는 회사의 책임이 크다고 주장했습니다.",
        "노조는 “뻔뻔한 회사의 책임이다”라며 “꼼수”라고 말했습니다.",
        "화재 원인은 조사 중입니다.",
        "모범인 사례와 전쟁 억지력을 다뤘습니다.",
        "시는 유용한 정보와 공모한 작품을 공개했습니다.",
    ],
)
def test_charges_and_attributed_words_pass(text):
    assert faults(text) == []


def test_only_a_final_judgment_lifts_the_rule_on_guilt():
    for stage in (None, "allegation", "indictment", "first_trial", "supreme_court"):
        assert faults(GUILTY.text, stage=stage)
    assert not faults(GUILTY.text, stage="final")
    assert faults("모두 회사의 잘못입니다.", stage="final")


def test_a_cause_may_be_named_once_a_person_has_settled_it():
    assert not faults("화재 원인은 누전입니다.", cause=line("누전", "S1"))


def test_wording_is_checked_wherever_the_story_speaks():
    bad = "파렴치"
    accounts = [Account(value=bad, quotes=[SEVEN])]
    content = stories.content(
        title=bad,
        state=State(as_of=DAY, cause=line(bad), grounds=line(bad)),
        summary=[line(bad)],
        explainer=[line(bad)],
        timeline=[Moment(day=None, line=line(bad), parties=[bad])],
        parties=[Party(name=bad, kind="body", sources=[])],
        emphases=[Emphasis(outlet="가온일보", sources=[], stressed=[bad], omitted=[bad])],
        disagreements=[Disagreement(about=bad, accounts=accounts)],
        notices=[bad],
    )
    assert len(wording_faults(content)) == content.model_dump_json().count(bad)


def test_faulty_wording_can_be_saved_but_not_approved(editor):
    story = edit(stories.drafted(), editor, summary=(GUILTY,))
    with pytest.raises(BadInput, match="횡령했습니다"):
        publish(story, editor)
    assert publish(edit(story, editor, summary=(line("불이 났습니다."),)), editor).is_published


def test_a_corrections_note_quotes_only_real_words_and_convicts_nobody(editor):
    story = edit(publish(stories.drafted(), editor), editor, summary=(line("불이 났습니다."),))

    def correct(note):
        return workflow.approve(story, actor=editor, revision=2, reason=note)

    for note in ("“없던 말”을 고쳤습니다.", "범인의 이름을 더했습니다."):
        with pytest.raises(BadInput):
            correct(note)
    assert correct("“12억 원으로 보도됐습니다”를 뺐습니다.").live.number == 2


def test_only_an_editor_closes_or_reopens_a_story(editor, contributor):
    story = stories.drafted()
    developing, closed = story.content.state, State(as_of=DAY, progress="closed")
    with pytest.raises(NotAllowed):
        edit(story, contributor, state=closed)
    story = edit(story, editor, state=closed)
    with pytest.raises(NotAllowed):
        edit(story, contributor, state=developing)
    assert edit(story, contributor, title="창고 화재").content.state.progress == "closed"


@pytest.mark.parametrize("change", [{"progress": "closed"}, {"cause": line("누전", "S1")}])
def test_the_machine_neither_closes_a_story_nor_settles_its_cause(db, change):
    story = stories.drafted()
    content = story.content.model_copy(update={"state": State(as_of=DAY, **change)}).to_json()
    with pytest.raises(NotAllowed):
        workflow.redraft(story, content=content, actor=stories.MACHINE, reason="다시")


def test_a_change_to_any_part_shows_in_the_transcript():
    content = stories.content(
        notices=["알림"],
        masked=["박도윤"],
        set_aside=[9],
        figures=[Figure(about="부상자 수", value="7명", quote=SEVEN)],
        voices=[Voices(source="S1", named=["박도윤"])],
    )
    others = {"engine": "claude", "title": "다른 제목", "state": State(as_of=DAY)}
    as_text = Story(kind="stories.story").as_text
    for name in Content.model_fields.keys() - {"corrects"}:
        changed = content.model_copy(update={name: others.get(name, ())})
        assert as_text(changed.to_json()) != as_text(content.to_json()), name
