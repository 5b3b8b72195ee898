"""What an article is about, as weighted words. No weight depends on the other articles at hand."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import hypot, log, log1p
from pathlib import Path

from crcheck.korean.article import parse_article
from crcheck.korean.morphemes import Morpheme

Topic = dict[str, float]

HEADLINE_WEIGHT = 2
SENTENCES = 30  # later ones would weigh next to nothing
OPENING = 80  # characters of the body that stand in for a missing headline
WORDS = 200  # in a topic, so that a group's doesn't grow with its articles
HEAVIEST = 0.4  # or two short reports would be one event for naming the same town
MEMORY = 30  # articles that a group counts for at most, so that a large one still learns new words

COMMON_WORDS = Path(__file__).with_name("common_words.json")
RARE = 0.002  # a word in a smaller share of all news isn't listed there

# Two fires on one day are two events, but a day's downpours are one, though its reports share
# neither place nor people. So a spell of weather counts as one heavy word, the first of its line.
_SPELLS = [
    ["호우", "폭우", "집중호우", "물난리", "물폭탄", "홍수", "침수", "수해", "장맛비", "강수량"],
    ["폭설", "대설", "적설", "적설량", "눈폭탄", "제설"],
    ["한파", "강추위", "맹추위", "혹한", "추위", "동파"],
    ["폭염", "무더위", "불볕더위", "더위", "열대야", "온열"],
]
_SPELL_RARITY = 1.5 * -log(RARE)


def words_of(title: str, body: str) -> Iterator[tuple[Morpheme, float]]:
    """Its nouns and numbers. The lead tells the event and the rest its background, which other
    events share, so the nth sentence counts 1/n.
    """
    article = parse_article(title, body)
    weighted = [(s, 1 / n) for n, s in enumerate(article.story[:SENTENCES], start=1)]
    if article.headline:
        weighted.append((article.headline, HEADLINE_WEIGHT))
    for sentence, weight in weighted:
        for morpheme in sentence.morphemes:
            if morpheme.is_noun or morpheme.tag in ("SN", "XR"):
                yield morpheme, weight


def topic_of(title: str, body: str) -> Topic:
    """A vector of length one at most. A word weighs more the rarer it is in news at large."""
    counts: Topic = defaultdict(float)
    for morpheme, weight in words_of(title, body):
        counts[morpheme.form.lower()] += weight
    rarity = {word: -log(_shares().get(word, 0) + RARE) for word in counts}
    spells = set()
    for spell in _SPELLS:
        # One such word alone may be a figure of speech (고용 한파) or a sinking boat (침수).
        if len(found := [word for word in spell if word in counts]) > 1:
            counts[spell[0]] = sum([counts.pop(word) for word in found])
            rarity[spell[0]] = _SPELL_RARITY
            spells.add(spell[0])
    weights = {word: log1p(2 * count) * rarity[word] for word, count in counts.items()}
    length = hypot(*weights.values())
    topic = {word: min(weight / length, HEAVIEST) for word, weight in weights.items()}
    return _heaviest(topic | {word: weights[word] / length for word in spells})


def blend(one: Topic, articles: int, other: Topic, others: int = 1) -> Topic:
    """The mean topic of two groups, given each one's topic and number of articles."""
    articles, others = min(articles, MEMORY), min(others, MEMORY)
    share = others / (articles + others)
    mean = {word: weight * (1 - share) for word, weight in one.items()}
    for word, weight in other.items():
        mean[word] = mean.get(word, 0) + weight * share
    return _heaviest(mean)


def typicality(topic: Topic, whole: Topic) -> float:
    """How much of a group's whole topic one member tells."""
    shared = sum(weight * whole.get(word, 0) for word, weight in topic.items())
    return shared / (sum(topic.values()) or 1)


def opening_of(body: str) -> str:
    return " ".join(body[:OPENING].split())


def _heaviest(topic: Topic) -> Topic:
    """Rounded, since topics are stored."""
    words = sorted(topic, key=lambda word: (-topic[word], word))[:WORDS]
    return {word: weight for word in words if (weight := round(topic[word], 4))}


@cache
def _shares() -> dict[str, float]:
    """The share of news articles that hold each common word."""
    listed = json.loads(COMMON_WORDS.read_text(encoding="utf-8"))["per_thousand"]
    return {word: count / 1000 for word, count in listed.items()}
