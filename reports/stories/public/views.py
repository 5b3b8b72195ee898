"""The public pages of stories. Everything but the preview starts from published_stories()."""

from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from crcheck.pagecache.pages import always_fresh
from reports.audits.public.filters import MAX_QUERY
from reports.audits.public.views import PAGE_LENGTH
from reports.review.pages import absence_notice
from reports.review.search import Results, Search
from reports.stories import labels
from reports.stories.models import Story
from reports.stories.public.presentation import public_page
from reports.stories.public.selectors import published_stories
from reports.stories.public.teasers import teasers


class SearchForm(forms.Form):
    q = forms.CharField(required=False, max_length=MAX_QUERY)


@require_safe
@always_fresh
def story_page(request: HttpRequest, pk: int) -> HttpResponse:
    story = published_stories().filter(pk=pk).first()
    if story is None or story.live is None:
        return absence_notice(request, Story, pk)
    context = {"story": story, "page": public_page(story, story.live), "labels": labels}
    return render(request, "stories/story.html", context)


def preview(request: HttpRequest, story: Story) -> HttpResponse:
    """The newest revision as readers would get it. The caller checks the permission."""
    context = {"story": story, "page": public_page(story, story.newest), "labels": labels}
    return render(request, "stories/story.html", context | {"preview": True})


@require_safe
@always_fresh
def story_list(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET)
    context: dict[str, Any] = {"form": form, "query": request.GET.get("q", "")}
    if form.is_valid():
        found: Any = Results(published_stories(), Search(form.cleaned_data["q"]))
        page = Paginator(found, PAGE_LENGTH).get_page(request.GET.get("page"))
        context |= {"page": page, "teasers": teasers(page)}
    return render(request, "stories/list.html", context, status=400 if form.errors else 200)
