"""Formats, merging, refusals and the round trip."""

import csv
import io
import json
import unicodedata

import pytest

from crcheck.errors import BadInput, Conflict
from crcheck.history.changes import System
from criteria.models import ProvisionLink
from criteria.starter import load_starter as load_criteria
from ethics.citations import current_provision
from ethics.importing.changes import Cause, Kind
from ethics.importing.library_json import as_json, export_library
from ethics.importing.plan import plan_import
from ethics.importing.services import import_codes
from ethics.models import Code, Edition, Provision
from ethics.parsing.names import FETCHED_CODES
from ethics.signals import provisions_moved
from ethics.starter import load_starter
from tests.ethics.codes import (
    HEAT,
    LEAD,
    PREAMBLE,
    RAIN,
    SECOND,
    SNOW,
    STORM,
    TITLE,
    code_text,
    load,
    provision,
    read,
    versions,
)
from tests.support import documents
from tests.support.library import a_change, edit

pytestmark = pytest.mark.django_db
LINES = code_text().splitlines()
ROWS = [
    ["규범", "조", "항", "제목", "내용"],
    [TITLE, "전문", "", "", PREAMBLE],
    ["", 1, "", "예보", LEAD],
    ["", "", "①", *RAIN],
    ["", "", 2, *STORM],
    ["", "제1조", "3항", *HEAT],
    ["", "제2조", "", "정정", SECOND],
]


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def legacy(key, wording, **more):
    row = {"source": TITLE, "article": "제1조", "clause": "1항", "title": RAIN[0]}
    codes = {key: row | {"full_text": wording, "keywords": ["비"]} | more}
    return json.dumps({"codes": codes}, ensure_ascii=False, indent=1)


def stored():
    return list(Provision.objects.values_list("key", "article", "clause", "heading", "wording"))


def empty_the_library():
    with a_change():
        for model in (ProvisionLink, Provision, Edition, Code):
            for row in model.objects.all():
                row.delete()


FILES = {
    "cp949.txt": lambda: code_text().encode("cp949"),
    "utf16.txt": lambda: code_text().encode("utf-16"),
    "bom.txt": lambda: code_text().replace("\n", "\r\n").encode("utf-8-sig"),
    "nfd.md": lambda: unicodedata.normalize("NFD", f"# {code_text()}"),
    "a.html": lambda: "<html><body>" + "".join(f"<p>{line}</p>" for line in LINES),
    "a.docx": lambda: documents.docx(LINES),
    "a.pdf": lambda: documents.pdf(LINES),
    "a.hwp": lambda: documents.hwp(LINES),
    "a.hwpx": lambda: documents.hwpx(LINES),
    "a.xlsx": lambda: documents.xlsx([["가상 준칙 모음"], [], *ROWS]),
    "a.csv": lambda: as_csv([["code", "article", "clause", "heading", "text"], *ROWS[1:]]),
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_code_and_repeating_it_changes_nothing(name):
    load(FILES[name](), name)
    first, before = stored(), versions()
    load(FILES[name](), name)
    assert versions() == before
    empty_the_library()
    load(code_text())
    assert first == stored()
    assert len(first) == 6


def test_an_import_records_who_why_and_from_where():
    load(code_text(), issuer="가상기자협회", source="https://example.org/code", official=True)
    row = provision("1_1")
    record = row.history.get()
    assert (record.history_actor, record.history_change_reason) == ("test", "시험")
    assert (row.code.issuer, row.edition.label) == ("가상기자협회", "2024년 3월 1일 제정")
    assert (row.edition.source, row.edition.secondary) == ("https://example.org/code", False)
    assert len(row.edition.digest) == 64


def test_wording_fills_a_catalogue_entry_and_a_newer_starter_adds_only_gists(tmp_path):
    def ship(*entries):
        provisions = [
            {
                "id": f"weather_1_{n}",
                "article": "제1조",
                "clause": f"{n}항",
                "heading": h,
                "gist": g,
            }
            for n, h, g in entries
        ]
        code = {"id": "weather", "name": TITLE, "issuer": "협회", "provisions": provisions}
        code["edition"] = {"label": "초판", "date": "2024-03-01"}
        (tmp_path / "weather.yaml").write_text(json.dumps(code))
        load_starter(tmp_path)

    ship((2, STORM[0], "첫 요지"))
    load(code_text())
    assert (provision("1_2").gist, provision("1_2").edition.label) == ("첫 요지", "초판")
    assert current_provision("weather_1_2").verbatim
    imported = stored()

    ship((2, "다른 제목", "고친 요지"), (3, HEAT[0], "새 요지"))
    assert stored() == imported
    assert [provision(n).gist for n in ("1_2", "1_3")] == ["고친 요지", "새 요지"]
    assert Edition.objects.get().source == "code.txt"


def test_json_never_replaces_published_wording_unasked():
    load(code_text())
    abridged = legacy(provision("1_1").key, "비가 올 확률은 숫자로 밝힌다.")
    [row] = load(abridged, "a.json", retire=True).rows(Kind.CONFLICT)
    assert row.cause is Cause.UNVERIFIED
    assert provision("1_1").wording == RAIN[1]
    assert not Provision.objects.filter(retired=True).exists()


def test_json_that_agrees_adds_keywords_and_keeps_the_provenance():
    load(code_text())
    load(legacy(provision("1_1").key, RAIN[1], title="제멋대로"), "a.json")
    row = provision("1_1")
    assert (row.keywords, row.heading, row.edition.unverified) == ("비", RAIN[0], False)


def test_published_wording_replaces_that_of_unknown_origin_once_confirmed():
    plan = load(legacy("weather_1_1", "비가 올 확률은 숫자로 밝힌다."), "a.json")
    assert "origin unknown" in plan.warnings[0]
    assert [row.cause for row in load(code_text()).rows(Kind.CONFLICT)] == [Cause.VERIFIED]
    assert provision("1_1").edition.unverified
    load(code_text(), overwrite=True)
    assert (provision("1_1").wording, provision("1_1").edition.unverified) == (RAIN[1], False)


def test_a_row_whose_id_belies_its_number_ends_up_as_one_provision():
    load(as_csv([["규범", "조", "항", "내용", "요지"], [TITLE, 1, 1, "", "비 요지"]]), "a.csv")
    misfiled = legacy(f"{provision('1_1').code.key}_2", RAIN[1])
    assert provision("1_1").key in load(misfiled, "a.json").warnings[-1]
    assert Provision.objects.get().wording == RAIN[1]
    load(code_text(), overwrite=True)
    assert (provision("1_1").wording, provision("1_1").gist) == (RAIN[1], "비 요지")
    load(misfiled, "a.json", overwrite=True)
    assert provision("2").wording == SECOND


def test_a_table_may_give_each_level_a_column_and_merge_its_cells():
    rows = [
        ["규범", "조", "항", "호", "목", "내용"],
        [TITLE, 1, "②", "1.", "", RAIN[1]],
        ["", "", "", 2, "가", STORM[1]],
        ["", 2, "", 1, "", HEAT[1]],
    ]
    load(as_csv(rows), "a.csv")
    clauses = [provision(suffix).clause for suffix in ("1_2_1", "1_2_2_a", "2_1")]
    assert clauses == ["2항 1호", "2항 2호 가목", "1호"]


def test_a_retired_provision_returns_only_once_confirmed():
    load(code_text())
    edit(provision("2"), retired=True)
    assert [row.cause for row in load(code_text()).rows(Kind.CONFLICT)] == [Cause.RETIRED]
    assert provision("2").retired


def test_one_pasted_clause_takes_its_place_and_retires_nothing():
    load(code_text())
    load(f"제1조\n④ ({SNOW[0]}) {SNOW[1]}", code=TITLE, retire=True)
    headings = [row.heading for row in Provision.objects.filter(retired=False)]
    assert headings == ["", "예보", RAIN[0], STORM[0], HEAT[0], SNOW[0], "정정"]


@pytest.mark.parametrize("into_starter", [False, True])
def test_an_export_loses_nothing(request, into_starter):
    load(code_text(), issuer="가상기자협회")
    load(code_text(RAIN, SNOW, dated="2025년 1월 2일 개정"), overwrite=True, retire=True)
    edit(provision("2"), gist="요지", keywords="정정\n예보", order=5)
    with a_change():
        Edition.objects.create(code=provision("2").code, label="쓰지 않는 판")
        Code.objects.create(key="empty", name="빈 규범")
    if into_starter:
        load_starter()
        edit(Provision.objects.get(key="newspaper_ethics_practice_3"), gist="고침", retired=True)
        edit(Code.objects.get(key="newspaper_ethics_practice"), name="바꾼 이름", issuer="딴 곳")
        load("신문윤리실천요강\n제3조\n④ 시험용 조문이다.")
    exported = as_json(export_library())
    empty_the_library()
    for model in (Provision, Edition, Code):
        model.history.all().delete()
    if into_starter:
        load_starter()

    load(exported, "ethics_library.json")
    assert as_json(export_library()) == exported
    before = versions()
    load(exported, "ethics_library.json")
    assert versions() == before


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "제1조 제목이 없다.", "Line 1: The code has no title"),
        ("a.txt", "그냥 기사다.\n번호가 없다.", "No numbered provision"),
        ("a.txt", "가" * 1_000_001, "longer than 1,000,000"),
        ("a.txt", f"{code_text()}\n제4조 **{'긴' * 201}** 글이다.", "Line 10: Heading"),
        ("a.hwp", documents.hwp(LINES, encrypted=True), "encrypted"),
        ("a.docx", documents.docx(LINES)[:900], "damaged|archive"),
        ("a.csv", as_csv([*ROWS, ROWS[-1]]), r"Line 8: \w+ is listed twice"),
        ("a.csv", as_csv([*ROWS, ["", "", "", "", "조가 없다."]]), "Line 8: Give the article"),
        ("a.json", '{"codes": {\n"a": ', "line 2"),
        ("a.json", '{"categories": []}', 'no "codes"'),
        ("a.json", '{"codes": {"a": {},\n"a": {}}}', "Line 2: a is listed twice"),
        ("a.json", legacy("a_1", ["글"]), "Line 3: a_1.full_text"),
        ("a.json", legacy("a_1", None), "Line 3: a_1 has neither"),
        ("a.json", legacy("a 1", "글"), "Line 3: Public id"),
        ("a.json", legacy("a_1", "글\0"), "Line 3: The text holds a character"),
        ("a.json", legacy("a_1", "X").replace("X", r"\ud800"), "Line 3"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) and value.isascii() else "",
)
def test_a_bad_file_is_refused_by_name_with_nothing_changed(name, content, message):
    with pytest.raises(BadInput, match=f"^{name}: .*({message})"):
        load(content, name)
    assert versions() == [0, 0, 0]


def test_a_text_is_not_filed_under_another_code():
    load(code_text())
    with pytest.raises(BadInput, match="not the code that was named"):
        load(code_text(), code="재난보도준칙")


def test_a_stale_preview_is_refused():
    load(code_text())
    incoming = read(code_text(RAIN, STORM, HEAT, SNOW))
    state = plan_import(incoming).state
    edit(provision("2"), gist="그사이 고침")
    with pytest.raises(Conflict):
        import_codes(incoming=incoming, actor=System("test"), reason="시험", previewed=state)
    assert Provision.objects.count() == 6


def test_a_failure_midway_saves_nothing():
    def fail(**kwargs):
        raise RuntimeError

    load(code_text())
    before = versions()
    provisions_moved.connect(fail)
    try:
        with pytest.raises(RuntimeError):
            load(code_text(STORM, RAIN, HEAT), overwrite=True)
    finally:
        provisions_moved.disconnect(fail)
    assert versions() == before


@pytest.mark.parametrize("legacy_first", [False, True])
def test_the_compilation_fills_the_whole_catalogue(starter, shared_data, legacy_first):
    compilation = (shared_data / "ethics/press-codes.md").read_bytes()
    old = (shared_data / "legacy/ethics_library.json").read_bytes()
    links = set(ProvisionLink.objects.values_list("criterion", "question", "provision"))
    gists = dict(Provision.objects.values_list("key", "gist"))
    if legacy_first:
        load(old, "old.json")
    plan = load(compilation, "codes.md", overwrite=legacy_first)
    assert legacy_first or not plan.rows(Kind.CONFLICT)
    published = {row.key: row.wording for code in plan.codes for row in code.rows}

    assert load(old, "old.json").rows(Kind.CONFLICT)
    load_starter()
    load_criteria()
    assert Code.objects.count() == 16
    fetched = Provision.objects.filter(code__key__in=FETCHED_CODES)
    assert dict(fetched.values_list("key", "wording")) == published
    assert dict(Provision.objects.exclude(gist="").values_list("key", "gist")) == gists
    assert not Provision.objects.filter(edition__unverified=True).exists()
    assert set(ProvisionLink.objects.values_list("criterion", "question", "provision")) == links
    before = versions()
    load(compilation, "codes.md")
    assert versions() == before


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("internet-newspaper-code.txt", "internet_newspaper_ethics_code"),
        ("internet-newspaper-review-rules.txt", "internet_newspaper_review_rules"),
    ],
)
def test_an_internet_newspaper_code_fills_its_catalogue_entries(starter, shared_data, name, code):
    links = set(ProvisionLink.objects.values_list("pk", "provision__key"))
    provisions = Provision.objects.filter(code__key=code)
    gists = dict(provisions.values_list("key", "gist"))
    plan = load((shared_data / "ethics" / name).read_bytes(), name)
    assert [planned.incoming.key for planned in plan.codes] == [code]
    assert not plan.rows(Kind.CONFLICT)
    assert not provisions.filter(wording="").exists()
    assert dict(provisions.exclude(gist="").values_list("key", "gist")) == gists
    assert set(ProvisionLink.objects.values_list("pk", "provision__key")) == links
    assert Edition.objects.filter(code__key=code).count() == 1


def test_a_code_imported_before_the_catalogue_had_it_does_not_take_the_next_import():
    with a_change():
        earlier = Code.objects.create(key="code_1a2b3c", name="인터넷신문윤리강령")
    load_starter()
    load("인터넷신문윤리강령\n제8조(기사와 광고의 분리) 가상의 매체는 광고에 표시를 한다.")
    assert current_provision("internet_newspaper_ethics_code_8").text.startswith("가상의 매체는")
    assert not earlier.provisions.exists()
