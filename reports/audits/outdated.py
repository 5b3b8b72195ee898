"""Citations whose provision has changed. A report takes up new wording only when a person asks."""

from dataclasses import dataclass
from difflib import get_close_matches
from itertools import permutations

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.history.diff import word_diff
from crcheck.korean.shingles import letters
from ethics.citations import current_provision
from ethics.importing.matching import resembles
from ethics.lineage import Lineage
from ethics.models import Provision
from reports.audits.content import Citation, Content
from reports.audits.findings import cite
from reports.audits.models import Report
from reports.review import workflow

UPDATED = "근거 조항의 현재 문안 반영"
SAME_RULE = 0.7  # how alike an amended wording must be


@dataclass(frozen=True)
class Outdated:
    cited: Citation
    current: Citation | None  # None: the rule is gone, and an editor must choose another

    @property
    def diff(self) -> str:
        """What was amended. A gist and its wording have nothing to compare."""
        if self.current and self.cited.verbatim:
            return word_diff(self.cited.text, self.current.text)
        return ""


def outdated_citations(content: Content) -> list[Outdated]:
    cited = dict.fromkeys(c for finding in content.findings for c in finding.citations)
    pairs = (Outdated(citation, _successor(citation)) for citation in cited)
    return [
        pair for pair in pairs if pair.current is None or _shown(pair.current) != _shown(pair.cited)
    ]


def verify_numbers(content: Content) -> None:
    """Raise BadInput if two rules, of different editions, are cited under one number."""
    cited = [(f, citation) for f in content.findings for citation in f.citations]
    for (finding, one), (_finding, other) in permutations(cited, 2):
        if one.provision != other.provision or one.text == other.text:
            continue
        if _rule(one) not in ((True, one.provision), _rule(other)):
            message = _(
                "“%(finding)s” cites %(cited)s, which was abolished or renumbered. It would "
                "appear under the same number as another rule, %(other)s. Replace or remove "
                "that citation first."
            )
            names = {"finding": finding.label, "cited": one.label, "other": other.label}
            raise BadInput(message % names)


def update_citations(report: Report, *, actor: User, revision: int, reason: str = "") -> Report:
    workflow.require_current(report, revision)
    content = report.content
    newer = {pair.cited: pair.current for pair in outdated_citations(content) if pair.current}
    findings = tuple(
        finding.model_copy(update={"citations": tuple(newer.get(c, c) for c in finding.citations)})
        for finding in content.findings
    )
    updated = content.model_copy(update={"findings": findings}).to_json()
    return workflow.edit(
        report, content=updated, actor=actor, revision=revision, reason=reason or UPDATED
    )


def _rule(citation: Citation) -> tuple[bool, str]:
    """Whether its rule is in force, with its id today or else the name of the abolished rule."""
    if now := _successor(citation):
        return True, now.provision
    cited = Lineage.of(citation.provision).cited(citation.provision, citation.mark)
    return False, cited.rule_id if cited else citation.provision


def _successor(citation: Citation) -> Citation | None:
    """The same rule today. Numbers move between editions, so the id alone doesn't settle it."""
    current = current_provision(citation.provision)
    if current and current.text == citation.text:
        return cite(current)
    lineage = Lineage.of(citation.provision)
    cited = lineage.cited(citation.provision, citation.mark)
    if not cited or not (now := lineage.successor(cited)):
        return None
    key = now.key
    if key == cited.key and not resembles(now, cited):  # Staff may have typed another rule over it.
        in_force = [row for row in lineage.current.values() if not row.retired]
        key = _by_wording(citation, in_force) or _by_heading(citation, in_force)
    successor = current_provision(key) if key else None
    return cite(successor) if successor else None


def _by_wording(citation: Citation, in_force: list[Provision]) -> str:
    if not citation.verbatim:
        return ""
    closest = get_close_matches(citation.text, [p.wording for p in in_force], 1, SAME_RULE)
    return next((p.key for p in in_force if p.wording in closest), "")


def _by_heading(citation: Citation, in_force: list[Provision]) -> str:
    heading = letters(citation.heading)
    same = [p.key for p in in_force if not heading or letters(p.heading) == heading]
    if heading and len(same) == 1:
        return same[0]
    # Clauses may share a heading. Then only a gist, which has no wording to match, keeps its id.
    return citation.provision if citation.provision in same and not citation.verbatim else ""


def _shown(citation: Citation) -> tuple[str, str, bool]:
    return citation.label, citation.text, citation.verbatim
