import json

from django.urls import reverse

from crcheck.jobs.models import Job
from reports.claims import editing
from reports.claims.desk.admin import FORMS
from reports.claims.models import Check
from tests.support import claims
from tests.support.newsroom import browser_as, user_with
from tests.support.research import opened


def save(client, check, name, subject="", revision=None, **typed):
    """Post a form as the screen drew it, with these changes."""
    seen = check.revisions.get(number=revision) if revision else check.newest
    content = type(check.content).model_validate(seen.content)
    drawn = {f.name: f.value() for f in FORMS[name](content, subject) if f.value()}
    hidden = {"form": name, "subject": subject, "revision": seen.number}
    response = client.post(check.get_desk_url("save"), drawn | hidden | typed)
    check.refresh_from_db()
    return response


def decide(client, check, action, **typed):
    data = {"action": action, "revision": check.newest.number, **typed}
    response = client.post(check.get_desk_url("decide"), data)
    check.refresh_from_db()
    return response


def test_a_check_opens_from_lines_or_a_pack_and_bad_json_is_kept(contributor):
    client, url = browser_as(contributor), reverse("admin:claims_check_add")
    refused = client.post(url, {"text": '{"claims": [끊긴 글', "effort": "narrow"})
    assert (refused.status_code, "끊긴 글" in refused.text) == (400, True)

    client.post(url, {"text": f"{claims.CLAIM}\r\n\r\n승객이 줄었다.", "effort": "narrow"})
    pack = claims.pack(title="묶음").to_json()
    client.post(url, {"text": json.dumps(pack), "effort": "broad"})
    lines, packed = (check.content for check in Check.objects.order_by("pk"))
    assert (len(lines.pack.claims), lines.effort) == (2, "narrow")
    assert (packed.pack.topic.title, packed.effort) == ("묶음", "broad")
    listed = client.get(reverse("admin:claims_check_changelist"), {"q": "승객"})
    assert listed.context["cl"].result_count == 1
    assert "묶음" in client.get(reverse("admin:index")).text


def test_the_plan_is_edited_in_boxes_and_its_gate_blocks_collection(editor):
    client, check = browser_as(editor), opened(editor)
    for name in ("claims", "plan", "effort"):
        assert save(client, check, name).status_code == 302
    assert check.newest.number == 1, "an untouched form changed something"

    item = check.content.plan.requirements[0].data_items[0].item_id
    refused = save(client, check, "plan", **{f"{item}-preferred_sources": "등급 없는 줄"})
    assert (refused.status_code, "등급 없는 줄" in refused.text) == (400, True)
    save(client, check, "plan", stop_conditions="")
    assert client.get(check.get_desk_url()).context["step"] == "planning"
    assert (save(client, check, "collection").status_code, Job.objects.count()) == (400, 0)

    save(client, check, "plan", stop_conditions="고시를 찾으면 멈춘다.")
    save(client, check, "claims", more="승객이 줄었다.", **{"type-C1": "policy"})
    first, second = check.content.pack.claims
    assert (first.type, second.id) == ("policy", "C2")
    save(client, check, "collection")
    assert client.get(check.get_desk_url()).context["running"]


def test_stale_stances_come_back_on_top_of_a_colleagues_work(editor, contributor):
    client, check = browser_as(contributor), claims.researched("A? B?")
    reading = editing.Reading("S1", "C1", "refutes")
    editing.set_stances(check=check, actor=editor, revision=1, readings=[reading])

    stale = save(client, check, "sources", revision=1, **{"stance-C1-S2": "supports"})
    form = stale.context["stances"]
    assert (stale.status_code, check.newest.number) == (409, 2)
    assert [form[f"stance-C1-S{n}"].value() for n in (1, 2)] == ["refutes", "supports"]
    assert stale.context["missed"]


def test_sources_and_sentences_are_edited_and_refusals_keep_the_words(editor, contributor):
    client, check = browser_as(contributor), claims.researched()
    page = client.get(check.get_desk_url("source"), {"id": "S1"})
    assert f"<mark>{claims.words(1)}</mark>" in page.text

    for name, subject, typed in [
        ("excerpt", "S1", {"claim": "C1", "words": "자료에 없는 말"}),
        ("sentences", "C1", {"sentences": "출처 없는 문장"}),
    ]:
        refused = save(client, check, name, subject, **typed)
        assert refused.status_code == 400
        assert f"{[*typed.values()][-1]}</textarea>" in refused.text
    refused = decide(client, check, "save", mask="없는 이름")
    assert (refused.status_code, 'name="mask" value="없는 이름"' in refused.text) == (400, True)
    ruled = save(client, check, "verdict", "C1", verdict="confirmed", note="기고자의 판정")
    assert (ruled.status_code, "기고자의 판정" in ruled.text, check.newest.number) == (403, True, 1)

    save(client, check, "sentences", "C1", sentences="요금이 올랐습니다. [S1, s2]")
    save(client, check, "classify", "S5", origins="S4")
    save(client, check, "aside", "S3", reason="다른 도시의 자료")
    assert check.content.sentences[0].sources == ("S1", "S2")
    assert check.content.sources[2].set_aside == "다른 도시의 자료"
    [claim] = browser_as(editor).get(check.get_desk_url()).context["claims"]
    assert sorted(len(voice.rows) for voice in claim["voices"]) == [1, 1, 1, 2]
    assert {verdict: why for verdict, _label, why in claim["verdict"].options()}["confirmed"]


def test_the_decision_panel_publishes_corrects_and_withdraws(editor, contributor, settings):
    client, check = browser_as(editor), claims.researched()
    assert decide(client, check, "approve").status_code == 400  # no verdict yet
    save(client, check, "verdict", "C1", verdict="confirmed", note=claims.NOTE)
    assert claims.NOTE in client.get(check.get_desk_url("preview")).text
    assert decide(browser_as(contributor), check, "approve").status_code == 403
    stale = decide(client, check, "reject", revision=1, reason="낡은 화면의 사유")
    assert (stale.status_code, "낡은 화면의 사유</textarea>" in stale.text) == (409, True)

    waiting = claims.researched("B+")
    assert decide(client, check, "approve_next").url == waiting.get_desk_url()
    assert check.is_public
    decide(client, waiting, "reject", reason="중복")
    late = decide(client, waiting, "save", mask="김가상")
    assert (waiting.status, late.status_code) == ("REJECTED", 409)
    assert "김가상" in late.text.partition('id="decision"')[2]

    settings.CRCHECK_SECOND_APPROVAL = True
    save(client, check, "verdict", "C1", verdict="mostly_true")
    assert decide(client, check, "approve").status_code == 400  # no note
    decide(client, check, "approve", note="판정을 고쳤습니다.")
    second = browser_as(user_with("editor", "second"))
    assert check.is_waiting
    assert "판정을 고쳤습니다.</textarea>" in second.get(check.get_desk_url()).text
    decide(second, check, "approve", note="판정을 고쳤습니다.")
    assert [event.reason for event in check.corrections] == ["판정을 고쳤습니다."]
    decide(client, check, "withdraw", reason="오류")
    assert check.status == "WITHDRAWN"


def test_the_shared_panel_masks_a_word_and_takes_it_off_the_list(contributor):
    client, check = browser_as(contributor), claims.researched()
    word = claims.CLAIM.split()[0]
    decide(client, check, "save", mask=word)
    assert check.content.masked == (word,)
    assert f'name="unmask" value="{word}">' in client.get(check.get_desk_url()).text
    refused = decide(client, check, "save", unmask=word, revision=1)
    assert f'name="unmask" value="{word}" checked>' in refused.text
    decide(client, check, "save", unmask=word)
    assert check.content.masked == ()
