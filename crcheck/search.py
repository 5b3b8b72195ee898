"""Word search for tables that have no index, by the rules of `crcheck.korean.terms`."""

from collections.abc import Sequence

from django.db.models import Q

from crcheck.korean.terms import MAX_QUERY, MAX_WORDS, fold, is_syllable, query_words, typed_words


def having_words(query: str, fields: Sequence[str]) -> Q:
    """Rows in which every word of the query stands in one of the fields.

    A word also counts as typed inside a longer one, for parts of ids, names and addresses.
    Patterns are slow, so the words of an overlong query count only as typed.
    """
    condition = Q()
    patterns_left = MAX_WORDS if len(query) <= MAX_QUERY else 0
    for typed in dict.fromkeys(typed_words(query)):
        found = _anywhere(fields, icontains=typed.strip("\"'“”‘’") or typed)
        words = query_words(typed) if patterns_left and any(map(is_syllable, fold(typed))) else []
        if len(words) <= patterns_left:
            patterns_left -= len(words)
            found |= Q(*(_matching(fields, word.pattern) for word in words))
        if is_syllable(typed[0]):  # Most rows are then read once, and not for each way to match.
            condition &= _anywhere(fields, contains=typed[0])
        condition &= found
    return condition


def _matching(fields: Sequence[str], pattern: str) -> Q:
    # Looking for its first letter is much cheaper than running a pattern on every field.
    first = {"contains": pattern[0]} if is_syllable(pattern[0]) else {}
    return _anywhere(fields, **first, iregex=pattern)


def _anywhere(fields: Sequence[str], **lookups: str) -> Q:
    in_each = (Q(*((f"{f}__{name}", value) for name, value in lookups.items())) for f in fields)
    return Q(*in_each, _connector=Q.OR)
