"""Lists what the card gates and the entity rules make of real articles. See docs/figures.md.

Usage: python -m benchmarks.card_gates FILE..., JSON Lines with `title` and `body`.
Each hit goes to standard error, to be read; the counts go to standard output.
"""

import json
import os
import re
import sys
from collections import Counter
from pathlib import Path

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "crcheck.settings")
django.setup()

from crcheck.korean.article import parse_article  # noqa: E402
from crcheck.korean.text import normalise  # noqa: E402
from reports.cards.content import Content, DeckType, Slide  # noqa: E402
from reports.cards.entities.classify import roles_by_rule  # noqa: E402
from reports.cards.gates.advice import find_advice  # noqa: E402
from reports.cards.gates.injection import find_order  # noqa: E402
from reports.cards.gates.reversals import find_reversal  # noqa: E402

DECK_SENTENCES = 8
OPPOSITES = [
    ("올랐", "내렸"),
    ("늘었", "줄었"),
    ("증가", "감소"),
    ("상승", "하락"),
    ("인정했", "부인했"),
    ("숨졌", "다쳤"),
]
TURNED = {one: other for pair in OPPOSITES for one, other in (pair, pair[::-1])}
TURNABLE = re.compile("|".join(TURNED))


def as_deck(title: str, sentences: list[str]) -> Content:
    """The headline as the cover, and each of the first sentences as a slide."""
    slides = [Slide(role="cover", heading=title, alt="", visual_hint="")]
    slides += [Slide(role="body", heading="", text=s, alt="", visual_hint="") for s in sentences]
    return Content(engine="rules", type=DeckType.STORY, slides=tuple(slides))


def main(paths: list[str]) -> None:
    counts: Counter[str] = Counter()

    def hit(kind: str, words: str) -> None:
        counts[kind] += 1
        sys.stderr.write(f"{kind}\t{words}\n")

    for line in (line for path in paths for line in Path(path).read_bytes().splitlines()):
        row = json.loads(line)
        title, body = normalise(row["title"] or ""), normalise(row["body"] or "")
        story = [sentence.text for sentence in parse_article(title, body).story]
        for text in filter(None, [title, *story]):
            counts["sentences"] += 1
            for kind, find in (("advice", find_advice), ("order", find_order)):
                if find(text):
                    hit(kind, text)
        if title and story:
            counts["decks"] += 1
            lead = story[:DECK_SENTENCES]
            for text in lead:
                # Against the others alone, it stands for a true sentence in new words.
                counts["true sentences"] += 1
                if found := find_reversal(text, [other for other in lead if other != text]):
                    hit("true, and refused", " ⇄ ".join(found))
                if TURNABLE.search(text):
                    counts["turned"] += 1
                    turned = TURNABLE.sub(lambda word: TURNED[word[0]], text, count=1)
                    if not find_reversal(turned, lead):
                        hit("turned, and passed", turned)
            deck = as_deck(title, lead)
            for name, role in roles_by_rule(deck, watch_list=(), background=body).items():
                counts[role or "undecided"] += 1
                if name.private and role == "SUBJECT":
                    hit("private subject", f"{name.text}\t{title}")
    sys.stdout.write(json.dumps(counts, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
