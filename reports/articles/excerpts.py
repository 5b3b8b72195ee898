"""From an excerpt to its article: fetching the full text, and checking that it is that story."""

import re
from dataclasses import replace
from difflib import SequenceMatcher

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.korean.shingles import letters, shingles
from crcheck.net import robots
from reports.articles.addresses import canonical_address
from reports.articles.dates import KOREA
from reports.articles.incoming import Incoming
from reports.articles.models import ArticleVersion
from reports.articles.pages import read_page
from reports.articles.teasers import EXCERPT, PARTIAL, says_it_is_cut

# The share of an excerpt's shingles that the full text must hold. Under the same headline a little
# will do, since an excerpt may be a summary, or mostly a caption that extraction leaves out.
MIN_SHARE, MIN_SHARE_UNDER_HEADLINE = 0.6, 0.1
OPENING = 1500  # characters. Further down, an excerpt is more likely one item of a digest.
SAME_HEADLINE = 0.75
MIN_GAIN = 20  # letters, or the page may only show the same teaser
_CUT = ("..", "…")
_FIGURE = re.compile(r"\d+(\D{4})")  # with what it counts
_LAST_WORDS = 3


def is_marked_excerpt(text: Incoming | ArticleVersion) -> bool:
    return EXCERPT in text.warnings


def is_marked_cut_or_empty(text: Incoming | ArticleVersion) -> bool:
    return not PARTIAL.isdisjoint(text.warnings) or not text.body


def fetch_full_text(excerpt: Incoming) -> Incoming:
    """The excerpt with its page's text. Refuses with the cause, or with MustWait."""
    if not excerpt.url:
        raise BadInput(_("The row has no link to fetch."))
    fetched = robots.crawl(excerpt.url)
    if canonical_address(excerpt.url) and not canonical_address(fetched.url):
        raise BadInput(_("The link now leads to the site's front page."))
    page = read_page(fetched.content, url=fetched.url, fetched=True)
    if "paywall" in page.warnings:
        raise BadInput(_("Part of the article is behind a paywall."))
    if not is_story_of(excerpt, page):
        raise BadInput(_("The link leads to another story: “%s”.") % page.title[:100])
    if not is_full_text_of(excerpt, page):
        raise BadInput(_("The page gives only the beginning of the article, too."))
    # A page's headline mends one that was cut. One that is quite unlike it may be misread.
    if excerpt.title and not has_headline(excerpt, page):
        page = replace(page, title=excerpt.title)
    return completed(excerpt, page)


def check_pasted(excerpt: Incoming, pasted: Incoming) -> None:
    """A report would name this row's outlet and reporter for whatever is pasted here."""
    if not is_story_of(excerpt, pasted):
        raise BadInput(_("This text doesn't match the excerpt. Is it another article?"))
    ours, theirs = letters(excerpt.body), letters(pasted.body)
    # A short article may be no longer than its excerpt, unless that was visibly cut.
    was_cut = excerpt.body.endswith(_CUT) or says_it_is_cut(excerpt.body)
    if is_marked_cut_or_empty(pasted) or len(theirs) <= (len(ours) if was_cut else len(ours) // 2):
        raise BadInput(_("This is still only a part of the article. Please paste all of it."))


def is_full_text_of(excerpt: Incoming, text: Incoming) -> bool:
    """Whether it is that story, with more of it, and not cut itself."""
    gain = len(letters(text.body)) - len(letters(excerpt.body))
    is_cut = is_marked_cut_or_empty(text) or (text.body.endswith(_CUT) and gain < OPENING)
    return gain >= MIN_GAIN and not is_cut and is_story_of(excerpt, text)


def is_story_of(excerpt: Incoming, full: Incoming) -> bool:
    if _has_other_figures(excerpt, full):
        return False
    if opens_with(excerpt, full):
        return True
    if not has_headline(excerpt, full):
        return False
    ours = shingles(excerpt.body)
    share = _share(ours, full.body) if ours else MIN_SHARE_UNDER_HEADLINE
    # A daily column keeps its headline and its stock phrases.
    days = {text.published.astimezone(KOREA).date() for text in (excerpt, full) if text.published}
    return share >= (MIN_SHARE if len(days) > 1 else MIN_SHARE_UNDER_HEADLINE)


def opens_with(excerpt: Incoming, full: Incoming) -> bool:
    ours = shingles(excerpt.body)
    return bool(ours) and _share(ours, f"{full.title}\n{full.body[:OPENING]}") >= MIN_SHARE


def _has_other_figures(excerpt: Incoming, full: Incoming) -> bool:
    """Stories on one topic share most of their words, and differ in their sums and dates."""
    theirs = letters(f"{full.title}\n{full.body}")
    counted = {figure[1] for figure in _FIGURE.finditer(theirs[:OPENING])}
    ours = _FIGURE.finditer(letters(excerpt.body))
    return any(figure[0] not in theirs and figure[1] in counted for figure in ours)


def warnings_after_edit(before: Incoming, edited: Incoming) -> tuple[str, ...]:
    """A mended word or a new byline leaves an excerpt one. A new ending is judged anew."""
    old, new = before.body.split(), edited.body.split()
    if old == new:
        return before.warnings
    kept = PARTIAL & {*before.warnings} if old[-_LAST_WORDS:] == new[-_LAST_WORDS:] else ()
    return tuple(dict.fromkeys((*edited.warnings, *sorted(kept))))


def completed(excerpt: Incoming, full: Incoming) -> Incoming:
    """The full text under the row's own id, outlet, date, byline and link."""
    names = ("external_id", "outlet", "byline", "published", "url")
    kept = {name: value for name in names if (value := getattr(excerpt, name))}
    return replace(full, title=full.title or excerpt.title, **kept)


def _share(ours: frozenset[str], text: str) -> float:
    return len(ours & shingles(text)) / len(ours)


def has_headline(excerpt: Incoming, full: Incoming) -> bool:
    ours, theirs = letters(excerpt.title), letters(full.title)
    if not (ours and theirs):
        return False
    if excerpt.title.endswith(_CUT) and theirs.startswith(ours):
        return True
    if re.findall(r"\d+", ours) != re.findall(r"\d+", theirs):
        return False
    return SequenceMatcher(None, ours, theirs).ratio() >= SAME_HEADLINE
