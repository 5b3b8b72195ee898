import pytest

from crcheck.korean.alphabet import index_order, initial
from crcheck.korean.terms import fold, holds, query_words, stretches, text_terms
from tests.support import articles
from tests.support.searches import CASES


def finds(query, text):
    """By the patterns, with which the terms must agree."""
    words, terms = query_words(query), text_terms(fold(text))
    for word in words:
        has_terms = all(terms.intersection(group) for group in word.terms)
        is_there = holds(fold(text), [word])
        assert has_terms == is_there or (has_terms and not word.is_settled_by_terms)
        assert is_there or word.stretch not in stretches(fold(text))
    return holds(fold(text), words)


@pytest.mark.parametrize(("query", "text", "found"), CASES)
def test_letters_in_a_row_decide_a_match(query, text, found):
    assert finds(query, text) == found


def test_any_word_copied_from_a_text_finds_it():
    odd = f"상한 {'가나다라' * 30} {'9' * 50}번 {'z' * 50}형 https://a.example/1?b=2 ㈜가람 3·1절"
    text = f"{articles.SEVERAL['body']} {articles.NO_REPLY['body']} {odd}"
    assert [word for word in text.split() if not finds(word, text)] == []


def test_an_index_files_names_under_their_first_letter():
    names = ["가람", "까치", "한빛", "news", "1번지", "東亞"]
    assert list(map(initial, names)) == ["ㄱ", "ㄱ", "ㅎ", "A–Z", "#", "#"]
    assert sorted(names[3:] + names[:3], key=index_order) == names
