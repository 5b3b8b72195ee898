"""How today's answers differ from the stored ones, beyond what is meant.

Leaks are mended, and `expected.py` spells out the new wording. Beyond that, objects may gain keys,
a report's or a story's page may arrange its lines anew, and the library may gain entries and
reorder its links. Nothing else may come, go or move.
"""

import json
import re
from collections import Counter
from difflib import SequenceMatcher

from tests.upgrade.expected import FURNITURE, MASKED, expected
from tests.upgrade.stories import stored_stories, told_by

ANY_NAME = r".{0,30}"
NEAR = 400  # characters that may stand on each side of the outlet's answer
LONGEST_LINE = 160
LIBRARY = re.compile(r"(/api/v1)?/(criteria|codes|provisions)/|/sitemap(-codes|-provisions)?\.xml")
LIBRARY_PATH = re.compile(r"/(criteria|codes|provisions)/")
LIBRARY_COUNT = re.compile(r"(?<=조항 )\d+(?=개)|\d+(?= provisions?\b)|(?<=same )\d+|(?<=같은 )\d+")
CHANGE_LOG = "/api/v1/changes/"
NEW_LINKS = {"/cards/feed/", "/monitors/"}
# A citation names its wording, and an outlet's page tells the request form which page it is.
NEW_IN_LINK = re.compile(r"\?cited=[0-9a-f]{12}$|&about=/outlets/\d+/$")
NEW_IN_MENU = re.compile("(?<=^보고서) 모니터(?= 팩트체크)|(?<=^Reports) Monitors(?= Fact checks)")
MENU_SWITCH = {"메뉴", "Menu"}  # shown on a phone
NEW_IN_SITEMAP = "<loc> http://newsroom.example/monitors/"
SHARING = {
    "ko": ["이 글 공유하기", "공유", "링크 복사", "요약 복사"],
    "en": ["Pass this on", "Share", "Copy the link", "Copy the text"],
}


def without_monitors(lines):
    """Their list is new in the menu and in the sitemap, as is the switch that opens the menu."""
    lines = [NEW_IN_MENU.sub("", line) for line in lines if line not in MENU_SWITCH]
    if NEW_IN_SITEMAP in lines:
        place = lines.index(NEW_IN_SITEMAP)
        del lines[place - 1 : place + 1]
    return lines


class Comparison:
    """Of one visit."""

    def __init__(self, snapshot, visit):
        who, language, self.url = visit.split(" ", 2)
        # Documented as ignored for readers, which now holds for every kind.
        self.is_desk_filter = who == "anonymous" and bool(
            re.search("(stories|decks)/.status=", self.url)
        )
        self.language, self.stored = language, expected(snapshot, visit)
        self.is_library = bool(LIBRARY.match(self.url))
        self.findings = None  # unless this is a report's page
        if (page := re.match(r"(/reports/\d+/)(\?|$)", self.url)) and self.stored["status"] == 200:
            self.findings = snapshot["answers"][f"anonymous ko {page[1]}json/"]["json"]["findings"]
        page = re.fullmatch(r"/stories/(\d+)/", self.url)
        self.story = page and stored_stories(snapshot).get(int(page[1]))
        self.second, self.outlet = (snapshot["marks"][name] for name in ("second report", "outlet"))
        self.outlet_page = f"/outlets/{self.outlet['id']}/"

        # What may stand in place of a stored text, as regular expressions.
        words = dict(snapshot["leaks"])
        self.swaps = {words.pop("login"): ANY_NAME}
        if not (who == "editor" and self.url.startswith("/api/v1/reports/")):  # never masked
            self.swaps |= dict.fromkeys(words.values(), MASKED)
            # As a link, the outlet's name had dots where a page has a label.
            dotted = self.outlet["name"].replace(words["outlet"], "●" * len(words["outlet"]))
            self.swaps[dotted] = f"(?:{MASKED}){dotted.lstrip('●')}"
        if not self.url.startswith(
            "/api/"
        ):  # A reader's statement had dots where a page has a label.
            self.swaps["●●●"] = MASKED
        if self.url.startswith(page := f"/reports/{self.second['id']}/"):
            not_asked = snapshot["answers"][f"anonymous {language} {page}json/"]["json"]["reply"]
            answer = re.escape(compact(self.second["answer"]))
            self.swaps[compact(not_asked["sentence"])] = f".{{0,{NEAR}}}{answer}.{{0,{NEAR}}}"

    def differences(self, answer):
        if self.url == self.outlet_page and answer["status"] == 404:
            return []
        if self.is_desk_filter:
            return [] if answer["status"] == 200 else [f"status: {answer['status']}"]
        answer = dict(answer)
        if "links" in answer:
            answer["links"] = [
                NEW_IN_LINK.sub("", link) for link in answer["links"] if link not in NEW_LINKS
            ]
        if "text" in answer:
            answer["text"] = without_monitors(answer["text"])
        if answer["status"] != self.stored["status"]:
            return [f"status: {self.stored['status']} → {answer['status']}"]
        if self.url == CHANGE_LOG and answer["status"] == 200:
            return list(self.change_log(self.stored["json"]["results"], answer["json"]["results"]))
        if "meta" in answer:
            answer["text"] = self.without_sharing(answer)
        found = []
        for part, stored in self.stored.items():
            is_lines = isinstance(stored, list) and part != "json"
            compare = self.way_for_lines(part) if is_lines else self.values
            found += compare(part, stored, answer.get(part, [] if is_lines else None))
        return found

    def way_for_lines(self, part):
        if self.story and part in {"text", "links"}:
            return self.story_text if part == "text" else self.story_links
        if self.findings is not None and part in {"text", "links"}:
            return self.report_text if part == "text" else self.rearranged
        if part in {"text", "links"} and (self.is_library or self.url == "/methodology/"):
            return self.library
        return self.lines

    def without_sharing(self, answer):
        """The box for passing a page on may only repeat the page's own link preview."""
        meta, text = dict(line.split(": ", 1) for line in answer["meta"]), answer["text"]
        heading, *buttons = SHARING[self.language]
        if heading not in text:
            return text
        title = f"[CR-Check] {meta.get('og:title')}"
        box = [heading, title, meta.get("description"), meta.get("og:url"), *buttons]
        start = text.index(heading)
        end = start + len(box)
        return text[:start] + text[end:] if text[start:end] == box else text

    def change_log(self, old, new):
        """New starter data comes first. What it pushes off the page is asked for by number."""
        newest = max(entry["id"] for entry in old)
        kept = [entry for entry in new if entry["id"] <= newest or entry["actor"] != "기본 자료"]
        if len(new) < len(old):
            yield f"json.results: {len(old)} items → {len(new)}"
        yield from self.values("json.results", old[: len(kept)], kept)

    def report_text(self, part, old, new):
        """The findings keep their order, and each its own lines."""
        old, new = ([line for line in text if not FURNITURE.fullmatch(line)] for text in (old, new))
        yield from self.rearranged(part, old, new)
        start = 0
        for finding in self.findings:
            words = [
                finding["label"],
                *(
                    evidence["text"]
                    for evidence in finding["evidence"]
                    if evidence["text"].strip("●")
                ),
                finding["explanation"],
                *(citation["label"] for citation in finding["citations"]),
            ]
            for line in "\n".join(words).splitlines():
                pattern = re.compile(self.pattern(re.sub("●+", "●●●", compact(line))))
                places = (n for n in range(start, len(new)) if pattern.search(compact(new[n])))
                if (place := next(places, None)) is None:
                    yield f"{part}: not under {finding['question']}: {line[:LONGEST_LINE]}"
                else:
                    start = place

    def story_text(self, part, old, new):
        text = compact("".join(new))
        for told in told_by(self.story):
            pieces = (self.pattern(piece) for piece in re.split("●{2,}", compact(told)))
            if not re.search(f"(?:{MASKED})".join(pieces), text):
                yield from changed(part, told, "")

    def story_links(self, part, old, new):
        """It leads to the same other pages."""
        ours, theirs = (
            {link for link in links if not link.startswith("#")} for links in (old, new)
        )
        yield from self.lines(part, sorted(ours), sorted(theirs))

    def rearranged(self, part, old, new):
        """The same lines, each as often, in any order."""
        gone, come = self.unpaired(old, new)
        if found := list(self.lines(part, gone, come)):
            yield from found
        elif "\n".join(come) not in "\n".join(new):  # The outlet's answer stands in one place.
            yield from changed(part, "", " ¶ ".join(come))

    def unpaired(self, old, new):
        gone, come = (
            list((Counter(a) - Counter(b)).elements()) for a, b in [(old, new), (new, old)]
        )
        for line in list(gone):
            if compact(line) in self.swaps:  # It may have become several lines.
                continue
            if same := next((each for each in come if self.matches([line], [each])), None):
                gone.remove(line)
                come.remove(same)
        return gone, come

    def library(self, part, old, new):
        """Entries may come and move, and counts may grow. Documents are listed as they were."""
        if part == "links" or self.url.startswith("/sitemap"):
            old_rest, new_rest = (outside_library(lines) for lines in (old, new))
            yield from self.lines(part, old_rest, new_rest)
        gone, come = self.unpaired(old, new)
        for line in gone:
            may_go = self.lists_outlet(compact(line)) or line == "<url>"
            if not (may_go or any(has_grown(line, each) for each in come)):
                yield from changed(part, line, "")

    def entries(self, path, old, new):
        """A list in the library's API. Links, which are mere keys, may be ranked anew."""
        if all(isinstance(entry, str) for entry in old):
            yield from (f"{path}: {key} gone" for key in old if key not in new)
            return
        known = [entry["id"] for entry in old]
        kept = [entry for entry in new if entry["id"] in known]
        if [entry["id"] for entry in kept] != known:
            yield from changed(path, " ".join(known), " ".join(entry["id"] for entry in kept))
            return
        for before, after in zip(old, kept, strict=True):
            yield from self.values(f"{path}[{before['id']}]", before, after)

    def values(self, path, old, new):
        """Objects may gain keys."""
        if isinstance(old, dict) and isinstance(new, dict):
            for key, value in old.items():
                if key not in new:
                    yield f"{path}.{key}: gone"
                elif not (key == "reply" and self.shows_first_answer(new)):
                    yield from self.values(f"{path}.{key}", value, new[key])
        elif self.is_library and isinstance(old, list) and isinstance(new, list):
            yield from self.entries(path, old, new)
        elif self.is_library and path.endswith((".count", ".provisions")) and type(new) is int:
            if new < old:
                yield from changed(path, repr(old), repr(new))
        elif isinstance(old, list) and isinstance(new, list):
            if len(old) != len(new):
                yield f"{path}: {len(old)} items → {len(new)}"
                return
            for index, pair in enumerate(zip(old, new, strict=True)):
                yield from self.values(f"{path}[{index}]", *pair)
        elif isinstance(old, str) and isinstance(new, str):
            if old != new and not re.fullmatch(self.pattern(old), new, re.DOTALL):
                yield from changed(path, repr(old), repr(new))
        elif (type(old), old) != (type(new), new):
            yield from changed(path, repr(old), repr(new))

    def lines(self, part, old, new):
        """Where lines break doesn't count. It only keeps the report short."""
        if old == new or self.matches(old, new):
            return
        edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        for _kind, *ends in edits:
            before, after = old[ends[0] : ends[1]], new[ends[2] : ends[3]]
            if not self.matches(before, after):
                yield from changed(part, " ¶ ".join(before), " ¶ ".join(after))

    def matches(self, old, new):
        if (text := compact("".join(new))) == compact("".join(old)):
            return True
        # A sitemap's entry goes as a whole.
        lines = "\n".join(map(compact, old)).replace("<url>\n", "<url>").split("\n")
        parts = [f"(?:{self.pattern(line)}){'?' * self.lists_outlet(line)}" for line in lines]
        return bool(re.fullmatch("".join(parts), text))

    def pattern(self, text):
        pieces = re.split(f"({'|'.join(map(re.escape, self.swaps))})", text)
        return "".join(
            f"(?:{re.escape(piece)}|{self.swaps[piece]})" if index % 2 else re.escape(piece)
            for index, piece in enumerate(pieces)
        )

    def lists_outlet(self, line):
        """The masked outlet's link, sitemap line, filter entry, or entry in the list of outlets."""
        name, domain = self.outlet["name"], self.outlet["domain"]
        entries = {name, name + domain, f"outlet={self.outlet['id']}"}
        return line in entries or line.endswith(self.outlet_page)

    def shows_first_answer(self, report):
        reply = json.dumps(report["reply"], ensure_ascii=False)
        return report.get("id") == self.second["id"] and self.second["answer"] in reply


def outside_library(lines):
    """Links, or a sitemap's addresses."""
    return [line for line in lines if "/" in line and not LIBRARY_PATH.search(line)]


def has_grown(old, new):
    """The same line, with a higher count of provisions or questions."""
    counts = (map(int, LIBRARY_COUNT.findall(line)) for line in (old, new))
    is_same = LIBRARY_COUNT.sub("#", old) == LIBRARY_COUNT.sub("#", new)
    return is_same and all(before <= after for before, after in zip(*counts, strict=True))


def compact(text):
    return "".join(text.split())


def changed(where, old, new):
    """Both texts, from a little before the point at which they part."""
    same = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), None)
    start = max(0, (min(len(old), len(new)) if same is None else same) - 30)
    for sign, text in (("-", old), ("+", new)):
        if text:
            cut = "…" if len(text) > start + LONGEST_LINE else ""
            yield f"{where} {sign} {'…' if start else ''}{text[start : start + LONGEST_LINE]}{cut}"
