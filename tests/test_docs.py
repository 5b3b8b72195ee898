"""The manual's links lead somewhere, and it names every setting."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
SOURCES = ("benchmarks", "crcheck", "criteria", "ethics", "reports", "static", "templates", "tests")


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """The ids that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link that stays in the repository."""
    for address in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page)):
        path, _, anchor = address.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    broken = [
        f"{target.name}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_and_image_is_linked():
    linked = {target for page in PAGES for target, _ in links(page) if target != page}
    files = {path.resolve() for path in ROOT.glob("docs/**/*.*")}
    assert files - linked == set()


def test_comments_name_pages_that_exist():
    files = [path for folder in SOURCES for path in (ROOT / folder).rglob("*.*")]
    missing = [
        (path.name, name)
        for path in [*files, ROOT / "docker-compose.yml"]
        if path.suffix in {".py", ".html", ".js", ".yaml", ".yml"}
        for name in re.findall(r"docs/[\w.-]+\.md", path.read_text(encoding="utf-8"))
        if not (ROOT / name).exists()
    ]
    assert missing == []


def test_every_variable_that_the_settings_read_is_listed():
    code = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("crcheck/settings/*.py"))
    read = set(re.findall(r'\(\s*"(CRCHECK_\w+)"', code))
    listed = set(re.findall(r"CRCHECK_\w+", prose(ROOT / "docs/configuration.md")))
    assert read
    assert read - listed == set()
