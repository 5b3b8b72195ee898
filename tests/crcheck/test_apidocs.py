import re
from unittest.mock import patch

import yaml
from django.contrib.staticfiles import finders
from django.core.management import call_command
from drf_spectacular.generators import SchemaGenerator


def test_the_schema_is_valid_and_generates_without_warnings(db, tmp_path):
    schema = tmp_path / "schema.yaml"
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", schema)
    assert "/api/v1/reports/{id}/approve/" in schema.read_text()


def test_the_docs_page_loads_only_our_own_files_under_a_strict_policy(client):
    page = client.get("/api/docs/")
    files = re.findall(r'<(?:script|link)[^>]* (?:src|href)="([^"]+)"', page.text)
    assert len(files) == 5
    assert all(finders.find(file.removeprefix("/static/")) for file in files)
    assert "default-src 'self'" in page["Content-Security-Policy"]
    assert "unsafe" not in page["Content-Security-Policy"]


def test_the_schema_is_made_once_for_each_format_and_language(client, db):
    english = client.get("/api/schema/")
    korean = client.get("/api/schema/?format=json&lang=ko")
    assert english["Content-Type"] == "application/vnd.oai.openapi; charset=utf-8"
    assert korean.json()["paths"].keys() == yaml.safe_load(english.text)["paths"].keys()
    assert ("AI draft" in english.text, "AI draft" in korean.text) == (True, False)
    with patch.object(SchemaGenerator, "get_schema", side_effect=AssertionError):
        for query in ("", "?version=2", "?lang=xx", "?lang=en-GB"):
            assert client.get(f"/api/schema/{query}").content == english.content
