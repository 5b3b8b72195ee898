"""Fits the model that we ship, and writes it to criteria/learning/genres.json.

Usage: python -m benchmarks.fit_model FOLDER, where FOLDER holds the real articles. Run it after a
change to the features or to the starter's red flags, whose hits are features too.
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.corpus import TRAINING, labelled, read_rows
from benchmarks.scratch import use_scratch_data

FICTIONAL = [
    TRAINING / "fictional_headlines.jsonl",
    TRAINING / "fictional_pairs.jsonl",
    Path(__file__).parents[1] / "tests/data/pairs_tuning.jsonl",
]
DATA = (
    "{articles} real articles, {headlines} real headlines and {fictional} fictional articles and "
    "headlines, all model-labelled. Fitted by benchmarks/fit_model.py; see docs/figures.md."
)


def fit_shipped(folder: Path, parts: list[str]) -> None:
    from criteria.learning.fitting import fit
    from criteria.learning.model import SHIPPED
    from criteria.library import load_library
    from reports.audits.evaluation.labelled import read_row
    from reports.audits.learning.examples import to_example

    library = load_library()
    criteria = {question.criterion.id for question in library.questions.values()}
    real = [row for part in parts for row in labelled(folder, part)]
    fictional = [row for path in FICTIONAL for row in read_rows(path)]
    rows = (read_row(row, number, criteria) for number, row in enumerate(real + fictional, 1))
    whole = sum(bool(row["body"]) for row in real)
    data = DATA.format(articles=whole, headlines=len(real) - whole, fictional=len(fictional))
    model = fit([to_example(row, library) for row in rows], data=data)
    SHIPPED.write_text(model.model_dump_json() + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--hold-back", action="store_true", help="leave a third out, to score on")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        use_scratch_data(Path(scratch))
        fit_shipped(options.folder, ["train"] if options.hold_back else ["train", "third"])


if __name__ == "__main__":
    main()
