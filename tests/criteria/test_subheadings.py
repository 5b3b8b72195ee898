"""Flags read subheadings. The article is fictional."""

import pytest

from tests.support.flags import run_flags, starter_flags


@pytest.mark.parametrize(
    ("line", "flag"),
    [
        ("더선에 따르면 상권 붕괴", "tabloid-source"),
        ("폐업 소문이 파다한 골목", "rumour-as-source"),
    ],
    ids=["regex", "phrase"],
)
def test_a_flag_finds_its_words_in_a_subheading(line, flag):
    body = f"{line}\n가람시장 골목의 점포 절반이 문을 닫았다."
    article, hits = run_flags("제목", body, starter_flags("1-1-2"))

    [subheading] = article.subheadings
    assert hits[flag].spans[0].end <= subheading.span.end
