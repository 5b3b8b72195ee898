"""What a story's review screen shows."""

from collections import defaultdict
from typing import Any

from django.contrib.auth.models import User
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from reports.articles.models import Article
from reports.review import roles
from reports.review.models import Action
from reports.stories import labels
from reports.stories.content import Content
from reports.stories.denials import is_denial
from reports.stories.desk.worksheet import AsideForm, Worksheet
from reports.stories.diversity import ENOUGH, diversity_of
from reports.stories.drafting.services import has_new_articles
from reports.stories.drafting.state import has_cue
from reports.stories.models import Story
from reports.stories.tallies import tallies
from reports.stories.towns import elsewhere
from reports.stories.verification import Fault, wording_faults


def story_page(story: Story, user: User, refused: object) -> dict[str, Any]:
    content = story.content
    sheet = refused.laid_over(content) if isinstance(refused, Worksheet) else Worksheet(content)
    can_edit = story.is_open and user.has_perm(roles.EDIT)
    faults: dict[str, list[Fault]] = defaultdict(list)
    for fault in wording_faults(content):
        faults[fault.where].append(fault)
    diversity = diversity_of(content.sources)
    return {
        "content": content,
        "sheet": sheet,
        "unplaced": sheet.unplaced,
        "has_edits": isinstance(refused, Worksheet) and refused.has_changed(),
        "sections": _sections(sheet, faults),
        "faults": [fault for found in faults.values() for fault in found],
        "lacks": _("Mend the marked wording first.") if faults else "",
        "tallies": tallies(content.figures, content.sources),
        "unsourced": _unsourced(content),
        "denials": _denials_left_out(content, sheet),
        "strays": _strays(story),
        "elsewhere": _elsewhere(sheet),
        "is_stage_unshown": _is_stage_unshown(content, sheet),
        "diversity": diversity,
        "is_narrow": diversity < ENOUGH,
        "sources": [(source, sheet.sentences.of(source.id)) for source in content.sources],
        "quoted": {sheet.sentences.name_of(statement.quote) for statement in content.statements},
        "aside": AsideForm(content, refused.data if isinstance(refused, AsideForm) else None),
        "set_aside": Article.objects.filter(pk__in=content.set_aside).select_related("latest"),
        "supplement": _supplement(story),
        "has_news": can_edit and has_new_articles(story),
    }


def _denials_left_out(content: Content, sheet: Worksheet) -> list[str]:
    """The sources that report a denial, if the story has none."""
    ours = [line.text for line in (*content.summary, *content.explainer)]
    ours += [statement.quote.text for statement in content.statements]
    if not content.state.accuses or any(map(is_denial, ours)):
        return []
    return [
        source.id
        for source in content.sources
        if any(is_denial(quote.text) for quote in sheet.sentences.of(source.id).values())
    ]


def _elsewhere(sheet: Worksheet) -> list[str]:
    articles = sheet.sentences.articles.items()
    leads = {name: " ".join([a.title, *(s.text for s in a.story[:1])]) for name, a in articles}
    return elsewhere(leads)


def _is_stage_unshown(content: Content, sheet: Worksheet) -> bool:
    stage, grounds = content.state.stage, content.state.grounds
    if not (stage and grounds and grounds.sources):
        return False
    cited = (quote for source in grounds.sources for quote in sheet.sentences.of(source).values())
    return not any(has_cue(stage, quote.text) for quote in cited)


def _strays(story: Story) -> list[str]:
    """The sources that somebody has since moved to another group."""
    members = set(story.group.members.values_list("article", flat=True))
    return [source.id for source in story.content.sources if source.article not in members]


def _supplement(story: Story) -> str:
    """What the machine has just added to a story that people had worked on."""
    newest = story.newest
    if newest.user_id or not story.is_waiting:
        return ""
    earlier = story.events.exclude(action=Action.DRAFT).filter(revision__number__lt=newest.number)
    return newest.reason if earlier.exists() else ""


def _sections(sheet: Worksheet, faults: dict[str, list[Fault]]) -> list[dict[str, Any]]:
    headings = {
        **labels.PARTS,
        "state": pgettext("story desk", "Where it stands"),
        "statements": pgettext("story desk", "Quoted sentences"),
    }
    return [
        {
            "part": part,
            "heading": headings[part],
            "rows": [
                (row, [f for where in _places(part, n, row.entry) for f in faults.get(where, [])])
                for n, row in enumerate(rows, 1)
            ],
        }
        for part, rows in sheet.rows.items()
    ]


def _places(part: str, number: int, entry: Any) -> list[str]:
    """What a fault's `where` calls this entry."""
    if part == "state":
        return [str(labels.PARTS[name]) for name in ("grounds", "cause")]
    if entry is None or part not in labels.PARTS:
        return []
    name = labels.PARTS[part]
    if part in ("emphases", "voices"):
        return [f"{name}({entry['outlet' if part == 'emphases' else 'source']})"]
    return [str(name) if part == "title" else f"{name} {number}"]


def _unsourced(content: Content) -> int:
    state, timeline = content.state, [moment.line for moment in content.timeline]
    lines = (state.grounds, state.cause, *content.summary, *content.explainer, *timeline)
    return sum(1 for line in lines if line and not line.sources)
