"""`crcheck analyze`, as a real process."""

import json

from tests.support import articles


def test_bad_rows_are_named_and_the_others_go_through_under_their_own_ids(crcheck):
    rows = [{**articles.BAIT, "id": "one"}, {"id": "two"}, {**articles.BAIT, "id": "three"}]
    lines = [*map(json.dumps, rows), "{broken"]
    (crcheck.folder / "batch.jsonl").write_text("\n".join(lines))
    (crcheck.folder / "picture.txt").write_bytes(b"\x89PNG\x00\x00")
    text = "{title}\n{body}".format(**articles.SOUND)

    done = crcheck("analyze", "batch.jsonl", "picture.txt", "gone.txt", "-", "--json", input=text)

    one, three, piped = map(json.loads, done.stdout.splitlines())
    assert [r["article"]["external_id"] for r in (one, three)] == ["one", "three"]
    assert one["id"] == three["id"]
    assert piped["article"]["title"] == articles.SOUND["title"]
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    for cause in (":2 (id two): The article is empty", "at line 4", "image", "no such file"):
        assert cause in done.stderr


def test_every_real_article_gets_a_draft_with_exact_evidence(crcheck, shared_data):
    path = shared_data / "articles" / "news_general.jsonl"
    with path.open(encoding="utf-8") as file:
        ids = [json.loads(line)["id"] for line in file]

    reports = crcheck.json("analyze", path)

    assert [report["article"]["external_id"] for report in reports] == ids
    assert {report["status"] for report in reports} == {"AI_DRAFT"}
    quoted = [
        (report["article"][piece["field"]][piece["start"] : piece["end"]], piece["text"])
        for report in reports
        for item in report["findings"] + report["hints"]
        for piece in item["evidence"]
    ]
    assert quoted
    assert all(passage == text for passage, text in quoted)
