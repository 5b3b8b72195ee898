import ast
import gettext

import polib

from crcheck.settings.environment import PACKAGE_DIR

CATALOGUE = PACKAGE_DIR / "locale" / "ko" / "LC_MESSAGES" / "django.po"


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
