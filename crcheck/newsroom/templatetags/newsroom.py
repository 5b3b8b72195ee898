from django import template

from crcheck.newsroom import identity

register = template.Library()
register.simple_tag(identity.current, name="current_newsroom")
register.simple_tag(identity.last_known, name="last_known_newsroom")
