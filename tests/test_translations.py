import ast
import gettext
import re
from pathlib import Path

import django
import polib
import pytest
import rest_framework
from django.utils import translation

from crcheck.korean.particles import PARTICLES, attach
from crcheck.settings.environment import PACKAGE_DIR

CATALOGUE = PACKAGE_DIR / "locale" / "ko" / "LC_MESSAGES" / "django.po"
DJANGO = Path(django.__file__).parent
THEIR_CATALOGUES = [
    *(DJANGO / part / "locale/ko" for part in ("conf", "contrib/admin", "contrib/auth")),
    Path(rest_framework.__file__).parent / "locale/ko_KR",
]
# Of fields, views and options that we don't use.
NEVER_SHOWN = re.compile(
    r"must be unique for|File extension|allow_future|date string|No %\(verbose_name"
    r"|number of days|path\)s|path choice|UUID|identifying this|digits|decimal places|URL string"
    r"|unique set|Please enter a correct|%\(count\)s %\(name\)s was changed"
)
PLACEHOLDER = r"(?:%(?:\(\w+\))?[.\d]*[sdrf]|\{\w*\})(?:</\w+>|[’”'\"`」』\]])*"
# The forms that depend on the sound before them.
PARTICLE = (
    r"(?:[은는을를과와]|으?로|이?[라란나며었였]|이?어야|여야|이에요|예요"
    r"|[이가](?![가-힣])|\([이으]\))"
)


def test_every_message_is_translated_and_compiled():
    source = polib.pofile(str(CATALOGUE))
    assert [entry.msgid for entry in source if not entry.translated()] == []
    with CATALOGUE.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    stale = [
        entry.msgid
        for entry in source
        if not entry.msgid_plural and compiled.gettext(entry.msgid_with_context) != entry.msgstr
    ]
    assert stale == []


def test_the_catalogue_has_the_messages_in_f_strings_which_extraction_skips():
    known = {entry.msgid for entry in polib.pofile(str(CATALOGUE))}
    packages = [PACKAGE_DIR.parent / name for name in ("crcheck", "criteria", "ethics", "reports")]
    trees = [ast.parse(path.read_bytes()) for package in packages for path in package.rglob("*.py")]
    strings = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)]
    calls = [node for string in strings for node in ast.walk(string) if isinstance(node, ast.Call)]
    messages = {call.args[0].value for call in calls if ast.unparse(call.func) == "_"}
    assert messages - known == set()


def misfits(text):
    """Particles that are wrong for some values. One after 기한(%s) agrees with 기한."""
    found = re.findall(rf"{PLACEHOLDER}(?:{PARTICLE}| {PARTICLE}(?![가-힣]))", text)
    aside = rf"([가-힣]*)\([^()%]*{PLACEHOLDER}\)({'|'.join(PARTICLES)})(?![가-힣])"
    for noun, particle in re.findall(aside, text):
        if attach(noun, particle) != noun + particle:
            found.append(noun + particle)
    return found


@pytest.mark.parametrize(
    ("text", "is_right"),
    [
        ("%(name)s를 삭제", False),
        ("‘{name}’이 없습니다", False),
        ("<b>%s</b>(으)로", False),
        ("%(name)s 을/를 삭제", False),
        ("$%.2f로, 많습니다", False),
        ("기한(%(date)s)가 지났습니다", False),
        ("기한(%(date)s)이 지났습니다", True),
        ("%(name)s 항목을 %d건 이상 %s에서 %s 가져오기", True),
    ],
)
def test_a_particle_that_cannot_fit_every_value_is_noticed(text, is_right):
    assert (misfits(text) == []) == is_right


def test_no_particle_depends_on_a_placeholder():
    """Put a noun in between, as in ‘%s’ 항목을 or 기한(%s)이, or use `attach`."""
    entries = polib.pofile(str(CATALOGUE))
    texts = [text for entry in entries for text in (entry.msgstr, *entry.msgstr_plural.values())]
    # This one names a slot of the red flags' own explanations, and is never filled in.
    assert [text for text in texts if misfits(text) and "{figure?}" not in text] == []


@pytest.mark.parametrize("folder", THEIR_CATALOGUES, ids=lambda path: path.parts[-3])
def test_nor_does_one_in_djangos_own_messages(folder):
    """Add such a message to crcheck/retranslated.py."""
    entries = polib.mofile(str(folder / "LC_MESSAGES" / "django.mo"))
    with translation.override("ko"):
        shown = {
            entry.msgid: translation.ngettext(entry.msgid, entry.msgid_plural, 2)
            if entry.msgid_plural
            else translation.gettext(entry.msgid)
            for entry in entries
        }
    assert [key for key in shown if misfits(shown[key]) and not NEVER_SHOWN.search(key)] == []


def test_the_password_page_is_in_our_korean(admin_client, in_korean):
    page = admin_client.get("/admin/password_change/").text
    assert "새 비밀번호를 두 번 입력해 주세요" in page
