"""Asks the site as its visitors do: `python crawl.py PLAN.json ANSWERS.json`.

It imports nothing of the product, so that the same file reads every release. A visit is written
"WHO LANGUAGE URL", and an answer holds only what a reader, a crawler or a program would notice.
"""

import gc
import io
import json
import logging
import os
import re
import sys
import zipfile
from html import unescape
from pathlib import Path
from urllib.parse import unquote

import django
from django.test import Client
from lxml import etree, html

# The rest are the defaults. Under a stopped clock a rate limit would never start again.
SETTINGS = {
    "CRCHECK_LANGUAGE": "ko",
    "CRCHECK_SITE_URL": "http://newsroom.example",
    "CRCHECK_ALLOWED_HOSTS": "newsroom.example",
    "CRCHECK_RATE_ANONYMOUS": "off",
    "CRCHECK_RATE_USER": "off",
    "CRCHECK_RATE_IMAGES": "off",
}
HEADERS = ("Location", "Content-Disposition", "X-Robots-Tag")
BLOCKS = re.compile(
    r"address|article|aside|blockquote|br|button|caption|d[dlt]|details|div|fieldset|figcaption"
    r"|figure|footer|form|h[1-6]|header|label|legend|li|main|nav|[ou]l|option|p|section|summary|tr"
)


def crawl(plan):
    client = Client(raise_request_exception=False, headers={"Host": "newsroom.example"})
    answers, leaks = {}, {}
    for visit in plan["visits"]:
        who, language, url = visit.split(" ", 2)
        headers = {"Accept-Language": language}
        if who == "editor":
            headers["Authorization"] = f"Token {plan['token']}"
        client.cookies.clear()
        response = client.get(url, headers=headers)
        answers[visit] = answer = read(response, url)
        if who == "anonymous":
            # The source too: a word may leak through an attribute or a comment.
            source = response.getvalue().decode(errors="ignore")
            sent = unquote(unescape(source + json.dumps(answer, ensure_ascii=False)))
            leaks[visit] = [word for word in plan["words"] if word in sent]
    return {"answers": answers, "leaks": leaks}


def read(response, url):
    kind, body = response.get("Content-Type", "").partition(";")[0], response.getvalue()
    answer = {"status": response.status_code, "type": kind}
    answer |= {name: response[name] for name in HEADERS if name in response}
    if not body or kind == "image/png":
        return answer
    if url.startswith("/api/schema/"):
        paths = json.loads(body)["paths"]
        return answer | {"json": {path: dict.fromkeys(paths[path], True) for path in paths}}
    if kind == "application/zip":
        with zipfile.ZipFile(io.BytesIO(body)) as archive:
            names = archive.namelist()
            texts = {n: lines(archive.read(n).decode()) for n in names if n.endswith(".txt")}
        return answer | {"members": names} | texts
    text = re.sub(r"(\.png)\?v=\w+", r"\1", body.decode())
    if kind.endswith("json"):
        return answer | {"json": json.loads(text)}
    if kind == "text/html":
        return answer | read_page(html.document_fromstring(text))
    if kind.endswith("xml"):
        return answer | {"text": list(map(describe, etree.fromstring(text.encode()).iter("*")))}
    return answer | {"text": lines(text)}


def read_page(page):
    def values(path):
        return [squeeze(value) for value in page.xpath(path) if not value.startswith("/static/")]

    found = {
        "title": values("/html/head/title/text()"),
        "meta": sorted(
            f"{meta.get('name') or meta.get('property')}: {squeeze(meta.get('content'))}"
            for meta in page.xpath("//meta[@content][@name or @property]")
        ),
        "links": values("//a/@href | //link/@href | //img/@src | //form/@action"),
        "alt": values("//img/@alt"),
        "fields": [
            f"{field.get('name') or field.getparent().get('name')}={field.get('value', '')}"
            for field in page.xpath("//input[@name!='csrfmiddlewaretoken'] | //textarea | //option")
        ],
        "json": list(map(json.loads, page.xpath("//script[@type='application/ld+json']/text()"))),
    }
    etree.strip_elements(page, "script", "style", "template", etree.Comment, with_tail=False)
    for element in page.body.iter("*"):
        if BLOCKS.fullmatch(element.tag):
            element.text, element.tail = (
                f"\u2029{element.text or ''}",
                f"\u2029{element.tail or ''}",
            )
    return found | {"text": lines(page.body.text_content(), "\u2029")}


def describe(element):
    """An element of a feed or a sitemap, on one line."""
    attributes = [f"{name}={value}" for name, value in sorted(element.items())]
    return squeeze(
        " ".join([f"<{etree.QName(element).localname}>", *attributes, element.text or ""])
    )


def lines(text, separator="\n"):
    return [line for line in map(squeeze, text.split(separator)) if line]


def squeeze(text):
    return " ".join(text.split())


if __name__ == "__main__":
    gc.set_threshold(100_000)  # The default has the collector walk all of Django again and again.
    logging.disable(logging.WARNING)  # one for every 404
    os.environ["DJANGO_SETTINGS_MODULE"] = "crcheck.settings"
    django.setup()
    plan, answers = map(Path, sys.argv[1:])
    answers.write_text(json.dumps(crawl(json.loads(plan.read_text()))))
