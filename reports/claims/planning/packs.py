"""Packs: read from JSON, or built from sentences."""

from collections.abc import Iterable
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import JsonValue

from crcheck.errors import BadInput
from crcheck.korean.text import one_line
from reports.articles.models import ArticleVersion
from reports.claims.planning.claim_parts import find_dates, guess_type, has_year, shorten
from reports.claims.planning.formats import EVIDENCE, UNDATED, Claim, ClaimType, Pack, Topic
from reports.claims.planning.titles import default_title

MAX_CLAIMS = 50
MAX_TEXT = 1000
MAX_TITLE = 300
MAX_ID = 64
MAX_ENTRIES = 30


def read_pack(data: object) -> Pack:
    """A pack from parsed JSON. A refusal names the place, such as `claims[1].type`."""
    if not isinstance(data, dict):
        raise BadInput(_("A pack is a JSON object with “topic” and “claims”."))
    claims = _claims(data.get("claims"))
    flags = _entries(data.get("risk_flags"), "risk_flags")
    return Pack(
        topic=_topic(data.get("topic"), claims),
        claims=claims,
        question_types=_entries(data.get("question_types"), "question_types"),
        constraints=_entries(data.get("constraints"), "constraints"),
        risk_flags=tuple(dict.fromkeys(_flag(flag) for flag in flags)),
    )


def pack_from(texts: Iterable[str], *, title: str, article: ArticleVersion | None = None) -> Pack:
    """One claim for each text, with a guess at its type and at the time that they speak of."""
    texts = [text for text in dict.fromkeys(map(one_line, texts)) if text]
    if not texts:
        raise BadInput(_("Choose or write at least one claim."))
    dates = list(dict.fromkeys(date for text in texts for date in find_dates(text)))[:6]
    window = ", ".join(dates)
    if article and article.published and not (dates and all(map(has_year, dates))):
        day = timezone.localdate(article.published)
        reported = f"{day.year}년 {day.month}월 {day.day}일 보도"
        window = f"{window}({reported} 기준)" if dates else f"{reported} 전후"
    elif not any(map(has_year, dates)):
        window = ""  # 지난해 says nothing until we know when it was said
    title = shorten(one_line(title), MAX_TITLE)
    return read_pack(
        {
            "topic": {"title": title, "time_window": window},
            "claims": texts,
            "risk_flags": [] if window else [UNDATED],
        }
    )


def read_text(value: object, place: str, limit: int = MAX_TEXT) -> str:
    """One line of a pack or a plan. A number counts as text, and null as none."""
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise _at(place, _("This must be text."))
    text = one_line(str(value))
    if len(text) > limit:
        raise _at(place, _("This is longer than %(limit)d characters.") % {"limit": limit})
    return text


def read_lines(values: Iterable[object], place: str) -> tuple[str, ...]:
    lines = tuple(filter(None, (read_text(v, f"{place}[{at}]") for at, v in enumerate(values))))
    _limit(len(lines), MAX_ENTRIES, place)
    return lines


def _claims(given: object) -> tuple[Claim, ...]:
    if not isinstance(given, list) or not given:
        raise _at("claims", _("Give a list of at least one claim."))
    _limit(len(given), MAX_CLAIMS, "claims")
    claims: dict[str, Claim] = {}
    for at, entry in enumerate(given):
        place = f"claims[{at}]"
        fields = entry if isinstance(entry, dict) else {"text": entry}
        text = read_text(fields.get("text"), f"{place}.text")
        if not any(character.isalpha() for character in text):
            raise _at(f"{place}.text", _("The claim has no words."))
        key = read_text(fields.get("id"), f"{place}.id", MAX_ID) or f"C{at + 1}"
        if key in claims:
            raise _at(f"{place}.id", _("Another claim has the id “%(id)s”.") % {"id": key})
        claims[key] = Claim(id=key, text=text, type=_type(fields.get("type"), text, place))
    return tuple(claims.values())


def _type(given: object, text: str, place: str) -> ClaimType:
    name = read_text(given, f"{place}.type", MAX_ID)
    if not name:
        return guess_type(text)
    for kind in EVIDENCE:
        if kind == name.lower():
            return kind
    problem = _("“%(type)s” isn't a type of claim. Choose one of: %(types)s.")
    raise _at(f"{place}.type", problem % {"type": name, "types": ", ".join(EVIDENCE)})


def _topic(given: object, claims: tuple[Claim, ...]) -> Topic:
    fields = given if isinstance(given, dict) else {"title": given}
    title = read_text(fields.get("title"), "topic.title", MAX_TITLE)
    return Topic(
        title=title or default_title(claims),
        time_window=_window(fields.get("time_window", "")),
        locale=read_text(fields.get("locale"), "topic.locale", MAX_ID) or "ko-KR",
    )


def _window(given: Any) -> JsonValue:
    """In the shape that it was given in, since the plan gives it back."""
    place = "topic.time_window"

    def end(value: object) -> JsonValue:
        text = read_text(value, place, MAX_TITLE)
        return value if value is None or isinstance(value, int) else text

    if not isinstance(given, dict | list):
        return end(given)
    _limit(len(given), MAX_ENTRIES, place)
    if isinstance(given, list):
        return [end(value) for value in given]
    return {read_text(key, place, MAX_ID): end(value) for key, value in given.items()}


def _entries(given: object, place: str) -> tuple[str, ...]:
    """A list, one text, or an object: `{"a": true, "b": false, "c": 3}` is `a` and `c: 3`."""
    if isinstance(given, dict):
        given = [{key: value} for key, value in given.items()]
    values = given if isinstance(given, list) else [given]
    return read_lines((_spelled(value, place) for value in values), place)


def _spelled(value: object, place: str, depth: int = 0) -> str:
    if depth > 5:
        raise _at(place, _("This is nested too deeply."))
    if isinstance(value, list):
        return ", ".join(filter(None, (_spelled(part, place, depth + 1) for part in value)))
    if isinstance(value, dict):
        parts = {key: _spelled(part, place, depth + 1) for key, part in value.items()}
        return ", ".join(
            key if value[key] is True else f"{key}: {text}" for key, text in parts.items() if text
        )
    return "" if value is None or value is False else str(value)


def _flag(name: str) -> str:
    return name.lower().replace("-", "_").replace(" ", "_") if name.isascii() else name


def _limit(count: int, limit: int, place: str) -> None:
    if count > limit:
        problem = _("There are %(count)d entries, and the limit is %(limit)d.")
        raise _at(place, problem % {"count": count, "limit": limit})


def _at(place: str, problem: str) -> BadInput:
    return BadInput(f"{place}: {problem}")
