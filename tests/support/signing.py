"""A newsroom with a name and a logo of its own."""

from io import BytesIO

from PIL import Image

from crcheck.history.changes import System, change
from crcheck.newsroom.logos import logo_from
from crcheck.newsroom.models import Newsroom

NAME, PUBLISHER, CONTACT = "시민의 눈", "가온언론시민연대", "desk@eye.example"


def picture(colour="#b3261e", size=(300, 100), kind="PNG", mode="RGB", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def sign(name=NAME, logo=None):
    row = Newsroom.objects.first() or Newsroom()
    row.name, row.publisher, row.contact = name, PUBLISHER, CONTACT
    if logo:
        stored = logo_from(BytesIO(logo))
        stored.save()
        row.logo = stored
    with change(actor=System("test"), reason="제호 변경"):
        row.save()
    return row
