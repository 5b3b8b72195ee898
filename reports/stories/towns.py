"""Telling an accident from a like one elsewhere, by the town that its reports name."""

import re
from collections import Counter
from collections.abc import Mapping

_TOWN = re.compile(r"(?<![가-힣])([가-힣]{2,3})[시군](?=[ 의에은는이,·])")


def towns(text: str) -> set[str]:
    """Without the 시 or 군, which headlines drop."""
    return set(_TOWN.findall(text))


def elsewhere(leads: Mapping[str, str]) -> list[str]:
    """The sources whose leads name a town, and not the one that most of them name."""
    named = Counter(town for lead in leads.values() for town in towns(lead))
    main = [town for town in named if 2 * sum(town in lead for lead in leads.values()) > len(leads)]
    return [
        source
        for source, lead in leads.items()
        if main and towns(lead) and not any(town in lead for town in main)
    ]
