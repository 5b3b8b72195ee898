"""A report as plain text, for the log's diffs."""

from reports.audits.content import Content, Finding

_SEVERITIES = {"critical": "심각", "major": "중요", "minor": "경미"}


def transcript(content: Content) -> str:
    lines = _labelled({"제목": content.headline, "판정": content.verdict})
    for finding in content.findings:
        lines += _finding(finding)
    lines += [f"증거 공개: {f.question}" for f in content.findings if f.evidence_shown]
    lines += [f"기각: {d.finding.question} {d.reason}" for d in content.dismissed]
    lines += [f"빼 둔 글: {item.text}" for item in content.shelved]
    lines += [f"의심: {doubt.question} {doubt.label}" for doubt in content.doubts]
    return "\n".join([*lines, *_labelled({"잘한 점": content.praise}), content.summary])


def _finding(finding: Finding) -> list[str]:
    notes = {
        "심각도": _SEVERITIES[finding.severity],
        "한 줄 지적": finding.charge,
        "고칠 점": finding.remedy,
        "고쳐 쓴 제목": finding.rewrite,
        "기자에게": finding.to_journalist,
        "배울 점": finding.lesson,
    }
    return [
        f"{finding.question} {finding.label}",
        finding.explanation,
        *_labelled(notes),
        *(f"토론 질문: {question}" for question in finding.discussion),
        *(f"“{evidence.text}”" for evidence in finding.evidence),
        *(f"{citation.label} {citation.text}" for citation in finding.citations),
    ]


def _labelled(texts: dict[str, str]) -> list[str]:
    return [f"{label}: {text}" for label, text in texts.items() if text]
