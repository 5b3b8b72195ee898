"""A question's texts for reports: their slots, their upkeep, and what the starter ships."""

import pytest
from django.core.exceptions import ValidationError

from crcheck.history.changes import System
from criteria.advice import FIELDS, SLOTS, fill_lines
from criteria.exchange.exporting import as_text, export_checklist
from criteria.exchange.importing import import_checklist
from criteria.exchange.rows import read_checklist
from criteria.library import load_library
from criteria.models import Question
from ethics.prose import check_prose
from tests.support.library import edit, make_library


@pytest.fixture
def question(db):
    make_library()
    return Question.objects.get()


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({"subject": "‘가온건설’"}, ["‘가온건설’이 답했다", "‘가온건설’을 만났다"]),
        ({"figure": "3명"}, ["당사자를 만났다", "수치가 다르다"]),
    ],
)
def test_lines_are_filled_in_or_passed_over(facts, expected):
    text = "{subject}가 답했다\n\n{subject|당사자}을 만났다\n{figure?}수치가 다르다"
    assert list(fill_lines(text, facts)) == expected


@pytest.mark.parametrize("text", ["{nobody}에게", "{subject에게", "‘충격’을 빼십시오."])
def test_a_text_that_no_report_could_use_is_refused(question, text):
    question.remedy = text
    with pytest.raises(ValidationError) as error:
        question.full_clean()
    assert list(error.value.error_dict) == ["remedy"]


def test_the_texts_travel_with_an_export(question):
    texts = {name: f"첫 줄 {number}\n둘째 줄" for number, name in enumerate(FIELDS)}
    edit(question, **texts)
    file = read_checklist(as_text(export_checklist()).encode(), name="기준.json")
    edit(question, **dict.fromkeys(FIELDS, ""))
    import_checklist(file=file, actor=System("test"), reason="시험", overwrite=True)
    assert load_library().questions[question.key].advice == texts


def test_every_starter_question_has_usable_texts_with_or_without_specifics(starter):
    known = dict.fromkeys(SLOTS, "‘낱말’")
    for question in load_library().questions.values():
        for name in FIELDS:
            bare = list(fill_lines(question.advice[name], {"where": "본문"}))
            assert bare, (question.id, name)
            lines = [*bare, *fill_lines(question.advice[name], known)]
            check_prose(" ".join(lines), sources=["낱말"], provisions=[])
            if name == "charge":
                assert all(len(line) <= 24 and line.endswith("다") for line in lines), question.id
