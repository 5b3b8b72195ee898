"""Who a deck is about: by rule, else by Claude, else by the watch list, else nobody."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from crcheck.engines import RULES, engine_named
from crcheck.korean.article import parse_article
from crcheck.korean.parties import find_parties
from crcheck.korean.text import normalise
from reports.cards.content import Content, Entity, Slide
from reports.cards.entities.judging import Role, roles_by_claude
from reports.cards.entities.mentions import Name, names_in
from reports.cards.gates.originals import originals_of
from reports.cards.models.watchlist import WatchedName
from reports.cards.spelling import plain

# What follows a name that is only cited: 통계청에 따르면, 가온일보의 보도에 의하면.
_CITED = re.compile(
    r"(?:[가-힣]*(?<![은는을를]) ?(?:[\w·]+(?<![은는을를]) ){0,3}?[\w·]*)에 ?(?:따르면|의하면)"
)


@dataclass(frozen=True)
class _Reading:
    """A deck's words, in `plain` form."""

    headline: str
    lead_subjects: list[str]
    slides: list[tuple[str, str]]  # what each shows, and its alt text

    def role_of(self, name: Name) -> Role | None:
        if any(map(name.pattern.search, [self.headline, *self.lead_subjects])):
            return "SUBJECT"
        # An alt text retells its slide, so the two count once.
        mentions = [
            mention
            for texts in self.slides
            for mention in max(([*name.pattern.finditer(text)] for text in texts), key=len)
        ]
        if len(mentions) <= 1 or all(_CITED.match(m.string, m.end()) for m in mentions):
            return "CONTEXT"
        return None


def entities_of(
    content: Content, *, engine: str = RULES.name, job_id: int | None = None
) -> tuple[Entity, ...]:
    """The deck's entities, against today's watch list.

    Only the claude engine asks Claude, which mustn't happen inside a transaction. The other keeps
    the answers that `content.entities` holds.
    """
    ruled = roles_by_rule(
        content,
        watch_list=list(WatchedName.objects.all()),
        background="\n".join(text for _credit, text in originals_of(content.credits)),
    )
    undecided = [name.text for name, role in ruled.items() if role is None]
    if engine_named(engine).calls_claude and undecided:
        judged = roles_by_claude(undecided, [*map(_shown, content.slides)], job_id=job_id)
    else:
        judged = {e.name: e.role for e in content.entities if e.decided_by == "claude"}
    return tuple(_entity(name, role, judged.get(name.text)) for name, role in ruled.items())


def roles_by_rule(
    content: Content, *, watch_list: Sequence[WatchedName], background: str
) -> dict[Name, Role | None]:
    """Every name in the deck, with None where the rules leave its role open."""
    # The last slide's alt text reads out the credits, which are sources and not subjects.
    slides = [(_shown(s), "" if s.role == "sources" else normalise(s.alt)) for s in content.slides]
    names = names_in(
        "\n".join(text for texts in slides for text in texts),
        known=[fact.text for fact in content.facts if fact.kind == "name"],
        watch_list=watch_list,
        background=background,
    )
    reading = _Reading(
        plain(content.title), _lead_subjects(content), [(plain(a), plain(b)) for a, b in slides]
    )
    return {name: reading.role_of(name) for name in names}


def _entity(name: Name, ruled: Role | None, judged: Role | None) -> Entity:
    role = ruled or judged or ("SUBJECT" if name.watched else "CONTEXT")
    return Entity(
        name=name.text,
        role=role,
        decided_by=(
            "rule" if ruled else "claude" if judged else "watch_list" if name.watched else "default"
        ),
        private=name.private,
        watched=name.watched,
    )


def _shown(slide: Slide) -> str:
    quotation = f"{slide.quotation.text}\n{slide.quotation.speaker}" if slide.quotation else ""
    return normalise(f"{slide.heading}\n{slide.full_text}\n{quotation}")


def _lead_subjects(content: Content) -> list[str]:
    """The subjects of the first sentence on the cover, and of the first one after it.

    Either may be the lead: a cover's text is often a mere subtitle.
    """
    first_body = [slide for slide in content.slides if slide.role == "body" and slide.full_text][:1]
    return [
        plain(party.name)
        for slide in (content.slides[0], *first_body)
        for sentence in parse_article("", normalise(slide.full_text)).sentences[:1]
        for party in find_parties(sentence, unquoted=True)
        if party.role in ("topic", "subject")
    ]
