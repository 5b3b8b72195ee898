"""Who an article's sources are. Every text is fictional."""

import pytest

from crcheck.korean.article import parse_article
from crcheck.korean.sources import read_sources

SAID = "“돈이 오갔다”고 말했다."


def kinds(body):
    return [source.kind for source in read_sources(parse_article("", body))]


@pytest.mark.parametrize(
    ("speaker", "kind"),
    [
        ("부대에서 전역한 예비역은", "unnamed"),
        ("60대 어민은", "unnamed"),
        ("변호사 ㄱ씨는", "unnamed"),
        ("김모(45)씨는", "unnamed"),
        ("김민호(가명) 씨는", "unnamed"),
        ("한 의원은", "unnamed"),
        ("승유나 활동가는", "named"),
        ("구매자 사공민씨는", "named"),
        ("입학처장은", "named"),
        ("직원 세 명은", "several"),
        ("복수의 관계자는", "several"),
        ("정보인권모임 빗장은", "body"),
    ],
)
def test_a_source_is_unnamed_when_no_name_is_given(speaker, kind):
    assert kinds(f"{speaker} {SAID}") == [kind]


@pytest.mark.parametrize(
    ("second", "count"),
    [
        ("그는", 1),
        ("이 인사는", 1),
        ("제보자는", 1),
        ("A씨는", 1),
        ("B씨는", 2),
        ("다른 직원도", 2),
    ],
)
def test_a_source_is_counted_once_however_it_is_referred_to(second, count):
    assert len(kinds(f"전직 직원 A씨는 {SAID} {second} {SAID}")) == count


def test_a_surname_is_not_taken_for_an_article():
    assert kinds(f"한가람 의원이 회의에 나왔다. 한 의원은 {SAID}") == ["named"]
