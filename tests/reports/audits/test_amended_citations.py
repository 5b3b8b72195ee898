"""A published citation keeps its meaning, whatever later editions do to its number."""

import datetime
import json
from importlib import import_module
from unittest.mock import patch
from urllib.parse import urlencode

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from lxml import html

from crcheck.errors import BadInput
from crcheck.korean.article import Span
from criteria.models import ProvisionLink, RedFlag
from ethics.importing.library_json import as_json, export_library
from ethics.models import Provision
from reports.audits.editing import FindingEdit, edit_report
from reports.audits.outdated import outdated_citations, update_citations
from tests.ethics.codes import HEAT, RAIN, SNOW, STORM, TITLE, code_text, load, provision, versions
from tests.support.complaints import complain, letter, record
from tests.support.library import a_change, edit, make_library
from tests.support.newsroom import api_as, audit, browser_as, publish

REDRAWN = (STORM[0], STORM[1].replace("보여 준다", "그린다"))
FOG = ("안개", "시정 거리가 짧은 날에는 도로별 통제 구간부터 알린다.")


@pytest.fixture
def cite(editor):
    """Publishes a report on the rule that has this number now."""
    lib = make_library()
    load(code_text())
    with a_change():
        RedFlag.objects.get().delete()
        RedFlag.objects.create(
            key="f", question=lib.question, name="소문", pattern="소문", decisive=True
        )

    def cite(number):
        with a_change():
            ProvisionLink.objects.all().delete()
            ProvisionLink.objects.create(criterion=lib.criterion, provision=provision(number))
        body = f"{number} 마을에 비가 온다는 소문이 돌았다. 주민들은 우산을 챙겼다."
        return publish(audit({"title": f"가상 기사 {number}", "body": body}), editor)

    return cite


def amend(*editions):
    for year, clauses in enumerate(editions, 2025):
        load(code_text(*clauses, dated=f"{year}년 1월 2일 개정"), overwrite=True, retire=True)


def follow(client, report):
    page = html.fromstring(client.get(report.get_absolute_url()).text)
    [link] = page.xpath("//figure[@class='citation']//a/@href")
    return html.fromstring(client.get(link).text)


def today(client, report):
    """The number to which the citation's page leads on, having shown what was cited."""
    page = follow(client, report)
    assert page.xpath("string(//main//blockquote)") == report.content.findings[0].citations[0].text
    if not page.xpath("//*[@id='today']"):
        return "unchanged"
    onward = page.xpath("//*[@id='today']//figure//a/@href")
    assert ("no longer in force" in page.text_content()) == (not onward)
    return onward[0].rstrip("/")[-3:] if onward else "abolished"


def listed(client, number):
    asked = {"provision": provision(number).key}
    return [row["id"] for row in client.get("/api/v1/reports/", asked).json()["results"]]


def forget_rules():
    """Leave the rows as the release stored them, and upgrade them."""
    with connection.cursor() as cursor:
        for table in ("ethics_provision", "ethics_historicalprovision"):
            cursor.execute(f"UPDATE {table} SET rule = ''")
    apps = MigrationLoader(None).project_state(("ethics", "0002_rules")).apps
    import_module("ethics.migrations.0002_rules").trace_amendments(apps, None)


@pytest.mark.parametrize(
    ("editions", "storm", "heat"),
    [
        ([(RAIN, SNOW, STORM, HEAT)], "1_3", "1_4"),
        ([(RAIN, HEAT, REDRAWN)], "1_3", "1_2"),
        ([(RAIN, REDRAWN, HEAT)], "1_2", "unchanged"),
        ([(RAIN, HEAT)], "abolished", "1_2"),
        ([(RAIN, STORM)], "unchanged", "abolished"),
        ([(RAIN, SNOW, REDRAWN, HEAT), (REDRAWN, RAIN, FOG)], "1_1", "abolished"),
        ([(RAIN, HEAT), (RAIN, STORM, HEAT)], "unchanged", "unchanged"),
        ([(RAIN, HEAT), (RAIN, HEAT, FOG, REDRAWN)], "1_4", "1_2"),
    ],
    ids=["shift", "swap", "reword", "replace", "abolish", "chain", "undo", "return"],
)
def test_a_citation_leads_to_its_wording_and_on_to_its_rule(
    client, cite, editor, editions, storm, heat
):
    reports = {"1_2": cite("1_2"), "1_3": cite("1_3")}
    amend(*editions)
    for (number, report), fate in zip(reports.items(), (storm, heat), strict=True):
        assert today(client, report) == fate
        updates = [pair.current for pair in outdated_citations(report.content)]
        if fate == "abolished":
            assert updates == [None]
        elif fate == "unchanged":
            assert updates == []
            assert listed(client, number) == [report.pk]
        else:
            assert [update.provision for update in updates] == [provision(fate).key]
            assert listed(client, fate) == listed(api_as(editor), fate) == [report.pk]
    recorded = list(Provision.history.values_list("key", "rule"))
    forget_rules()
    assert list(Provision.history.values_list("key", "rule")) == recorded


def test_a_number_lists_only_the_reports_on_the_rule_that_has_it(client, cite):
    storm, heat = cite("1_2"), cite("1_3")
    amend((RAIN, HEAT))
    later = cite("1_2")
    assert listed(client, "1_2") == listed(client, "1_3") == [later.pk, heat.pk]
    page = client.get("/reports/", {"provision": provision("1_2").key}).text
    assert [r.get_absolute_url() in page for r in (storm, heat)] == [False, True]


def test_a_link_to_a_bare_number_tells_of_the_move(client, cite):
    amend((RAIN, HEAT))
    left, taken = (provision(number).key for number in ("1_3", "1_2"))
    page = client.get(f"/provisions/{left}/").text
    assert f'href="/provisions/{taken}/"' in page
    assert "no longer in force" not in page
    assert client.get(f"/api/v1/provisions/{left}/").json()["moved_to"] == taken
    page = html.fromstring(client.get(f"/provisions/{taken}/", {"cited": "unknown"}).text)
    assert "can't find the wording" in page.text_content()
    [link] = page.xpath("//*[@id='earlier']//a/@href")
    assert STORM[1] in client.get(f"/provisions/{taken}/{link}").text


def test_rules_that_staff_swap_by_hand_are_followed_by_their_words(client, cite):
    report = cite("1_2")
    edit(provision("1_2"), heading=HEAT[0], wording=HEAT[1])
    edit(provision("1_3"), heading=STORM[0], wording=STORM[1])
    assert today(client, report) == "1_3"
    assert (listed(client, "1_2"), listed(client, "1_3")) == ([], [report.pk])


def test_an_export_carries_a_move_to_another_installation(client, db):
    load(code_text(RAIN, HEAT, STORM))
    amend((RAIN, REDRAWN))
    text, before, code = as_json(export_library()), versions(), provision("2").code.key
    load(text, "library.json", overwrite=True)
    assert versions() == before
    assert json.loads(text)["codes"][f"{code}_1_3"]["moved_to"] == f"{code}_1_2"
    load(text.replace(code, "other").replace(TITLE, "다른 준칙"), "library.json")
    assert client.get("/api/v1/provisions/other_1_3/").json()["moved_to"] == "other_1_2"


def test_a_letter_gives_the_number_of_its_own_day(cite, editor):
    reports = cite("1_2"), cite("1_3")
    sent, unsent = (
        complain(editor, *reports, to=to) for to in ("press_commission", "internet_commission")
    )
    record(editor, reports[0], "filed", complaint=sent)
    with patch("django.utils.timezone.now", return_value=timezone.now() + datetime.timedelta(2)):
        amend((RAIN, HEAT))
        text = letter(editor, unsent)
        assert f"“{STORM[1]}”\n※ 비평 당시의 조항이며, 현행 규정에는 없습니다." in text
        assert f"조항 번호입니다. 현행 조항: {provision('1_2').label}" in text
        assert "비평 당시" not in letter(editor, sent)


def citing_both(report, editor):
    [finding] = report.content.findings
    spans = [Span(piece.field, piece.start, piece.end) for piece in finding.evidence]
    keys = [provision(number).key for number in ("1_2", "1_3")]
    both = FindingEdit(finding.question, finding.explanation, spans, keys)
    return edit_report(report=report, actor=editor, revision=1, reason="시험", findings=[both])


def take_up(editor, report):
    url, desk = report.get_desk_url(), browser_as(editor)
    [form] = html.fromstring(desk.get(url).text).xpath("//form[.//*[@name='accepted']]")
    typed = urlencode([*form.form_values(), ("action", "update_citations")])
    return desk.post(url, typed, "application/x-www-form-urlencoded", follow=True)


def test_taking_up_an_abolished_rule_claims_no_change_and_names_it(cite, editor):
    report, label = cite("1_2"), provision("1_2").label
    amend((RAIN, HEAT))
    page = take_up(editor, report).text
    assert f"still cites {label}" in page
    assert "now have today" not in page
    assert 'value="update_citations"' not in page


def test_taking_up_some_rules_names_the_one_that_is_left(cite, editor):
    report, label = citing_both(cite("1_2"), editor), provision("1_3").label
    amend((RAIN, REDRAWN))
    page = take_up(editor, report).text
    assert "grounds still in force now have" in page
    assert f"still cites {label}" in page
    assert "Nothing was changed" not in page


def test_no_revision_cites_two_rules_under_one_number(cite, editor):
    report, label = citing_both(cite("1_2"), editor), provision("1_2").label
    amend((RAIN, HEAT))
    with pytest.raises(BadInput, match="under the same number") as refusal:
        update_citations(report, actor=editor, revision=2)
    assert f"cites {label}" in str(refusal.value)
    assert report.revisions.count() == 2
