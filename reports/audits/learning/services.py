"""Fitting a new version of the model, and choosing the one that audits use."""

import zlib
from collections import deque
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
MIN_ARTICLES = 30
MAX_DECISIONS = 1500  # the newest, so that a fitting takes minutes
MEASURES = ("recall", "recall_with_doubts", "precision", "left_alone")


def request_learning(*, actor: User) -> Job:
    require(actor, PERMISSION)
    title = _("Refitting the learned model")
    return enqueue(kind=LEARN, payload={}, title=title, actor=actor, key=LEARN)


def learn(*, extra: Sequence[Labelled] = ()) -> Fitting:
    """The shipped model, corrected by two thirds of the articles and tried on the rest. Unsaved.

    It starts from the shipped one each time, so that no decision counts twice.
    """
    # Imported on demand: scikit-learn takes a second and 80 MB to load.
    from criteria.learning.fitting import fit
    from reports.audits.learning.examples import event_of, to_example

    library, rows = load_library(), [*_decided(), *extra]
    # By a digest, so that an article held back once is never learnt from later.
    is_held = [zlib.crc32(f"held {event_of(row)}".encode()) % 3 == 0 for row in rows]
    if len(rows) < MIN_ARTICLES or len(set(is_held)) < 2:
        raise BadInput(
            _(
                "Refitting takes at least %(least)d decided or labelled articles on several "
                "events. There are %(count)d."
            )
            % {"least": MIN_ARTICLES, "count": len(rows)}
        )
    held = [row for row, aside in zip(rows, is_held, strict=True) if aside]
    taught = [row for row, aside in zip(rows, is_held, strict=True) if not aside]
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
    """The same articles give the same version, which then takes the newer trial."""
    new = {"weights": fitting.weights, "created_by": actor, "trial": fitting.trial}
    stored, _is_new = Fitting.objects.update_or_create(
        version=fitting.version, defaults={"trial": fitting.trial}, create_defaults=new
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


def _decided() -> list[Labelled]:
    """Without faults under criteria that have since been deleted."""
    known = set(Criterion.objects.values_list("key", flat=True))
    rows = []
    for number, row in enumerate(deque(labelled_rows(), MAX_DECISIONS), 1):
        row["faults"] = [fault for fault in row["faults"] if known.issuperset(fault["criteria"])]
        rows.append(read_row(row, number, known))
    return rows


def _scores(rows: Sequence[Labelled], library: Library) -> dict[str, Any]:
    trials = list(run_trials(rows, library=library, engine=RulesEngine()))
    scores = score(trials, wordings={})
    shares = {name: asdict(getattr(scores, name)) for name in MEASURES}
    return shares | {"doubts_per_article": round(scores.doubts_per_article, 2)}
