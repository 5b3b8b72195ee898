"""A published story under change: what readers get follows its sources."""

import random
import re
from datetime import date, datetime, timedelta
from html import unescape

import pytest
from django.test import Client
from django.utils.html import strip_tags

from crcheck.errors import BadInput
from crcheck.history.changes import change
from reports.articles.models import Outlet
from reports.publishing.building import publications
from reports.publishing.masking import Masks
from reports.stories import editing, glossary
from reports.stories.drafting.services import has_new_articles
from reports.stories.labels import STAGES
from reports.stories.public.changes import WITHHELD, own_changes
from tests.support import stories
from tests.support.drafting import draft_deck, draft_story
from tests.support.newsroom import api_as, browser_as, publish
from tests.support.replays import replayed
from tests.support.stories import approve

pytestmark = pytest.mark.usefixtures("in_korean")

OUTLETS = {"가온일보": "gaon", "누리경제": "nuri", "새봄방송": "saebom", "하늘신문": "hanul"}
START = datetime.fromisoformat("2026-03-03T09:00:00")
STEPS = {
    "investigation": "가온경찰서는 한빛물류 창고 화재와 관련해 수사에 착수했다.",
    "indictment": "가온지검은 한빛물류 창고 화재로 한빛물류 대표를 불구속 기소했다.",
    "first_trial": "가온지법은 한빛물류 창고 화재 1심에서 대표에게 금고형을 선고했다.",
}


def report(outlet, hours, dead, step="investigation", **fields):
    when = (START + timedelta(hours=hours)).isoformat()
    toll = f"노동자 {dead}명이 숨졌다" if dead else "건물이 탔다"
    return (
        stories.article(
            outlet,
            f"{OUTLETS[outlet]}.example",
            when,
            f"가온시 물류창고 화재{f'…{dead}명 사망' if dead else ''}",
            STEPS[step] if step != "investigation" else "",
            f"지난 2일 가온시 새터동의 한빛물류 창고에서 불이 나 {toll}.",
            STEPS[step] if step == "investigation" else "",
            f"{outlet} 취재진이 {hours}번째로 찾은 현장에는 " + "재와 연기가 남아 있었다. " * 15,
        )
        | {"url": f"https://{OUTLETS[outlet]}.example/{hours}"}
        | fields
    )


def published(editor, *articles):
    return publish(draft_story(group=stories.group(articles), engine="rules"), editor)


def updated(story, *articles):
    for fields in articles:
        stories.join(story.group, fields)
    return draft_story(group=story.group, engine="rules")


def edit(story, editor, **parts):
    return editing.edit_story(story, actor=editor, revision=story.newest.number, parts=parts)


def aside(story, editor, source):
    step = {"actor": editor, "revision": story.newest.number, "reason": "다른 사건"}
    return editing.set_aside(story, source=source, **step)


def as_json(story, part=""):
    return api_as().get(f"/api/v1/stories/{story.pk}/{part}").json()


def page_text(story, *, folded=False):
    """Without the records of the past: the list of articles, the logs and earlier figures."""
    page = Client().get(story.get_absolute_url()).text.partition("<main")[2]
    if not folded:
        page = re.sub(r'<details class="earlier">.*?</section>', "", page, flags=re.DOTALL)
        page = re.sub(
            r'<details class="fold" id="sources">.*?id="share"', "", page, flags=re.DOTALL
        )
    return " ".join(unescape(strip_tags(page)).split())


def credited(story, which="accounts"):
    shown = as_json(story)
    outlets = {source["id"]: source["outlet"] for source in shown["sources"]}
    return {
        outlets[quote["source"]]: account["value"]
        for tally in shown["tallies"]
        for account in tally[which]
        for quote in account["quotes"]
    }


@pytest.fixture
@replayed
def fire(editor):
    """Two outlets, at the same hour, differ."""
    return published(editor, report("가온일보", 0, 2), report("누리경제", 0, 3))


def test_a_risen_toll_is_each_outlets_latest_and_no_disagreement(fire, editor):
    assert [point["about"] for point in as_json(fire)["disagreements"]] == ["사망자 수"]
    deck = publish(draft_deck(source=fire, engine="rules"), editor)
    story = approve(updated(fire, report("가온일보", 24, 5), report("새봄방송", 25, 5)), editor)

    assert credited(story) == {"가온일보": "5명", "새봄방송": "5명"}
    assert credited(story, "earlier") == {"누리경제": "3명"}
    assert as_json(story)["disagreements"] == []
    assert set(re.findall(r"\d+명", page_text(story))) == {"5명"}
    deck.refresh_from_db()
    assert deck.status == "WITHDRAWN"
    slides = draft_deck(source=story, engine="rules").content.slides
    assert set(re.findall(r"\d+명", " ".join(slide.alt for slide in slides))) == {"5명"}


@pytest.mark.parametrize(
    ("reports", "differs"),
    [
        ([(0, 2), (2, 3)], False),
        ([(0, 3), (2, 2)], True),
        ([(0, 2), (2, 3), (4, 2)], True),
        ([(15, 2), (20, 3)], True),  # the first has a day and no time
    ],
)
def test_only_a_rise_that_nobody_went_back_on_is_no_disagreement(editor, reports, differs):
    articles = [report(outlet, *each) for outlet, each in zip(OUTLETS, reports, strict=False)]
    assert bool(as_json(published(editor, *articles))["disagreements"]) is differs


def test_a_toll_that_an_outlet_raises_in_its_own_article_is_followed(fire, editor):
    assert not has_new_articles(fire)
    stories.stored(report("가온일보", 0, 5))
    assert has_new_articles(fire)
    story = approve(updated(fire), editor)
    assert (credited(story), credited(story, "earlier")) == (
        {"가온일보": "5명"},
        {"누리경제": "3명"},
    )
    assert "2명" not in page_text(story, folded=True)


def test_a_persons_outdated_sentence_is_kept_and_blocks_approval(fire, editor):
    typed = {"text": "창고 화재로 2명이 숨졌습니다.", "sources": ["S1"]}
    story = updated(approve(edit(fire, editor, summary=[typed]), editor), report("가온일보", 24, 5))
    assert story.content.summary[0].text == typed["text"]
    with pytest.raises(BadInput, match="2명"):
        approve(story, editor)
    mended = {"text": "사망자는 2명에서 5명으로 늘었습니다.", "sources": ["S1", "S3"]}
    story = approve(
        edit(story, editor, summary=[mended, *story.newest.content["summary"][1:]]), editor
    )
    assert as_json(story)["corrections"][1:] == []


def test_what_an_editor_took_out_doesnt_come_back_with_an_update(fire, editor):
    story = edit(fire, editor, figures=fire.newest.content["figures"][:1], timeline=[])
    story = approve(updated(story, report("새봄방송", 1, 2)), editor)
    assert credited(story) == {"가온일보": "2명", "새봄방송": "2명"}


def test_a_program_can_send_the_differing_figures_back_or_strike_them(fire, editor):
    api, url = api_as(editor), f"/api/v1/stories/{fire.pk}/"
    same = {"revision": 1, "disagreements": api.get(url).json()["disagreements"]}
    assert api.patch(url, same, format="json").json()["revision"] == 1
    struck = api.patch(url, {"revision": 1, "disagreements": []}, format="json").json()
    assert (struck["disagreements"], struck["tallies"]) == ([], [])


@pytest.mark.parametrize("frozen", [False, True], ids=["new", "as format 1 stored it"])
@pytest.mark.parametrize("change", [{"stage": "indictment"}, {"progress": "closed"}])
def test_the_summary_and_the_explainer_follow_the_state(editor, fire, change, frozen):
    told = [glossary.reported_stage("investigation"), glossary.meaning("investigation")]
    if frozen:
        summary, explainer = ([stories.line(text, "S1")] for text in told)
        fire = publish(stories.drafted(summary=summary, explainer=explainer), editor)
    assert all(text in page_text(fire) for text in told)
    grounds = {"text": "검찰의 발표를 확인했습니다.", "sources": ["S1"]}
    story = approve(edit(fire, editor, state=change | {"grounds": grounds}), editor)
    for shown in (page_text(story), str(as_json(story))):
        assert "수사 단계" not in shown
        assert told[1] not in shown
    assert (glossary.meaning("indictment") in page_text(story)) == ("stage" in change)


def test_the_stage_follows_the_reports_until_a_person_sets_it(fire, editor):
    story = updated(fire, report("새봄방송", 48, 3, "indictment"))
    assert story.content.state.stage == "indictment"
    assert aside(story, editor, "S3").content.state.stage == "investigation"

    story.refresh_from_db()
    grounds = {"text": "경찰이 수사를 이어 간다고 확인했습니다.", "sources": ["S1"]}
    story = updated(
        edit(story, editor, state={"grounds": grounds}), report("하늘신문", 50, 3, "indictment")
    )
    assert story.content.state.stage == "investigation"
    assert "법적 단계(기소) 확인 필요" in story.newest.reason


def test_a_figure_goes_with_its_only_source(editor):
    story = published(editor, *(report(o, 0, n) for o, n in zip(OUTLETS, (3, 2, 2), strict=False)))
    both = {"text": "사망자는 2명, 3명으로 보도됐습니다.", "sources": ["S1", "S2", "S3"]}
    story = edit(story, editor, summary=[*story.newest.content["summary"], both])
    story = approve(aside(story, editor, "S1"), editor)
    assert "3명" not in page_text(story, folded=True)
    assert credited(story) == {"누리경제": "2명", "새봄방송": "2명"}
    assert "새터동" in story.content.summary[0].text


def test_a_typed_title_must_lose_its_figure_before_that_figures_source_goes(fire, editor):
    with pytest.raises(BadInput, match="제목"):
        aside(edit(fire, editor, title="창고 화재로 3명 사망"), editor, "S2")


def test_an_addition_moves_the_date_and_is_called_an_update(fire, editor):
    story = updated(fire, report("새봄방송", 48, 3, "indictment"))
    assert "업데이트 공개" in browser_as(editor).get(story.get_desk_url()).text
    story = approve(story, editor)
    shown = as_json(story)
    assert shown["state"]["as_of"] == "2026-03-05" >= max(m["day"] for m in shown["timeline"])
    assert (shown["corrections"], shown["history"][-1]["is_update"]) == ([], True)
    page = Client().get(story.get_absolute_url()).text
    assert "업데이트" in page
    assert 'class="correct' not in page


@pytest.mark.parametrize(
    "parts",
    [{"title": "가온시 창고 화재"}, {"parties": []}, {"masked": ["한빛물류"]}],
    ids=str,
)
def test_an_update_that_takes_something_back_is_a_correction(fire, editor, parts):
    story = approve(edit(updated(fire, report("새봄방송", 1, 3)), editor, **parts), editor)
    assert len(as_json(story)["corrections"]) == 1


def test_a_past_entry_of_the_log_never_changes(fire, editor):
    before = as_json(fire, "changes/")["changes"]
    grounds = {"text": "가온경찰서가 수사를 시작했습니다.", "sources": ["S1"]}
    story = approve(edit(fire, editor, state={"grounds": grounds}), editor)
    newest, *past = as_json(story, "changes/")["changes"]
    assert past == before
    assert (newest["kind"], newest["grounds"]) == ("grounds", grounds["text"])
    assert newest["date"] > before[0]["date"]


def test_the_timeline_gives_a_recalled_day_its_own_year_or_leaves_it_out(editor):
    recall = (
        "한빛물류 창고는 2024년 7월 3일 가온시 새터동에 문을 열었다. "
        "한빛물류 창고는 9월 24일 가온시의 첫 화재 점검을 받았다. "
    )
    fields = report("가온일보", 0, 2)
    story = published(
        editor, fields | {"body": fields["body"].replace("가온일보 취", f"{recall}가온일보 취")}
    )
    assert [m.day for m in story.content.timeline] == [date(2024, 7, 3), date(2026, 3, 2)]


def saying(fields, words):
    """The report with other words for its toll, and none in its headline."""
    body = re.sub(r"노동자 \d+명이 숨졌다|건물이 탔다", words, fields["body"])
    return fields | {"title": "가온시 물류창고 화재", "body": body}


@pytest.mark.parametrize(
    ("first", "later", "shown"),
    [
        ("1명이 숨졌다", "2명이 숨졌다", {"2명"}),  # beside 지난 2일
        ("30여 명이 다쳤다", "58명이 다쳤다", {"58명"}),
        ("100명이 다쳤다", "149명이 다쳤다", {"149명"}),
        ("2명이 숨지고 3명이 실종됐다", "5명이 숨졌다", {"5명"}),
    ],
)
def test_nothing_is_left_of_an_overtaken_figure(editor, first, later, shown):
    story = published(editor, *(saying(report(o, 0, 0), first) for o in list(OUTLETS)[:3]))
    story = approve(updated(story, saying(report("가온일보", 24, 0), later)), editor)
    assert set(re.findall(r"\d+여? ?명", page_text(story))) == shown


def test_an_article_that_changes_one_figure_doesnt_renew_its_others(editor):
    def first(damage):
        return saying(report("가온일보", 0, 0), f"2명이 숨지고 {damage}억 원의 재산 피해가 났다")

    story = published(editor, first(12), report("가온일보", 24, 5), report("누리경제", 25, 5))
    stories.stored(first(15))
    assert credited(approve(updated(story), editor)) == {"가온일보": "5명", "누리경제": "5명"}


def test_an_outlets_two_figures_of_one_day_go_by_the_way_that_tolls_move(editor):
    untimed = report("가온일보", 1, 5, date="2026-03-03")
    assert credited(published(editor, untimed, report("가온일보", 0, 2))) == {"가온일보": "5명"}


def test_a_renamed_outlet_is_still_one_outlet(editor):
    story = published(editor, report("가온일보", 0, 5), report("가온일보", 1, 5))
    outlet = Outlet.objects.get(name="가온일보")
    with change(actor=editor, reason="제호 변경"):
        outlet.name = "새가온일보"
        outlet.save()
    story = approve(updated(story, report("가온일보", 24, 3) | {"outlet": "새가온일보"}), editor)
    assert set(re.findall(r"\d+명", page_text(story))) == {"3명"}


def test_a_rewritten_source_takes_its_marks_and_credit_off_what_people_typed(fire, editor):
    cause = {"text": "“재와 연기가 남아 있었다”고 합니다.", "sources": ["S1"]}
    state = {"cause": cause, "grounds": {"text": "현장 보도를 확인했습니다.", "sources": ["S2"]}}
    story = edit(fire, editor, state=state, title="“가온일보 취재진이” 본 화재")
    rewritten = report("가온일보", 0, 5)
    stories.stored(
        rewritten | {"body": rewritten["body"].partition("가온일보 취")[0] + "끝. " * 80}
    )
    content = updated(story).content
    assert content.title == "가온일보 취재진이 본 화재"
    assert content.state.cause == stories.line("재와 연기가 남아 있었다고 합니다.")


def test_an_update_adds_no_quotation_beyond_the_limit(editor, monkeypatch):
    story = publish(stories.drafted(), editor)
    monkeypatch.setattr("reports.stories.verification.MAX_QUOTED", 110)
    figures = updated(story, stories.LATER).content.figures
    assert {figure.quote.source for figure in figures} == {"S2", "S3", "S4", "S5"}


def test_a_name_that_a_correction_drops_leaves_the_log(fire, editor):
    for text in ("숨진 윤새봄의 유족이 고소장을 냈습니다.", "유족이 고소장을 냈습니다."):
        fire = approve(
            edit(fire, editor, state={"grounds": {"text": text, "sources": ["S1"]}}), editor
        )
    assert "숨진 [가림]의 유족이 고소장을 냈습니다. 이후 수정됨" in page_text(fire, folded=True)


def test_grounds_that_format_1_let_editors_replace_dont_come_back(fire, editor):
    grounds = {"text": "가온경찰서가 수사를 시작했습니다.", "sources": ["S1"]}
    story = approve(edit(fire, editor, state={"grounds": grounds}), editor)
    (first, old), (second, new) = publications(story)
    as_stored = [(first, old), (second, new.model_copy(update={"corrects": None}))]
    told = [each.grounds for each in own_changes(as_stored, Masks()) if each.state]
    assert told == [WITHHELD, grounds["text"]]


class Newsroom:
    """Changes a story at random, and knows what each of its articles says."""

    def __init__(self, seed, editor):
        self.random, self.editor, self.hours, self.said = random.Random(seed), editor, 0, {}
        self.story = published(editor, self.article(), self.article())

    def article(self):
        self.hours += self.random.choice([1, 2, 30]) + (self.hours % 24 == 14)  # never midnight
        self.hours += self.hours % 24 == 15
        dead = self.random.choice([0, 1, 2, 3, 4, 5, 6, 7])
        step = self.random.choice([*STEPS, "investigation", "investigation"])
        fields = report(self.random.choice(list(OUTLETS)), self.hours, dead, step)
        self.said[fields["url"]] = fields | {"hours": self.hours, "dead": dead, "step": step}
        return fields

    def change(self):
        story, sources = self.story, self.story.content.sources
        what = self.random.choice(["update", "update", "aside", "state"])
        if what == "aside" and len(sources) > 1:
            story = aside(story, self.editor, self.random.choice(sources).id)
        elif what == "state":
            source = self.random.choice(sources)
            state = {
                "stage": self.said[source.url]["step"],
                "progress": self.random.choice(["developing", "developing", "closed"]),
                "grounds": {
                    "text": f"확인 기록 {story.newest.number}번입니다.",
                    "sources": [source.id],
                },
            }
            story = edit(story, self.editor, state=state)
        else:
            story = updated(story, self.article())
        self.story = approve(story, self.editor)


@pytest.mark.parametrize("seed", range(8))
def test_no_change_leaves_a_figure_a_stage_or_a_credit_without_support(editor, seed):
    newsroom, log = Newsroom(seed, editor), []
    for _step in range(10):
        newsroom.change()
        story = newsroom.story
        shown, text = as_json(story), page_text(story)
        said = {source["id"]: newsroom.said[source["url"]] for source in shown["sources"]}
        in_order = sorted(said.values(), key=lambda each: each["hours"])
        latest = {each["outlet"]: f"{each['dead']}명" for each in in_order if each["dead"]}

        for outlet, value in (credited(story) | credited(story, "earlier")).items():
            assert latest[outlet] == value
        assert set(re.findall(r"\d+명", text)) <= set(credited(story).values() or latest.values())
        assert {name for name in OUTLETS if name in text} <= {
            each["outlet"] for each in said.values()
        }
        for line in (*shown["summary"], *(moment["line"] for moment in shown["timeline"])):
            [source] = line["sources"]
            assert line["text"][1:-1] in said[source]["body"]
            for value in re.findall(r"\d+명", line["text"]):
                assert latest[said[source]["outlet"]] == value

        state = shown["state"]
        if stage := state["stage"]:
            assert stage in {said[source]["step"] for source in state["grounds"]["sources"]}
        for other in STAGES.keys() - {stage if state["progress"] == "developing" else None}:
            assert glossary.reported_stage(other) not in text
            assert glossary.meaning(other) not in text
        assert state["as_of"] >= max(each["date"][:10] for each in in_order)

        entries = as_json(story, "changes/")["changes"]
        assert entries[len(entries) - len(log) :] == log
        log = entries
