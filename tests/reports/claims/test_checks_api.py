from tests.support import claims
from tests.support.newsroom import api_as

CHECKS = "/api/v1/checks/"
PUBLIC_KEYS = {
    "check": "id url status revision published_revision published_at approved_by title"
    " corrections history reader_notices as_of engine effort article claims notices",
    "claim": "id text type speaker verdict verdict_label lifted note ruled_by ruled_at"
    " evidence_label evidence_side conclusion caveat cross_check sentences sources unverified"
    " counts verdict_history",
    "source": "id tier kind title publisher byline url published retrieved excerpt stance notes",
    "counts": "searches sources independent top_tier",
}


def test_a_check_goes_from_a_text_to_a_published_verdict(editor, contributor):
    api = api_as(contributor)
    opened = api.post(CHECKS, {"texts": [claims.CLAIM], "title": "버스 요금"})
    assert opened.status_code == 201
    check = opened.json()
    url = f"{CHECKS}{check['id']}/"

    def step(action, caller=api, **body):
        response = caller.post(f"{url}{action}/", {"revision": check["revision"], **body})
        assert response.status_code == 200, response.json()
        assert response.json()["revision"] > check["revision"] or action == "approve"
        check.update(response.json())
        return check["content"]

    assert (
        step("plan", stop_conditions=[], keywords={"0": ["요금"]})["plan"]["stop_conditions"] == []
    )
    assert [rule["rule"] for rule in api.get(f"{url}plan/").json()["broken"]] == ["stop_conditions"]
    assert api.post(f"{url}research/").status_code == 400
    step("replan", pack=check["content"]["pack"])
    job = api.post(f"{url}research/").json()["job"]
    assert api.get(f"/api/v1/jobs/{job}/").json()["status"] == "queued"

    text, ours = f"{claims.words(1)} 최하늘 씨가 알렸다.", {"source": "S1", "claim": "C1"}
    entry = {"url": "https://a.example/1", "title": "고시", "publisher": "가온시"}
    step("sources", **entry, published="2026-03-02", text=text, claim="C1")
    [kept] = api.get(f"{url}sources/").json()
    assert kept == {"id": "S1", "text": text, "tier_reason": "a.example isn't in the tier table."}
    step("remove-excerpt", **ours)
    made_up = {"revision": check["revision"], **ours, "words": "없는 말"}
    assert api.post(f"{url}excerpt/", made_up).status_code == 400
    step("excerpt", **ours, words="최하늘 씨가 알렸다.")
    step("stances", readings=[{**ours, "stance": "supports"}])
    step("edit-source", source="S1", tier="A", kind="record")
    step("set-aside", source="S1", reason="확인 중")
    step("restore-source", source="S1")
    step("sentences", claim="C1", sentences=[{"text": "시가 알렸습니다.", "sources": ["S1"]}])
    step("masks", words=["최하늘"])
    step("effort", effort="narrow")
    pack = {**check["content"]["pack"], "claims": [{"text": claims.CLAIM, "type": "fact"}]}
    assert api.post(CHECKS, {"pack": pack, "events": ["C1"]}).json()["content"]["events"] == ["C1"]
    step("events", claims=["C1"])
    assert api.get(f"{url}message/").json()["text"].startswith("[Draft")

    ruling = {"claim": "C1", "verdict": "partly_true", "note": claims.NOTE}
    current, boss = {**ruling, "revision": check["revision"]}, api_as(editor)
    assert api.post(f"{url}verdict/", current).status_code == 403
    assert boss.post(f"{url}verdict/", {**current, "revision": 1}).status_code == 409
    assert boss.post(f"{url}verdict/", {**current, "verdict": "confirmed"}).status_code == 400
    step("verdict", boss, **ruling)
    step("clear-verdict", boss, claim="C1")
    step("verdict", boss, **ruling)
    step("approve", boss)

    public = api_as().get(url).json()
    [claim] = public["claims"]
    shown = {"check": public, "claim": claim, "source": claim["sources"][0]}
    shown["counts"] = claim["counts"]
    assert {name: " ".join(keys) for name, keys in shown.items()} == PUBLIC_KEYS
    assert (claim["verdict"], shown["source"]["excerpt"]) == ("partly_true", "●●● 씨가 알렸다.")
    assert public["url"] in api_as().get(f"{url}message/").json()["text"]
    assert {api_as().get(f"{url}{part}/").status_code for part in ("plan", "sources")} == {401}


def test_filters_and_bad_input(editor):
    api, draft = api_as(editor), claims.researched(claims=claims.pack("초안의 주장이다."))
    check = claims.published_check(editor)

    def ids(caller, **query):
        return [row["id"] for row in caller.get(CHECKS, query).json()["results"]]

    assert ids(api, q="초안") == ids(api, status="AI_DRAFT") == [draft.pk]
    assert ids(api, verdict="confirmed") == ids(api_as(), status="AI_DRAFT") == [check.pk]
    assert ids(api_as(), q="초안") == ids(api_as(), verdict="false") == []

    url = f"{CHECKS}{draft.pk}/"
    for address, body in [
        (CHECKS, {}),
        (CHECKS, []),
        (CHECKS, {"pack": "글"}),
        (CHECKS, {"texts": ["주장"], "verdict": "confirmed"}),
        (f"{url}plan/", {"revision": 1, "keywords": {"첫째": ["말"]}}),
        (f"{url}stances/", {"revision": 1, "readings": [{"source": "S1", "claim": "C1"}]}),
        (f"{url}edit-source/", {"revision": 1, "source": "S99", "tier": "A"}),
        (f"{url}sources/", {"revision": 1}),
    ]:
        assert api.post(address, body).status_code == 400, body
    link = {"revision": 1, "url": "https://b.example/", "claim": "C1"}
    assert api.post(f"{url}sources/", link).status_code == 202
