"""Scores the rules engine on sets that others labelled. The method is in docs/figures.md.

Usage: python -m benchmarks.detection FOLDER [SET ...], where FOLDER holds the sets' JSON Lines.
The starter library is loaded into a temporary database, so no installation is read or changed.
"""

import argparse
import json
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from reports.audits.content import Citation, Content

Row = dict[str, Any]
Audit = Callable[[Row], "Content"]

HEADLINES = "1-7-3"
# Clauses that were renamed when the code was revised in 2021.
_RENAMED = {"재난보도": "재난보도의신중", "표제의원칙": "제목의원칙"}
_APPLIED = re.compile(
    r"(?P<code>신문윤리강령|신문윤리실천요강)"
    r"|「(?P<article>[^」]+)」(?P<lead>\s*전문)?(?!\s*(?:전문|[①-⑳]))"
    r"|[①-⑳]\s*\((?P<clause>[^)]+)\)"
)


def applied_provisions(text: str) -> set[tuple[str, str]]:
    """Each as its code and its name, because older decisions number the clauses differently.

    An article counts only when it, or its lead paragraph, is applied and not just one clause.
    """
    code, applied = "", set()
    for match in _APPLIED.finditer(text):
        if match["code"]:
            code = match["code"]
        else:
            name = _letters(match["article"] or match["clause"])
            applied.add((code, _RENAMED.get(name, name)))
    return applied


def quote_article(row: Row) -> Row:
    lines = [f"그는 “{quotation}”라고 말했다." for quotation in row["body_quotes"]]
    return {"title": f"“{row['title']}”", "body": "\n".join(lines)}


def ikpec(rows: list[Row], audit: Audit) -> Iterator[str]:
    count = 0
    for row in rows:
        applied = applied_provisions(row["labels"]["applied_codes_raw"])
        findings = audit(row).findings
        agreed = [c.label for f in findings for c in f.citations if _named(c) in applied]
        count += bool(agreed)
        questions = " ".join(finding.question for finding in findings) or "no finding"
        yield f"  {row['id']}  {questions}  {', '.join(dict.fromkeys(agreed)) or 'MISSED'}"
    yield f"an applied provision is cited  {_share(count, len(rows))}"


def quotes(rows: list[Row], audit: Audit) -> Iterator[str]:
    return mismatch([{**quote_article(row), "labels": row["labels"]} for row in rows], audit)


def mismatch(rows: list[Row], audit: Audit) -> Iterator[str]:
    """Label 1 is a headline that its body doesn't support."""
    outcomes: dict[int, list[str]] = {0: [], 1: []}
    for row in rows:
        outcomes[row["labels"]["label"]].append(_headline_outcome(audit(row)))
    sound, faulty = outcomes[0], outcomes[1]
    right, wrong = faulty.count("finding"), sound.count("finding")
    yield f"{HEADLINES} precision            {_share(right, right + wrong)}"
    yield f"{HEADLINES} recall               {_share(right, len(faulty))}"
    yield f"other faulty, with a hint  {_share(faulty.count('hint'), len(faulty) - right)}"
    yield f"other sound, with a hint   {_share(sound.count('hint'), len(sound) - wrong)}"


SETS = {
    "ikpec": ("ikpec_articles.jsonl", ikpec),
    "quotes": ("contextomized_quotes.jsonl", quotes),
    "mismatch": ("headline_mismatch.jsonl", mismatch),
}


def _headline_outcome(content: "Content") -> str:
    if any(finding.criterion == HEADLINES for finding in content.findings):
        return "finding"
    hinted = any(hint.question.startswith(f"{HEADLINES}-") for hint in content.hints)
    return "hint" if hinted else "nothing"


def _named(citation: "Citation") -> tuple[str, str]:
    return citation.code, _letters(citation.heading)


def _letters(name: str) -> str:
    return re.sub(r"[^가-힣]", "", name)


def _share(count: int, total: int) -> str:
    return f"{count}/{total}" + (f" ({count / total:.3f})" if total else "")


def rules_audit() -> Audit:
    """Each article on its own, with no archive. Django must be set up."""
    from criteria.library import load_library
    from reports.articles.incoming import Incoming
    from reports.audits.drafting import pipeline
    from reports.audits.drafting.engines.rules import RulesEngine

    library, engine = load_library(), RulesEngine()

    def audit(row: Row) -> "Content":
        article, stages = Incoming.from_fields(row), pipeline.Stages()
        return pipeline.audit(article, library=library, engine=engine, stages=stages).content

    return audit


def _install(folder: str) -> None:
    import django

    os.environ.update(
        DJANGO_SETTINGS_MODULE="crcheck.settings", CRCHECK_DATA_DIR=folder, DATABASE_URL=""
    )
    django.setup()
    from crcheck.management import database

    database.ensure_ready()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"{', '.join(SETS)}; default: all")
    arguments = parser.parse_args()
    names = arguments.sets or list(SETS)
    for name in names:
        if name not in SETS:
            parser.error(f"no set is called {name}; choose from {', '.join(SETS)}")
        if not (arguments.folder / SETS[name][0]).is_file():
            parser.error(f"{arguments.folder} doesn't hold {SETS[name][0]}")

    with tempfile.TemporaryDirectory() as scratch:
        _install(scratch)
        audit = rules_audit()
        for name in names:
            file, measure = SETS[name]
            with (arguments.folder / file).open(encoding="utf-8") as lines:
                rows = [json.loads(line) for line in lines]
            sys.stdout.write(f"{name}, {len(rows)} rows\n")
            sys.stdout.writelines(f"  {line}\n" for line in measure(rows, audit))


if __name__ == "__main__":
    main()
