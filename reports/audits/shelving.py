"""The texts about a report as a whole can't outlive the findings that they were written for.

One that may no longer fit is shelved: readers don't get it, and the editor can put it back.
"""

from collections.abc import Collection, Mapping
from hashlib import sha256

from reports.audits.content import Content, Finding, Shelved
from reports.audits.findings import Text
from reports.audits.verification import is_verified
from reports.audits.wording import OF_REPORT


def revised(
    old: Content,
    new: Content,
    article: Text,
    *,
    typed: Mapping[str, str] | None = None,
    written_for: Mapping[str, Collection[str]] | None = None,
) -> Content:
    """`new`, with the texts that fit its findings.

    `typed` are the boxes that a person changed. `written_for` has the questions that stood when a
    person last wrote or kept a box's text; for a typed one they are otherwise those of `new`.
    """
    typed, written_for = typed or {}, written_for or {}
    before, now = _basis(old), _basis(new)
    shelf, fitting = list(old.shelved), {}
    for name, box in OF_REPORT.items():
        is_touched = name in typed or name in written_for
        item = Shelved(
            name=name,
            text=typed.get(name, box.text(old)),
            by_editor=is_touched or name in old.by_editor,
            written_for=dict.fromkeys(written_for.get(name, now), "") if is_touched else before,
        )
        if item.text and _fits(item, now):
            fitting[name] = item
        elif item.text:
            shelf.append(item)
    # Undoing the change that shelved a text brings it back.
    for item in reversed(old.shelved):
        is_free = item.name not in {*fitting, *typed}
        if is_free and _fits(item, now) and not _fits(item, before):
            tried = fitting | {item.name: item}
            fitting = tried if is_verified(_with(new, tried, []), article) else fitting
    return _with(new, fitting, shelf)


def _with(content: Content, fitting: Mapping[str, Shelved], shelf: list[Shelved]) -> Content:
    in_use = {item.key for item in fitting.values()}
    return content.model_copy(
        update={
            **{name: fitting[name].text if name in fitting else "" for name in OF_REPORT},
            "by_editor": tuple(sorted(name for name, item in fitting.items() if item.by_editor)),
            "shelved": tuple({s.key: s for s in shelf if s.key not in in_use}.values()),
        }
    )


def _fits(item: Shelved, findings: Mapping[str, str]) -> bool:
    if item.name == "praise":  # only a new fault can contradict it
        return findings.keys() <= item.written_for.keys()
    if item.by_editor or item.name == "assessment":
        return findings.keys() == item.written_for.keys()
    # Whoever softens a finding must not publish the machine's harder words above it.
    return findings == item.written_for


def _basis(content: Content) -> dict[str, str]:
    return {finding.question: _digest(finding) for finding in content.findings}


def _digest(finding: Finding) -> str:
    """Of what the finding accuses the article of."""
    accusation = [finding.explanation, finding.charge, finding.severity]
    accusation += [piece.text for piece in finding.evidence]
    return sha256("\0".join(accusation).encode()).hexdigest()[:12]
