"""What the shipped checklist and catalogue must hold, whoever edits them."""

import json
import re
from collections import Counter
from itertools import groupby
from statistics import mean

import pytest

from crcheck.korean.article import parse_article
from criteria.library import load_library
from criteria.models import Category, Criterion, ProvisionLink
from criteria.screening import screen
from ethics.models import Code, Provision
from ethics.parsing import parse_codes
from ethics.parsing.names import FETCHED_CODES, KNOWN_CODES, bare, known_code
from tests.ethics.codes import published_texts

PRACTICE = "newspaper_ethics_practice"
CRITERIA_IN_CATEGORY = {1: 5, 2: 3, 3: 5, 4: 2, 5: 6, 6: 3, 7: 6, 8: 2}


@pytest.fixture
def library(starter):
    return load_library()


@pytest.fixture
def questions(library):
    return list(library.questions.values())


def own_links(question):
    return [link for link in question.links if link.specific]


def test_the_categories_and_criteria_have_their_fixed_ids_and_every_text(starter):
    assert [c.key for c in Category.objects.all()] == [f"1-{n}" for n in CRITERIA_IN_CATEGORY]
    criteria = Criterion.objects.select_related("category")
    assert [(c.category.key, c.key) for c in criteria] == [
        (f"1-{n}", f"1-{n}-{m}")
        for n, count in CRITERIA_IN_CATEGORY.items()
        for m in range(1, count + 1)
    ]
    for field in ("name", "name_en", "why_it_matters", "advice", "classroom_question"):
        assert len({getattr(c, field) for c in criteria} - {""}) == 32, field


def test_there_are_at_least_119_distinct_questions_with_exclusions(questions):
    assert len(questions) >= 119
    assert len({q.text for q in questions}) == len({q.label for q in questions}) == len(questions)
    assert [q.id for q in questions if not q.exclusions] == []
    assert [q.id for q in questions if not re.fullmatch(f"{q.criterion.id}-[a-z]", q.id)] == []


def test_no_question_ends_in_a_negative_whose_yes_could_mean_either(questions):
    assert [q.id for q in questions if not q.text.endswith("니까?")] == []
    assert [q.id for q in questions if re.search(r"(않|없|못)\S*니까\?$", q.text)] == []


def test_the_weights_of_each_criterion_add_up_to_one(library, questions):
    groups = groupby(questions, lambda q: q.criterion.id)
    totals = {key: sum(q.weight for q in group) for key, group in groups}
    assert totals == pytest.approx({c.key: 1 for c in Criterion.objects.all()})
    first = [library.questions[f"1-1-1-{letter}"].weight for letter in "abc"]
    assert [weight / sum(first) for weight in first] == pytest.approx([0.35, 0.40, 0.25])


def test_what_is_sent_with_every_article_stays_short(questions):
    assert mean(len(q.text) for q in questions) <= 52
    assert mean(len(q.exclusions) for q in questions) <= 48
    assert mean(len(c.definition) for c in {q.criterion for q in questions}) <= 62


def test_every_question_has_up_to_five_provisions_of_its_own_for_either_genre(questions):
    for question in questions:
        genres = [link.genre for link in own_links(question)]
        assert 1 <= len(genres) <= 5, question.id
        assert None in genres or set(genres) == {"news", "opinion"}, question.id


def test_every_criterion_links_three_to_ten_provisions(starter):
    links = ProvisionLink.objects.filter(question=None)
    counts = Counter(links.values_list("criterion__key", flat=True))
    assert len(counts) == 32
    assert {key: n for key, n in counts.items() if not 3 <= n <= 10} == {}


def test_rules_for_news_are_never_cited_against_opinion(questions):
    news_only = {f"{PRACTICE}_3_1", f"{PRACTICE}_3_3"}
    for question in questions:
        news, opinion = (
            {link.provision.id for link in question.links_for(genre)}
            for genre in ("news", "opinion")
        )
        assert not opinion & news_only, question.id
        assert f"{PRACTICE}_9" not in news, question.id
        assert f"{PRACTICE}_9" in opinion or not news & news_only, question.id


def test_the_honour_of_the_dead_is_cited_only_by_the_question_about_them(questions):
    dead = f"{PRACTICE}_11_2"
    citing = [q.id for q in questions if any(link.provision.id == dead for link in q.links)]
    assert citing == ["1-5-3-c"]


@pytest.mark.parametrize(
    ("question", "provisions"),
    [
        ("1-1-1-b", ["3_3"]),
        ("1-1-1-d", ["3_1", "3"]),
        ("1-1-2-c", ["8_1"]),
        ("1-2-3-b", ["8_1", "8_4"]),
        ("1-4-2-a", ["3_5", "10_7"]),
        ("1-4-2-b", ["3_5", "10_7"]),
        ("1-4-2-c", ["3_5", "10_7"]),
        ("1-5-2-d", ["7_3", "13_2"]),
        ("1-5-5-c", ["3_8"]),
        ("1-7-3-d", ["10_1", "11_1"]),
        ("1-7-4-a", ["3_6", "13_3"]),
        ("1-7-5-b", ["1_5", "1_4"]),
    ],
)
def test_a_fault_leads_with_the_clauses_that_the_commission_applies(library, question, provisions):
    links = library.questions[question].links_for("news")[: len(provisions)]
    assert [link.provision.id for link in links] == [f"{PRACTICE}_{n}" for n in provisions]


def test_a_question_links_a_clause_of_every_decision_on_its_criterion(questions, shared_data):
    def heading(text):  # Editions differ in numbers, and by a particle in headings.
        return bare(text).replace("의", "")

    linked = {
        (question.criterion.id, heading(link.provision.heading))
        for question in questions
        for link in own_links(question)
    }
    lines = (shared_data / "ethics/precedents.jsonl").read_text(encoding="utf-8").splitlines()
    decided = [
        {
            (decision["criterion"], heading(clause["heading"]))
            for clause in decision["clauses"]
            if clause["heading"] and known_code(clause.get("code", "신문윤리실천요강"))
        }
        for decision in map(json.loads, lines)
        if decision["evidence"] == "decision"  # press coverage often names only the article
    ]
    missed = [applied for applied in decided if applied and not applied & linked]
    assert sum(map(bool, decided)) > 20
    assert missed == []


def test_no_question_leads_with_a_code_that_binds_internet_newspapers_alone(questions):
    for question in questions:
        for genre in ("news", "opinion"):
            first = question.links_for(genre)[0].provision
            assert known_code(first.code) in FETCHED_CODES, question.id


def test_the_catalogue_is_the_linked_provisions_of_all_16_codes(starter):
    assert not Provision.objects.filter(links=None).exists()
    assert (
        Code.objects.exclude(issuer="").exclude(provisions=None).count() == len(KNOWN_CODES) == 16
    )


def test_the_catalogue_places_each_provision_as_the_importer_does(starter, shared_data):
    published = {
        f"{known_code(code.title)}_{p.suffix}": (p.article, p.clause, p.heading)
        for text in published_texts(shared_data)
        for code in parse_codes(text)
        for p in code.provisions
    }
    for row in Provision.objects.all():
        assert published.get(row.key) == (row.article, row.clause, row.heading), row.key


@pytest.mark.parametrize(
    ("question", "faulty", "sound"),
    [
        ("1-1-4-c", "요금을 올리려는 속셈이다.", "그는 “요금을 올리려는 속셈이다.”라고 했다."),
        ("1-1-5-c", "가 후보가 오차범위 안에서 앞섰다.", "가 후보가 오차범위 밖에서 앞섰다."),
        ("1-4-2-b", "분양 문의는 본보기집에서 받는다.", "환불과 구매 문의는 본사에서 받는다."),
        ("1-5-2-a", "그는 가람아파트 101동 1203호에 산다.", "그는 가람아파트에 산다."),
        ("1-5-5-b", "그는 목을 맨 채 발견됐다.", "군은 축제 유치에 목을 매고 있다."),
        ("1-5-5-c", "유서에는 빚 이야기가 적혀 있었다.", "유서 깊은 절이 문을 열었다."),
        ("1-7-1-a", "군수는 몰랐다고 둘러댔다.", "군수는 몰랐다고 말했다."),
        ("1-7-5-b", "절름발이 행정이 이어졌다.", "절름발이 행정은 장애인을 비하하는 말이다."),
    ],
)
def test_a_red_flag_marks_the_fault_but_not_its_look_alike(library, question, faulty, sound):
    def marked(body):
        hits = screen(parse_article("가상 기사", body), library.flags).hits
        return question in {hit.flag.question for hit in hits}

    assert marked(faulty)
    assert not marked(sound)
