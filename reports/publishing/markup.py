"""The newsroom in schema.org's words."""

from typing import Any

from crcheck.mail.services import site_url
from crcheck.newsroom import identity


def signed() -> dict[str, Any]:
    """A page's `author` and `publisher`."""
    newsroom = identity.current()
    author = {"@type": "Organization", "name": newsroom.name, "url": site_url("/")}
    if newsroom.logo:
        author["logo"] = site_url(newsroom.logo_path)
    if newsroom.email:
        author["email"] = newsroom.email
    publisher = {"@type": "Organization", "name": newsroom.publisher}
    return {"author": author, "publisher": publisher if newsroom.publisher else author}
