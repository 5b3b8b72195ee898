"""What is meant to differ in a stored story: its previews, its as-of date and its page's layout."""

import re

PRESUMED = {
    "ko": "확정된 판결은 없습니다. 유죄 판결이 확정되기 전까지는 누구나 무죄로 추정됩니다.",
    "en": "No judgment is final yet. Until one is, everyone is presumed innocent.",
}
ALLEGED = {
    "ko": "의혹이 제기된 것이며, 사실로 확인된 것은 아닙니다.",
    "en": "These are allegations. They haven't been established as fact.",
}
AN_ALLEGATION = re.compile(r"(진행 중 · 의혹|Developing · Allegation)")
# One story gained an article of 5 March, and its date didn't move.
OVERTAKEN_DAY = re.compile(r"((?:기소|Indictment) · .*?(?:3월|March)) 4")
_ENDS = 8  # characters by which a line is known, whatever is masked in between


def stored_stories(snapshot):
    answer = snapshot["answers"]["anonymous ko /api/v1/stories/"]
    return {story["id"]: story for story in answer["json"]["results"]}


def with_todays_stories(answer, snapshot, language):
    openings = [story["summary"][0]["text"] for story in stored_stories(snapshot).values()]
    if "text" in answer:
        answer["text"] = list(_lines(answer["text"], openings, language))
    if "meta" in answer:
        answer["meta"] = [_first_line(line, openings, r"\] ") for line in answer["meta"]]
    if "json" in answer:
        _mend_json(answer["json"], openings)
    return answer


def _lines(lines, openings, language):
    """A teaser gives the summary's first line, and an allegation its own caveat."""
    is_alleged = False
    for line in lines:
        if re.search("진행 중|Developing", line):
            is_alleged = bool(AN_ALLEGATION.search(line))
        if is_alleged:
            caveat = ALLEGED[language].replace("'", "&#x27;" if "<p>" in line else "'")
            line = line.replace(PRESUMED[language], caveat)
        yield _first_line(OVERTAKEN_DAY.sub(r"\1 5", line), openings, "^")


def _first_line(text, openings, before):
    for opening in openings:
        start, end = re.escape(opening[:_ENDS]), re.escape(opening[-_ENDS:])
        if found := re.search(f"{before}{start}.*?{end}", text):
            return text[: found.end()]
    return text


def _mend_json(value, openings):
    if isinstance(value, dict):
        if "state" in value and "sources" in value:
            days = [(source["published"] or "")[:10] for source in value["sources"]]
            value["state"]["as_of"] = max(value["state"]["as_of"], *days)
        if value.get("@type") == "BackgroundNewsArticle":
            value["description"] = _first_line(value["description"], openings, r"\] ")
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        _mend_json(each, openings)


def told_by(story):
    """Every stored text, which the page must still have somewhere."""
    state = story["state"]
    lines = [*story["summary"], *story["explainer"], state["grounds"], state["cause"]]
    lines += [moment["line"] for moment in story["timeline"]]
    yield from (line["text"] for line in lines if line)
    yield from (statement["quote"]["text"] for statement in story["statements"])
    yield from (party["name"] for party in story["parties"])
    yield from (text for e in story["emphases"] for text in (*e["stressed"], *e["omitted"]))
    for point in story["disagreements"]:
        yield point["about"]
        for account in point["accounts"]:
            yield from (account["value"], *(quote["text"] for quote in account["quotes"]))
    yield from (source[key] for source in story["sources"] for key in ("title", "outlet", "byline"))
    yield from (story["title"], *story["notices"])
    yield from (step["note"] for step in story.get("corrections", ()))
