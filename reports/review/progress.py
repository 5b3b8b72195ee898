"""The page on which the desk waits for a job that drafts a document."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from crcheck.desk import require
from crcheck.errors import Refusal
from crcheck.jobs.models import Job, Status
from crcheck.jobs.services import retry
from reports.review import roles


def follow(
    request: HttpRequest, job: Job, context: dict[str, Any], *, working: object, failed: object
) -> HttpResponse:
    """Show the job, try it again on a post, and open its draft once it is done."""
    if request.method == "POST":
        try:
            retry(job=job, actor=require(request, roles.READ))
        except Refusal as refusal:
            messages.error(request, str(refusal))
        return redirect(request.path)
    if job.status == Status.DONE:
        app, kind = context["opts"].app_label, context["opts"].model_name
        return redirect(f"admin:{app}_{kind}_change", job.result[kind])
    title = failed if job.status == Status.FAILED else working
    return render(request, "desk/progress.html", {**context, "title": title, "job": job})
