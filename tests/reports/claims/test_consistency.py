"""Whatever the evidence and the verdict, all that readers get of a check says one thing."""

import json
import re
from itertools import product

import pytest
from django.utils import timezone, translation
from django.utils.html import strip_tags

from crcheck.errors import BadInput, NotAllowed
from reports.claims import editing, labels, limits, verdicts
from reports.claims.content import Ruling, Sentence
from reports.claims.planning.services import replan
from reports.claims.public.message import as_message
from reports.claims.public.page import CheckedClaim, CheckPage
from reports.claims.weighing.weigh import weigh
from reports.claims.writeup import write_up
from reports.review import workflow
from tests.reports.claims.test_desk import save
from tests.reports.claims.test_public_checks import correct, markup, showing, surfaces
from tests.support import claims
from tests.support.newsroom import api_as, browser_as

EVIDENCE = [
    *("", "A0", "C+ C+", "B+", "A+ B+", "B-", "A+ A-", "A+ A+ A-", "A+ A+ B+ B- B-", "A- A- B- B+"),
    *("A+ A+ A+ B+ B+", "A+ A+ A+ B+ B+ B-", "A- A- A- B- B-", "A- A- A- B- B- B+", "B+ B+ B-"),
]
FOR = {"confirmed", "mostly_true", "supported"}
OPEN = {"disputed", "unverified", "insufficient", "forecast", "prediction"}
EXPLAINED = "편집자가 판정 이유에 적은 사정을"
WHY = "근거 자료가 고쳐져 판정을 거둡니다."


def names_in(text):
    """Every name of a verdict or of an outcome that the text holds."""
    names = {str(name) for name in (*labels.VERDICTS.values(), *labels.OUTCOMES.values())}
    return set(re.findall(f"({'|'.join(sorted(names, key=len, reverse=True))})", text))


def test_every_allowed_verdict_reads_as_one_with_any_evidence(db, in_korean):
    seen = set()
    for voices, kind, effort in product(EVIDENCE, ("fact", "causal"), ("narrow", "standard")):
        content = claims.content(voices, claims=claims.pack(type=kind), effort=effort)
        indirect = tuple(e.model_copy(update={"direct": False}) for e in content.excerpts)
        content = content.model_copy(update={"excerpts": indirect})
        weighing = weigh(content, "C1")
        for verdict in (*weighing.allowed, None):
            ruling = Ruling(claim="C1", verdict=verdict, note=WHY, editor="", at=timezone.now())
            ruled = content.model_copy(update={"rulings": (ruling,)})
            written = dict(write_up(ruled, content.pack.claims[0]))
            claim = CheckedClaim(**written, number=1, speaker="", history=())
            about = {"engine": "rules", "effort": effort, "as_of": None, "article": None}
            text = as_message(CheckPage(title="요금", claims=(claim,), limits=(), **about))
            case = f"{voices}, {effort}, {verdict}:\n{text}"
            seen.add((verdict, weighing.outcome))

            only = labels.VERDICTS[verdict] if verdict else labels.OUTCOMES[weighing.outcome]
            assert names_in(text) == {str(only)}, case
            if verdict is None:
                assert "판정 철회" in text, case
                assert "판정:" not in text, case
                continue
            follows = verdict in (FOR if weighing.leading == "supports" else {"false"})
            if weighing.outcome in ("confirmed", "likely"):
                assert (EXPLAINED in text) != follows, case
            elif weighing.leading or verdict not in OPEN:
                assert claim.caveat, case
                assert claim.caveat in text, case
            if verdict == "disputed" and not ("+" in voices and "-" in voices):
                assert EXPLAINED in text, case
            if verdict not in OPEN:
                assert not re.search("확인 불가|결론을 낼 수 없", text), case
    assert {verdict for verdict, _outcome in seen} == {*labels.VERDICTS, None}
    assert {outcome for _verdict, outcome in seen} == set(labels.OUTCOMES)


@pytest.mark.parametrize("voices", ["A+ B+", "A+ A+ A-", claims.PASSING, "A- A- A- B- B- B+"])
def test_each_correction_leaves_one_verdict_on_every_surface(client, editor, in_korean, voices):
    check = claims.published_check(editor, voices, verdict="unverified")
    url = check.get_absolute_url()
    for verdict in (*weigh(check.content, "C1").allowed, None):
        if verdict:
            check = claims.ruled(check, editor, verdict)
        else:
            step = {"actor": editor, "revision": check.newest.number}
            check = verdicts.lift_verdict(check, claim="C1", note=WHY, **step)
        if check.is_waiting:
            check = correct(check, editor)
        pages = surfaces(client, check)
        del pages["/sitemap.xml"]
        with translation.override("ko"):
            label = labels.verdict_label(verdict)
            outcome = str(labels.OUTCOMES[weigh(check.content, "C1").outcome])
            for address, text in pages.items():
                # The history and the list's filter name other verdicts, and say so.
                text = re.sub(r'(?s)<ol class="history">.*?</ol>|<nav .*?</nav>', "", text)
                assert label in text, address
                assert names_in(text) <= {label if verdict else outcome}, (verdict, address)
        assert pages[url].count('"ClaimReview"') == (1 if verdict else 0)
        if verdict:
            assert markup(pages[url])["reviewRating"]["alternateName"] == label
        [claim] = json.loads(pages[f"{url}json/"])["claims"]
        for said in filter(None, [claim["caveat"], (claim["conclusion"] or {}).get("text")]):
            assert said in pages[f"{url}text/"]
            assert said in strip_tags(pages[url].partition('class="messenger"')[0])


def test_a_removed_source_takes_all_that_rested_on_it(client, editor):
    sentence = Sentence(claim="C1", text="첫 자료에 요금이 나온다.", sources=("S1",))
    check = claims.published_check(editor, sentences=(sentence,))
    gone = [sentence.text, "source1.example", "agree in supporting"]
    assert all(showing(words, surfaces(client, check)) for words in gone)
    check = editing.set_aside(check, actor=editor, revision=2, source="S1", reason="오보")
    pages = surfaces(client, correct(claims.ruled(check, editor, "mostly_true"), editor))
    assert [showing(words, pages) for words in gone] == [set()] * 3
    assert "sources 4" in pages[f"/checks/{check.pk}/text/"]


@pytest.mark.parametrize("place", ["title", "note", "sentence"])
def test_typed_words_cannot_keep_a_former_verdict(editor, place):
    typed = "요금 인상은 대체로 사실"
    sentence = Sentence(claim="C1", text=typed, sources=("S1",))
    check = claims.published_check(
        editor,
        verdict="mostly_true",
        note=typed if place == "note" else claims.NOTE,
        claims=claims.pack(title=typed if place == "title" else "요금"),
        sentences=(sentence,) if place == "sentence" else (),
    )
    check = claims.ruled(check, editor, "partly_true", check.content.rulings[0].note)
    with pytest.raises(BadInput, match=f"former verdict.*{typed}"):
        correct(check, editor)
    assert typed in browser_as(editor).get(check.get_desk_url()).context["advice"]

    check = replan(check, actor=editor, revision=3, pack=claims.pack(title="요금"))
    step = {"actor": editor, "revision": check.newest.number}
    check = editing.set_sentences(check, claim="C1", sentences=[], **step)
    check = claims.ruled(check, editor, "partly_true", "‘대체로 사실’로 보기에는 빈틈이 큽니다.")
    assert not correct(check, editor).is_waiting


def test_a_limit_goes_when_it_no_longer_holds():
    notices = (limits.ARCHIVE_ONLY, limits.NOT_DRAFTED, limits.UNREADABLE)
    content = claims.content(notices=notices)
    assert limits.limits_of(content) == notices
    on_the_web = content.searches[0].model_copy(update={"provider": "searxng"})
    later = {
        "searches": (*content.searches, on_the_web),
        "sentences": (Sentence(claim="C1", text="올랐다.", sources=("S1",)),),
    }
    assert limits.limits_of(content.model_copy(update=later)) == (limits.UNREADABLE,)


def test_a_published_verdict_is_lifted_by_an_editor_in_public(client, editor, contributor):
    check = claims.published_check(editor, claims=claims.pack("요금이 올랐다.", "노선이 줄었다."))
    url, desk = check.get_absolute_url(), browser_as(editor)
    assert markup(client.get(url).text)["claimReviewed"] == "요금이 올랐다."
    with pytest.raises(NotAllowed):
        verdicts.lift_verdict(check, actor=contributor, revision=3, claim="C1", note=WHY)
    assert desk.get(check.get_desk_url()).text.count('name="form" value="lift"') == 2
    assert save(desk, check, "lift", "C1", note=" ").status_code == 400
    assert save(desk, check, "lift", "C1", note=WHY).status_code == 302
    assert check.events.last().reason == "C1 판정 철회"
    assert not showing(WHY, surfaces(client, check))

    check = correct(check, editor, "첫 주장의 판정을 거두었습니다.")
    first, second = client.get(f"{url}json/").json()["claims"]
    assert (first["verdict"], first["lifted"], first["note"]) == (None, True, WHY)
    assert (first["cross_check"], second["cross_check"]) == ("Cross-check passed", "")
    assert [past["verdict"] for past in first["verdict_history"]] == ["confirmed", None]
    page = client.get(url).text
    assert (markup(page)["claimReviewed"], page.count('"ClaimReview"')) == ("노선이 줄었다.", 1)

    # The verdict that fell with its source can be lifted too, but not silently left out.
    step = {"actor": editor, "revision": check.newest.number}
    check = editing.set_aside(check, source="S1", reason="오보", **step)
    with pytest.raises(BadInput, match="needs a verdict"):
        correct(check, editor)
    for claim in ("C1", "C2"):
        body = {"revision": check.newest.number, "claim": claim, "note": WHY}
        lifted = api_as(editor).post(f"/api/v1{url}lift-verdict/", body, format="json")
        assert lifted.status_code == 200
        check.refresh_from_db()
    correct(check, editor)
    assert markup(client.get(url).text)["@type"] == "Article"
    assert client.get("/api/v1/checks/?verdict=confirmed").json()["count"] == 0


def test_an_unpublished_verdict_is_cleared_and_another_is_needed(editor):
    check, desk = claims.ruled(claims.researched(), editor), browser_as(editor)
    with pytest.raises(BadInput, match="seen no verdict"):
        verdicts.lift_verdict(check, actor=editor, revision=2, claim="C1", note=WHY)
    assert 'name="form" value="clear"' in desk.get(check.get_desk_url()).text
    save(desk, check, "clear", "C1", reason="성급했음")
    assert (check.content.rulings, check.events.last().reason) == ((), "성급했음")
    assert "as its grounds changed" not in desk.get(check.get_desk_url()).text
    with pytest.raises(BadInput, match="needs a verdict"):
        workflow.approve(check, actor=editor, revision=3)
