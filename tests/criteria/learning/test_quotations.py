"""Fitting the quotation weights. All of the texts here are fictional."""

import json

import pytest

from criteria.checks.support import Model, Support, shipped_model
from criteria.learning.quotations import main

THINGS = [
    "도서관",
    "수영장",
    "보건소",
    "주차장",
    "박물관",
    "체육관",
    "경로당",
    "정류장",
    "놀이터",
    "공연장",
]


def rows():
    for thing in THINGS * 2:
        quotes = [f"내년까지 {thing} 두 곳을 새로 짓겠다"]
        yield {"title": f"{thing} 새로 짓겠다", "body_quotes": quotes, "labels": {"label": 0}}
        yield {"title": "세금은 공돈", "body_quotes": quotes, "labels": {"label": 1}}


def written(path, lines):
    path.write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
    return str(path)


def test_the_command_writes_weights_that_reward_shared_words(tmp_path, capsys):
    output = tmp_path / "weights.json"
    main([written(tmp_path / "rows.jsonl", rows()), "--output", str(output), "--credit", "가상"])
    model = Model.model_validate_json(output.read_bytes())
    assert model.weights["pairs_in_body"] < 0
    assert model.cross_validation["recall"] == 1
    assert (model.credit, model.data[:13]) == ("가상", "40 quotations")
    assert str(output) in capsys.readouterr().out


def test_a_row_without_a_label_is_refused_and_nothing_is_written(tmp_path, capsys):
    output = tmp_path / "weights.json"
    unlabelled = [{"title": "세금은 공돈", "body_quotes": ["세금을 아끼겠다"]}]
    with pytest.raises(SystemExit):
        main([written(tmp_path / "rows.jsonl", unlabelled), "--output", str(output)])
    assert "a row lacks 'labels'" in capsys.readouterr().err
    assert not output.exists()


def test_the_shipped_weights_are_those_of_todays_measures():
    assert tuple(shipped_model().weights) == Support._fields
