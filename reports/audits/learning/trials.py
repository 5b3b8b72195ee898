"""A fitting's held-back scores, as people read them."""

from django.utils.translation import gettext as _

from criteria.models import Fitting
from reports.audits.evaluation.scoring import Share

_FEW = 100  # articles held back


def comparison(fitting: Fitting) -> list[tuple[str, str, str]]:
    """Each measure, with the model that was in use and with this one."""
    if not (trial := fitting.trial):
        return []
    before, after = trial["before"], trial["after"]
    shares = {
        "recall": _("Clear faults that are findings"),
        "recall_with_doubts": _("Clear faults that are findings or doubts"),
        "precision": _("Findings that match a label"),
        "left_alone": _("Sound articles left alone"),
    }
    rows = [(name, str(Share(**before[k])), str(Share(**after[k]))) for k, name in shares.items()]
    doubts = (f"{scores['doubts_per_article']:.2f}" for scores in (before, after))
    return [*rows, (_("Doubts an article"), next(doubts), next(doubts))]


def caption(fitting: Fitting) -> str:
    counts: dict[str, int] = fitting.trial
    text = _("Learnt from %(learnt_from)d articles, and tried on %(held_back)d others.") % counts
    warning = _("With so few, a small difference may be chance.")
    return f"{text} {warning}" if counts["held_back"] < _FEW else text
