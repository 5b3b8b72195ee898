"""What the Claude engine's requests cost, at one token a character. Nothing leaves this machine.

Run it as `.venv/bin/python -m benchmarks.claude_cost LABELLED.jsonl`. A stand-in answers from the
labels: it suspects each fault under all its criteria, adds wrong suspicions, upholds every fault,
and writes every field as long as the instructions allow.
"""

import argparse
import random
import sys
import tempfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

from django.core.management import call_command

from benchmarks.scratch import use_scratch_data

TOKENS_A_SECOND = 60


def prose(length: int) -> str:
    return ("근거를 밝히지 않았습니다. " * length)[:length].rsplit(" ", 1)[0].ljust(length, ".")


def auditor_for(row: Any, library: Any, wrong: int) -> Any:
    from crcheck.korean.article import parse_article
    from tests.support.claude_auditor import Auditor

    auditor = Auditor()
    questions = [q for q in library.questions.values() if q.needs == "text"]
    first = {q.criterion.id: q.id for q in reversed(questions)}
    lines = [s.number for s in parse_article(row.article.title, row.article.body).story[:2]]
    suspected = [first[key] for fault in row.faults for key in fault.criteria if key in first]
    for key in suspected + [q.id for q in random.Random(row.id).sample(questions, wrong)]:
        auditor.drop(key, *lines, reason=prose(30))
    lengths = {"explanation": 200, "charge": 25, "remedy": 80, "rewrite": 40}
    for fault in row.faults:
        for key in [first[key] for key in fault.criteria if key in first][:1]:
            auditor.confirm(key, *lines, **{name: prose(n) for name, n in lengths.items()})
    auditor.writing = {"verdict": prose(90), "praise": prose(60)}
    auditor.views = {
        "to_journalist": prose(200),
        "lesson": prose(200),
        "discussion": [prose(70)] * 2,
    }
    return auditor


def measure(options: argparse.Namespace) -> None:
    from django.conf import settings

    from crcheck.claude.models import Call
    from crcheck.claude.pricing import Tokens, model_spec
    from criteria.library import load_library
    from reports.audits.drafting.engines import get_engine
    from reports.audits.evaluation.labelled import read_labelled
    from reports.audits.evaluation.running import run_trials
    from tests.support.claude_standin import ClaudeStandIn

    library, engine = load_library(), get_engine("claude")
    rows = read_labelled(
        options.file, criteria={q.criterion.id for q in library.questions.values()}
    )
    rows = rows[:: options.every]
    figures: dict[str, list[float]] = defaultdict(list)
    with ClaudeStandIn() as standin:
        settings.ANTHROPIC_API_KEY, settings.ANTHROPIC_BASE_URL = standin.key, standin.url
        settings.CRCHECK_CLAUDE_DAILY_CAP = 1_000_000
        standin.thinking_tokens = options.thinking
        trials = run_trials(rows, library=library, engine=engine)
        for row in rows:
            standin.auditor = auditor_for(row, library, options.wrong)
            trial, calls = next(trials), list(Call.objects.all())
            cold = 0.0
            for call in calls:
                tokens = Tokens(input=call.input_tokens, output=call.output_tokens)
                prefix = call.cache_read_tokens + call.cache_write_tokens
                cold += float(model_spec(call.model).cost(replace(tokens, cache_write=prefix)))
            ruled = [call.model for call in calls if call.purpose == "explain"]
            output = {
                purpose: sum(c.output_tokens for c in calls if c.purpose == purpose)
                for purpose in ("diagnose", "explain", "write")
            }
            seconds = (output["diagnose"] + output["explain"]) / TOKENS_A_SECOND
            for name, value in {
                "Dollars, one article after another": trial.cost_usd,
                "Dollars, if every cache were cold": cold,
                **{f"Output tokens, {purpose}": count for purpose, count in output.items()},
                "Seconds to the draft": seconds,
                "Drafts that take over 30 seconds": seconds > 30,
                "Ruled on by the fast model": settings.CRCHECK_CLAUDE_FAST_MODEL in ruled,
                "Fell back to the rules": trial.fell_back,
            }.items():
                figures[name].append(value)
            Call.objects.all().delete()
    sys.stdout.write(f"{len(rows)} articles\n")
    for name, values in figures.items():
        sys.stdout.write(f"{name}: mean {fmean(values):.4f}, most {max(values):.4f}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--thinking", type=int, default=400, help="tokens in every request")
    parser.add_argument("--wrong", type=int, default=2, help="wrong suspicions in every article")
    parser.add_argument("--every", type=int, default=1, help="take every nth article")
    parser.add_argument("--codes", type=Path, help="the codes' wording, to import first")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        use_scratch_data(Path(folder))
        if options.codes:
            call_command("ethics", "import", str(options.codes), stdout=sys.stderr)
        measure(options)


if __name__ == "__main__":
    main()
