"""An alert as the webhook gets it: for programs, for Slack and its like, and for Discord."""

import re
from html import escape

from django.conf import settings

from crcheck.alerts.models import Alert
from crcheck.mail.services import site_url
from crcheck.net.webhooks import post_json

DISCORD_LENGTH = 2000
_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>#]")
_MENTION = re.compile(r"@(?=\w)")


def post(alert: Alert) -> None:
    url = site_url(alert.path)
    # A message may quote a headline or a feed's name, which must ping nobody and disguise no link.
    words = _MENTION.sub("@\N{ZERO WIDTH SPACE}", alert.message)
    post_json(
        settings.CRCHECK_ALERT_WEBHOOK,
        {
            "key": alert.key,
            "message": alert.message,
            "url": url,
            "raised_at": alert.raised_at.isoformat(),
            "text": f"{escape(words, quote=False)}\n{url}",
            "content": _for_discord(words, url),
            "allowed_mentions": {"parse": []},
        },
    )


def _for_discord(words: str, url: str) -> str:
    # Halved, since an escaped character or an emoji counts as two.
    room = (DISCORD_LENGTH - len(url)) // 2 - 1
    shown = words if len(words) <= room else f"{words[:room]}…"
    return _MARKDOWN.sub(r"\\\g<0>", shown) + f"\n{url}"
