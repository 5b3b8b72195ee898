"""How today's answers differ from the stored ones, beyond what mending the leaks changes."""

import json
import re
from difflib import SequenceMatcher

MASKED = r"●+|\\?\[?(?:가림|masked)\\?\]?"  # in JSON; on a page, in plain text and in Markdown
ANY_NAME = r".{0,30}"
NEAR = 400  # characters that may stand on each side of the outlet's answer
LONGEST_LINE = 160


class Comparison:
    """Of one visit."""

    def __init__(self, snapshot, visit):
        who, language, self.url = visit.split(" ", 2)
        # Documented as ignored for readers, which now holds for every kind.
        self.is_desk_filter = who == "anonymous" and bool(
            re.search("(stories|decks)/.status=", self.url)
        )
        self.stored = snapshot["answers"][visit]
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
        if "links" in answer:  # Decks have gained a feed.
            answer["links"] = [link for link in answer["links"] if link != "/cards/feed/"]
        if answer["status"] != self.stored["status"]:
            return [f"status: {self.stored['status']} → {answer['status']}"]
        found = []
        for part, stored in self.stored.items():
            is_lines = isinstance(stored, list) and part != "json"
            compare = self.lines if is_lines else self.values
            found += compare(part, stored, answer.get(part, [] if is_lines else None))
        return found

    def values(self, path, old, new):
        """Objects may gain keys."""
        if isinstance(old, dict) and isinstance(new, dict):
            for key, value in old.items():
                if key not in new:
                    yield f"{path}.{key}: gone"
                elif not (key == "reply" and self.shows_first_answer(new)):
                    yield from self.values(f"{path}.{key}", value, new[key])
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
