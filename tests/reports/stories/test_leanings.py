import html
import re
from datetime import date

import pytest

from crcheck.errors import NotAllowed
from crcheck.history.changes import System, change
from reports.articles.incoming import Incoming
from reports.articles.models import Outlet
from reports.articles.services import correct_article
from reports.stories.models.leanings import Leaning
from tests.support import stories
from tests.support.newsroom import audit, browser_as, publish

GROUNDS = "2025년 사설 120건을 두 편집자가 읽었습니다."
DESK = "/admin/stories/leaning/"


@pytest.fixture
def outlet(db):
    stories.stored(stories.GAON)
    return Outlet.objects.get(name="가온일보")


def classify(user, outlet, **changes):
    fields = {"position": "centre_conservative", "grounds": GROUNDS, "as_of": "2026-01-05"}
    return browser_as(user).post(f"{DESK}add/", {"outlet": outlet.pk} | fields | changes)


def test_an_outlet_is_unclassified_until_an_editor_places_it(client, editor, outlet, starter):
    publish(audit(stories.GAON), editor)
    urls = [publish(stories.drafted(), editor).get_absolute_url(), f"/outlets/{outlet.pk}/"]
    assert [client.get(url).text.count(">Unclassified<") for url in urls] == [0, 1]
    assert "every one is unclassified" in client.get(urls[0]).text

    assert classify(editor, outlet).status_code == 302
    pages = [client.get(url).text for url in urls]
    assert [page.count(">Unclassified<") for page in pages] == [3, 0]
    for page in pages:
        for words in ("Leans conservative", GROUNDS, "Jan. 5, 2026", "no judgement of whether"):
            assert words in page
        assert '<i></i><i></i><i></i><i class="here"></i><i></i>' in page
        appeal = html.unescape(re.search(r'href="([^"]+)">Appeal this', page)[1])
        form = client.get(appeal).context["form"]
        assert (form.questionnaire.kind, form["outlet"].value()) == ("appeal", "가온일보")


def test_a_story_follows_the_outlet_that_it_names_after_its_article_has_moved(
    client, editor, outlet
):
    url = publish(stories.drafted(), editor).get_absolute_url()
    moved = Incoming.from_fields({**stories.GAON, "outlet": "가온신문", "url": ""})
    correct_article(
        version=stories.stored(stories.GAON), incoming=moved, actor=editor, reason="오기"
    )
    classify(editor, outlet)
    assert GROUNDS in client.get(url).text


def test_a_leaning_is_in_the_change_log_with_who_set_it(editor, outlet):
    classify(editor, outlet, change_reason="편집회의 결정")
    assert Leaning.history.get().history_user == editor
    assert "편집회의 결정" in browser_as(editor).get("/admin/history/changeentry/").text


@pytest.mark.parametrize("bad", [{"grounds": " "}, {"as_of": ""}, {"as_of": "2999-01-01"}])
def test_a_leaning_needs_grounds_and_a_past_date(editor, outlet, bad):
    assert list(classify(editor, outlet, **bad).context["adminform"].form.errors) == list(bad)


def test_only_an_editor_classifies(contributor, curator, outlet):
    assert [classify(user, outlet).status_code for user in (contributor, curator)] == [403, 403]
    leaning = Leaning(outlet=outlet, position="centre", grounds=GROUNDS, as_of=date(2026, 1, 5))
    with pytest.raises(NotAllowed), change(actor=System("test"), reason="자동 분류"):
        leaning.save()
