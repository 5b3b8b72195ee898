"""What `crcheck claims plan` does. It saves no check."""

import sys
from pathlib import Path

from crcheck.claude.errors import ClaudeError
from crcheck.engines import site_engine
from crcheck.errors import BadInput
from crcheck.files.encodings import decode
from crcheck.files.errors import too_large
from crcheck.files.json_text import load_json
from reports.claims.planning import refining
from reports.claims.planning.formats import Pack, Plan
from reports.claims.planning.packs import read_pack
from reports.claims.planning.planner import make_plan
from reports.claims.planning.questions import make_sub_questions

MAX_BYTES = 1024 * 1024


def plan_from_file(path: str | Path) -> Plan:
    """The plan for a pack in a file, or on standard input for `-`."""
    pack = _read(str(path))
    plan = make_plan(pack)
    if not site_engine().calls_claude:
        return plan
    try:
        return refining.refine(pack, plan, make_sub_questions(pack), job_id=None)[0]
    except ClaudeError as error:
        return plan.model_copy(update={"risks": (*plan.risks, refining.fallback_notice(error))})


def _read(path: str) -> Pack:
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise too_large(MAX_BYTES)
        return read_pack(load_json(decode(data)))
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error
