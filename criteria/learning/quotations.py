"""Fits the weights that tell an unfaithful headline quotation from a reworded one.

Usage: python -m criteria.learning.quotations FILE. A row of FILE, in JSON Lines, has the headline's
quotation as `title`, the body's as `body_quotes`, and `labels.label`: 1 if the meaning changed.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from crcheck.korean.article import parse_article
from crcheck.korean.text import normalise, one_line
from criteria.checks.headline import AliasWords, content_words
from criteria.checks.support import WEIGHTS, Model, Support, measure_support

PRECISION = 0.91
FOLDS = 10
CREDIT = (
    "Labelled by Song, Han and Park (IEEE Access, 2024): "
    "github.com/ssu-humane/contextomized-quotes-access. None of the text is shipped."
)

_FLAGS = Path(__file__).parents[1] / "starter" / "flags" / "headlines.yaml"
_ALIASES = ("countries", "regions", "short-forms")


def fit(rows: Sequence[dict[str, Any]], credit: str, aim: float) -> Model:
    # Imported here, as an audit must not pay for them.
    import numpy as np
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict
    from sklearn.preprocessing import StandardScaler

    aliases = _starter_aliases()
    scaler = StandardScaler()
    features = scaler.fit_transform([_measure(row, aliases) for row in rows])
    labels = np.array([row["labels"]["label"] for row in rows])
    regression = LogisticRegression(C=0.3)
    scores = cross_val_predict(
        regression,
        features,
        labels,
        groups=[str(row.get("group", at)) for at, row in enumerate(rows)],
        cv=StratifiedGroupKFold(FOLDS, shuffle=True, random_state=0),
        method="decision_function",
    )
    order = np.argsort(-scores)
    right = np.cumsum(labels[order])
    precision = right / np.arange(1, len(rows) + 1)
    if precision.max() < aim:
        raise ValueError(f"no threshold reaches a precision of {aim}")
    last = np.flatnonzero(precision >= aim)[-1]

    regression.fit(features, labels)
    weights = regression.coef_[0] / scaler.scale_
    return Model(
        data=f"{len(rows)} quotations from Korean headlines, each with its article's quotations; "
        f"{labels.sum()} change the meaning and the others reword it.",
        credit=credit,
        command=f"python -m criteria.learning.quotations FILE --precision {aim}",
        cross_validation={
            "precision": round(precision[last], 3),
            "recall": round(right[last] / labels.sum(), 3),
        },
        weights=dict(zip(Support._fields, weights.round(3), strict=True)),
        intercept=round(regression.intercept_[0] - weights @ scaler.mean_, 3),
        threshold=round(scores[order][last], 3),
    )


def _starter_aliases() -> AliasWords:
    lists = yaml.safe_load(_FLAGS.read_text(encoding="utf-8"))["word_lists"]
    return AliasWords(aliases=tuple(w for x in lists if x["id"] in _ALIASES for w in x["words"]))


def _measure(row: dict[str, Any], aliases: AliasWords) -> Support:
    quoted = one_line(row["title"])
    body = "\n".join(f"그는 “{quotation}”라고 말했다." for quotation in row["body_quotes"])
    article = parse_article(f"“{quoted}”", normalise(body))
    return measure_support(article, quoted, content_words(article.sentences[0].morphemes), aliases)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--output", type=Path, default=WEIGHTS, help="default: the shipped weights")
    parser.add_argument("--credit", default=CREDIT, help="who labelled the rows")
    parser.add_argument("--precision", type=float, default=PRECISION, help="the threshold's aim")
    given = parser.parse_args(arguments)
    try:
        with given.file.open(encoding="utf-8") as lines:
            model = fit(
                [json.loads(line) for line in lines if line.strip()], given.credit, given.precision
            )
        given.output.write_text(model.model_dump_json(indent=2) + "\n", encoding="utf-8")
    except KeyError as error:
        parser.error(f"a row lacks {error}")
    except (OSError, TypeError, ValueError) as error:
        parser.error(str(error))
    sys.stdout.write(f"{given.output}: in cross-validation, {model.cross_validation}\n")


if __name__ == "__main__":
    main()
