"""A report as plain text, for the log's diffs."""

from reports.audits.content import Content


def transcript(content: Content) -> str:
    lines = []
    for finding in content.findings:
        lines += [f"{finding.question} {finding.label}", finding.explanation]
        lines += [f"“{evidence.text}”" for evidence in finding.evidence]
        lines += [f"{citation.label} {citation.text}" for citation in finding.citations]
    lines += [f"증거 공개: {f.question}" for f in content.findings if f.evidence_shown]
    lines += [f"기각: {d.finding.question} {d.reason}" for d in content.dismissed]
    return "\n".join([*lines, content.summary])
