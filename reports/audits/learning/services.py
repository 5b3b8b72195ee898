"""Fitting a new version of the model, and choosing the one that audits use."""

import zlib
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.history.changes import Actor, change
from crcheck.history.models import lock_row
from crcheck.jobs.models import Job
from crcheck.jobs.services import enqueue
from criteria.learning.model import shipped_model
from criteria.library import load_library
from criteria.models import Criterion, Fitting, ModelChoice
from criteria.specs import Library
from reports.audits.decisions import labelled_rows
from reports.audits.drafting.engines.rules import RulesEngine
from reports.audits.evaluation.labelled import Labelled, read_row
from reports.audits.evaluation.running import run_trials
from reports.audits.evaluation.scoring import score
from reports.review.roles import require

LEARN = "learn"  # the kind of job
PERMISSION = "criteria.change_fitting"
MIN_ARTICLES = 15  # of either kind
MAX_DECISIONS = 1500  # the newest, so that a fitting takes minutes
MEASURES = ("recall", "recall_with_doubts", "precision", "left_alone")


def request_learning(*, actor: User) -> Job:
    require(actor, PERMISSION)
    _split(_decided())  # refuses too few at once, and not as a failed job
    title = _("Refitting the learned model")
    return enqueue(kind=LEARN, payload={}, title=title, actor=actor, key=LEARN)


def learn(*, extra: Sequence[Labelled] = ()) -> Fitting:
    """The shipped model, corrected by two thirds of the articles and tried on the rest. Unsaved.

    It starts from the shipped one each time, so that no decision counts twice.
    """
    # Imported on demand: scikit-learn takes a second and 80 MB to load.
    from criteria.learning.fitting import fit
    from reports.audits.learning.examples import to_example

    library, rows = load_library(), [*_decided(), *extra]
    taught, held = _split(rows)
    base = shipped_model()
    model = fit(
        [to_example(row, library) for row in taught],
        data=f"Version {base.version}, corrected by {len(taught)} of a newsroom's own articles.",
        base=base,
    )
    trial = {
        "learnt_from": len(taught),
        "held_back": len(held),
        "compared_with": library.model.version,
        "before": _scores(held, library),
        "after": _scores(held, replace(library, model=model)),
    }
    return Fitting(version=model.version, weights=model.model_dump_json(), trial=trial)


def keep(fitting: Fitting, *, actor: User | None) -> Fitting:
    """The same articles give the same version. It takes the newer trial, unless against itself."""
    new = {"weights": fitting.weights, "created_by": actor, "trial": fitting.trial}
    is_news = fitting.trial["compared_with"] != fitting.version
    stored, _is_new = Fitting.objects.update_or_create(
        version=fitting.version,
        defaults={"trial": fitting.trial} if is_news else {},
        create_defaults=new,
    )
    return stored


def use_model(*, version: str, actor: Actor, reason: str) -> None:
    """From the next audit on. Existing reports stay as they are."""
    if isinstance(actor, User):
        require(actor, PERMISSION)
    if not Fitting.objects.filter(version=version).exists():
        raise BadInput(_("There is no model of version %(version)s.") % {"version": version})
    with change(actor=actor, reason=reason):
        choice = lock_row(ModelChoice, pk=ModelChoice.ONLY) or ModelChoice(pk=ModelChoice.ONLY)
        choice.version = version
        choice.save()


def version_in_use() -> str:
    return ModelChoice.objects.values_list("version", flat=True).first() or ""


def _split(rows: Sequence[Labelled]) -> tuple[list[Labelled], list[Labelled]]:
    """Those to learn from, and those to hold back."""
    # By a digest, so that an article held back once is never learnt from later.
    is_held = [zlib.crc32(f"held {row.happening}".encode()) % 3 == 0 for row in rows]
    # From one kind alone it would learn that every article is so, and no score could show that.
    kinds = Counter((aside, bool(row.faults)) for row, aside in zip(rows, is_held, strict=True))
    faulty = kinds[True, True] + kinds[False, True]
    if min(faulty, len(rows) - faulty) < MIN_ARTICLES or len(kinds) < 4:
        raise BadInput(
            _(
                "Refitting takes at least %(least)d articles with a fault and %(least)d without, "
                "on several events. There are %(faulty)d and %(sound)d."
            )
            % {"least": MIN_ARTICLES, "faulty": faulty, "sound": len(rows) - faulty}
        )
    held = [row for row, aside in zip(rows, is_held, strict=True) if aside]
    taught = [row for row, aside in zip(rows, is_held, strict=True) if not aside]
    return taught, held


def _decided() -> list[Labelled]:
    """Without faults under criteria that have since been deleted."""
    known = set(Criterion.objects.values_list("key", flat=True))
    rows = []
    for number, row in enumerate(deque(labelled_rows(judged_only=True), MAX_DECISIONS), 1):
        row["faults"] = [fault for fault in row["faults"] if known.issuperset(fault["criteria"])]
        rows.append(read_row(row, number, known))
    return rows


def _scores(rows: Sequence[Labelled], library: Library) -> dict[str, Any]:
    trials = list(run_trials(rows, library=library, engine=RulesEngine()))
    scores = score(trials, wordings={})
    shares = {name: asdict(getattr(scores, name)) for name in MEASURES}
    return shares | {"doubts_per_article": round(scores.doubts_per_article, 2)}
