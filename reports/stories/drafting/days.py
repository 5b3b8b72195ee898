"""The days that a sentence speaks of, resolved against the day its article was published."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta

_RELATIVE = {"그제": -2, "그저께": -2, "어제": -1, "어젯밤": -1, "오늘": 0, "내일": 1, "모레": 2}
_YEARS = {"지난해": -1, "작년": -1, "올해": 0, "내년": 1}
_MONTHS = {"지난달": -1, "이달": 0, "이번달": 0, "다음달": 1, "내달": 1}
_DAY = re.compile(
    rf"""(?<![\w.·~∼-])
    (?: (?P<way>지난|오는)?[ ]?
        (?: (?:(?P<year>\d{{4}})년[ ]?|(?P<which_year>{"|".join(_YEARS)})[ ])?
            (?P<month>\d\d?)월[ ]?
          | (?P<which_month>지난[ ]?달|이달|이번[ ]?달|다음[ ]?달|내달)[ ] )?
        (?P<day>\d\d?)일 (?=[ ,()]|에[는도]?[ ]|부터|[은는][ ])
        (?![ ](?:동안|만[에인의]|전[ 에인부]|후|뒤|이내|이상|연속|연휴|앞|안에|내에?[ ]|평균|근무))
      | (?P<word>{"|".join(_RELATIVE)}|이날|전날) (?=[ ,]|[은는도][ ]) )""",
    re.VERBOSE,
)
# Some other time is in play, so a day without a year or a month of its own may be that time's.
_ELSEWHEN = re.compile(r"\d{4}년|\d월|지난해|작년|지난 ?달|(?:같은|그|이듬) ?(?:해|달)")
_YEAR = re.compile(
    r"(?<!\d)(\d{4}|\d\d)년(?!간|째| 동안| 만| 이[상하])|지난해|작년|년 전|(?:같은|그|이듬) ?해"
)
# 3일 경찰에 따르면 dates the telling, not the event.
_WHEN_TOLD = re.compile(r" [^,]{1,30}에 (?:따르면|의하면)")
_NEAR = timedelta(days=10)  # a bare 3일 further off than this is more likely a span of time
_TURN_OF_YEAR = timedelta(days=45)  # beyond this, the press says 지난해 of last year's 9월 24일


def read_days(sentences: Iterable[str], published: date) -> Iterator[frozenset[date]]:
    """For each sentence in turn, its days. What can't be resolved for certain is left out."""
    named: set[date] = set()
    recalls = follows_recall = False  # whether another year is in play; and in the sentence before
    for sentence in sentences:
        days = set()
        names_year = _names_other_year(sentence, published)
        recalls |= names_year
        for match in _DAY.finditer(sentence):
            in_recall = follows_recall or _names_other_year(sentence[: match.start()], published)
            if _is_uncertain(match, recalls, in_recall):
                continue
            if match["word"] in ("이날", "전날"):
                # They lean on the day last named, which is certain only while there is one.
                if len(named) <= 1:
                    days.add(min(named, default=published) - timedelta(match["word"] == "전날"))
            elif day := _resolve(match, published):
                # 전날(2일) is counted from the day that 이날 still means.
                named.add(day + timedelta(sentence.endswith("전날(", 0, match.start())))
                if not _WHEN_TOLD.match(sentence, match.end()):
                    days.add(day)
        follows_recall = names_year or (follows_recall and not days and "당시" in sentence)
        yield frozenset(days)


def _names_other_year(text: str, published: date) -> bool:
    this_year = {str(published.year), str(published.year)[2:]}
    return any(match[1] not in this_year for match in _YEAR.finditer(text))


def _is_uncertain(match: re.Match[str], recalls: bool, in_recall: bool) -> bool:
    """An article that recalls another year goes on in it without saying so again."""
    if match["year"] or match["which_year"] or match["which_month"] or match["word"] in _RELATIVE:
        return False
    if match["month"]:
        return in_recall or (recalls and match["way"] != "오는")
    return in_recall and not match["way"]


def _resolve(match: re.Match[str], published: date) -> date | None:
    if match["word"]:
        return published + timedelta(_RELATIVE[match["word"]])
    before = match.string[: match.start()]
    this_month = published.year * 12 + published.month - 1
    if match["month"]:
        if match["year"] or match["which_year"]:
            years = [int(match["year"] or published.year + _YEARS[match["which_year"]])]
        else:
            years = [published.year - 1, published.year, published.year + 1]
        months = [(year, int(match["month"])) for year in years]
    elif match["which_month"]:
        months = [_month(this_month + _MONTHS[match["which_month"].replace(" ", "")])]
    elif _ELSEWHEN.search(before[-12:]):
        return None
    else:
        months = [_month(this_month + step) for step in (-1, 0, 1)]

    days = []
    for year, month in months:
        with suppress(ValueError):
            days.append(date(year, month, int(match["day"])))
    if match["way"]:
        days = [day for day in days if (day <= published) == (match["way"] == "지난")]
    elif not (match["month"] or match["which_month"]):
        days = [day for day in days if abs(day - published) <= _NEAR]
    elif len(months) > 1:
        days = [d for d in days if d.year == published.year or abs(d - published) <= _TURN_OF_YEAR]
        days = [day for day in days if day - published <= timedelta(days=183)]
    return min(days, key=lambda day: abs(day - published), default=None)


def _month(count: int) -> tuple[int, int]:
    return count // 12, count % 12 + 1
