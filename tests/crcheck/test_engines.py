"""Engines are named in one place, and a name that isn't there never means the rules."""

import re
import sys

import pytest

from crcheck import engines
from crcheck.errors import BadInput, Refusal
from reports.audits.drafting.engines import get_engine
from reports.audits.models import Report
from reports.cards.drafting.pipeline import compose
from reports.stories.drafting.engines import read_coverage, write_draft
from tests.support import articles
from tests.support.newsroom import audit
from tests.support.processes import ROOT, Crcheck

UNKNOWN = "learned.*rules, claude"


@pytest.mark.parametrize("name", engines.ENGINES)
def test_every_engine_can_audit(name):
    assert get_engine(name).name == name


@pytest.mark.parametrize("is_registered", [False, True])
def test_no_app_drafts_with_an_engine_that_it_lacks(published, monkeypatch, is_registered):
    if is_registered:
        learned = engines.Engine("learned", "learned engine", calls_claude=False)
        monkeypatch.setitem(engines.ENGINES, "learned", learned)
    with pytest.raises(Refusal, match=UNKNOWN):
        audit(articles.SEVERAL, engine="learned")
    assert Report.objects.count() == 1
    with pytest.raises(BadInput, match=UNKNOWN):
        compose(published, engine="learned")
    with pytest.raises(BadInput, match=UNKNOWN):
        write_draft(read_coverage({"S1": published.article}), engine="learned", job_id=None)


@pytest.mark.process
def test_an_unknown_engine_in_the_settings_stops_every_command(tmp_path):
    crcheck = Crcheck(tmp_path)
    crcheck.program = [sys.executable, ROOT / "manage.py"]
    crcheck.env["CRCHECK_ENGINE"] = "learned"
    done = crcheck("setup")
    assert done.returncode == 1
    assert re.search("CRCHECK_ENGINE is 'learned'.*rules, claude", done.stderr)
    assert "Traceback" not in done.stderr


def test_an_audit_by_the_rules_does_not_load_the_anthropic_sdk(crcheck):
    crcheck.program = [sys.executable, "-X", "importtime", ROOT / "manage.py"]
    done = crcheck("analyze", "-", "--json", input="가상 제목\n군은 이날 회의를 열었다.")
    imported = {line.split()[-1] for line in done.stderr.splitlines() if line}
    assert done.returncode == 0
    assert "crcheck.engines" in imported
    assert "anthropic" not in imported
