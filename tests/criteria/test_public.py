"""The library's public pages and API."""

import pytest

from tests.support.library import edit, make_library


@pytest.fixture
def library(db):
    return make_library()


def test_a_criterion_shows_its_questions_and_links_to_its_provision(client, library):
    assert "/criteria/9-1-1/" in client.get("/criteria/").text
    page = client.get("/criteria/9-1-1/").text
    assert library.question.text in page
    assert "/provisions/sample_1_1/" in page
    data = client.get("/api/v1/criteria/9-1-1/").json()
    assert data["provisions"] == ["sample_1_1"]
    assert set(data["questions"][0]) == {"id", "label", "text", "exclusions", "needs"}


def test_a_switched_off_question_is_not_public(client, library):
    edit(library.question, active=False)
    assert client.get("/api/v1/criteria/").json()["count"] == 0
    assert library.question.text not in client.get("/criteria/9-1-1/").text


@pytest.mark.parametrize(
    ("url", "found"),
    [
        ("/api/v1/criteria/?q=가상+확인", ["9-1-1"]),
        ("/api/v1/criteria/?q=없는말", []),
        ("/api/v1/provisions/?q=준칙+반론", ["sample_1_2"]),
        ("/api/v1/provisions/?q=준칙의+반론을", ["sample_1_2"]),
        ("/api/v1/criteria/?q=확인을", ["9-1-1"]),
        ("/api/v1/criteria/?q=9-1", ["9-1-1"]),
        ("/api/v1/provisions/?code=sample", ["sample_1_1", "sample_1_2"]),
        ("/api/v1/provisions/?code=other", []),
        ("/api/v1/codes/", ["sample"]),
    ],
)
def test_search_needs_every_word(client, library, url, found):
    assert [row["id"] for row in client.get(url).json()["results"]] == found


def test_only_published_wording_is_set_as_a_quotation(client, library):
    urls = ["/codes/sample/", "/codes/?q=확인", "/provisions/sample_1_1/"]
    assert not any("<blockquote" in client.get(url).text for url in urls)
    edit(library.first, wording="<b>확인</b>한다")
    assert all("&lt;b&gt;확인&lt;/b&gt;한다</blockquote>" in client.get(url).text for url in urls)
    assert client.get("/api/v1/provisions/sample_1_1/").json()["verbatim"] is True


def test_a_retired_provision_leaves_the_lists_but_keeps_its_page(client, library):
    edit(library.first, retired=True)
    assert "sample_1_1" not in client.get("/codes/sample/").text
    assert "no longer in force" in client.get("/provisions/sample_1_1/").text
