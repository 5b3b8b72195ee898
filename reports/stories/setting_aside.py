"""A story without one of its sources."""

from django.utils.translation import gettext as _

from crcheck.engines import RULES
from crcheck.errors import BadInput
from reports.articles.models import ArticleVersion
from reports.stories.content import Content, State
from reports.stories.drafting.engines import read_coverage, write_draft
from reports.stories.drafting.passages import Coverage
from reports.stories.drafting.state import shows_stage
from reports.stories.drafting.updating import refilled
from reports.stories.entries import Past, entry, without_outdated
from reports.stories.rebasing import Rebasing


def without_source(content: Content, source: str, past: Past) -> Content:
    """All that rests on it goes, and the rules fill the gaps from the other sources."""
    gone = next((s for s in content.sources if s.id == source), None)
    if gone is None:
        raise BadInput(_("This story has no source “%s”.") % source)
    if len(content.sources) == 1:
        raise BadInput(_("The last source can't be set aside. Reject or withdraw the story."))
    rebasing = Rebasing(content, [s for s in content.sources if s != gone], source)
    has_title = rebasing.bears_out(content.title, rebasing.versions)
    if not has_title and entry("title", content.title) in past.typed:
        raise BadInput(_("The title has words or figures from %s alone. Change it first.") % source)
    left = rebasing.result()
    versions = ArticleVersion.objects.select_related("article__outlet").in_bulk(
        [each.version for each in left.sources]
    )
    coverage = read_coverage({each.id: versions[each.version] for each in left.sources})
    draft = write_draft(coverage, engine=RULES.name, job_id=None)
    changes = {
        "set_aside": (*content.set_aside, gone.article),
        "title": content.title if has_title else draft.title,
        "state": _state(content, left.state, draft.state, coverage, past),
    }
    return refilled(without_outdated(left.model_copy(update=changes), past), content, draft, past)


def _state(before: Content, state: State, found: State, coverage: Coverage, past: Past) -> State:
    """A stage that has lost its support gives way to the one that the other sources show."""
    if state.as_of == before.newest_day:  # Otherwise a person has set it.
        state = state.model_copy(update={"as_of": found.as_of})
    old, grounds = before.state.grounds, state.grounds
    if not (state.stage and old and grounds) or old.sources == grounds.sources:
        return state
    cited = [p for r in coverage.reports if r.source.id in grounds.sources for p in r.passages]
    holds = grounds.sources if past.holds_state(before) else shows_stage(state.stage, cited)
    if holds:
        return state
    is_closed = state.progress == "closed"  # for which the grounds may still be the only reason
    grounds = found.grounds or (grounds if is_closed else None)
    return state.model_copy(update={"stage": found.stage, "grounds": grounds})
