"""Whose words each article carries. Private persons' names are left out."""

import re

from crcheck.korean.personal import identifying_names
from crcheck.korean.private_names import private_names
from crcheck.korean.sources import person_named, read_sources
from reports.stories.content import Voices
from reports.stories.drafting.parties import holds_office, is_public_body
from reports.stories.drafting.passages import Report
from reports.stories.verification import is_sound

MAX_VOICES = 6  # of each kind

# Only where the article itself marks the speaker as one whom it doesn't name.
_UNNAMED = re.compile(r"\S+ (?:\S+ )?(?:관계자|소식통|당국자|인사)$|^(?:한|어느) \S+ \S+(?: \S+)?$")


def find_voices(report: Report) -> Voices | None:
    if not (article := report.article):
        return None
    private = private_names(article.title, article.body)
    named, unnamed = [], []
    for source in read_sources(article):
        if source.kind == "named" and holds_office(source.name):
            named.append(person_named(article, source) or _short_name(article.body, source.name))
        elif source.kind == "body" and is_public_body(last := source.name.split()[-1]):
            named.append(last)
        elif source.kind == "unnamed" and _UNNAMED.search(source.name):
            unnamed.append(source.name)

    def shown(names: list[str]) -> tuple[str, ...]:
        return tuple(
            name
            for name in dict.fromkeys(names)
            if name
            and name in report.version.body
            and is_sound(name, ())
            and not (identifying_names(name) or any(each in name for each in private))
        )[:MAX_VOICES]

    voices = Voices(source=report.source.id, named=shown(named), unnamed=shown(unnamed))
    return voices if voices.named or voices.unnamed else None


def _short_name(body: str, speaker: str) -> str:
    """Two syllables read as any word, unless the article also has the surname with the title."""
    first, title = speaker.split()[0], speaker.split()[-1]
    if len(first) > 2 or f"{first[0]} {title}" not in body:
        return ""
    surname, title = re.escape(first[0]), re.escape(title)
    names = set(re.findall(rf"(?<![가-힣])({surname}[가-힣]) (?:\S+[당부] )?{title}", body))
    return names.pop() if len(names) == 1 else ""
