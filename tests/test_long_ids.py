"""A number too long for the database names no page."""

import pytest

LONG = "9" * 20


@pytest.mark.parametrize("folder", ["outlets", "reports", "api/v1/reports"])
def test_an_overlong_id_is_not_found(db, client, folder):
    page = f"/{folder}/{LONG}/"
    assert client.get(page).status_code == 404
    assert client.get("/requests/new/", {"about": page}).status_code < 500
    asked = {"kind": "error", "page": page, "reason": "x", "passage": "x"}
    answer = client.post("/api/v1/requests/", asked, content_type="application/json")
    assert answer.status_code == 400
