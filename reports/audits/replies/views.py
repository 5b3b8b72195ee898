"""The outlet's private page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from crcheck import throttles
from crcheck.errors import BadInput, Conflict
from crcheck.private_links import private_link
from reports.audits.models.replies import AnswerStatus, Invitation
from reports.audits.replies import services
from reports.audits.replies.forms import AnswerForm
from reports.audits.replies.letters import OutletView


# The link is the only credential, so a forged request gains nothing; and a mail app's browser that
# drops cookies mustn't cost the outlet its text.
@csrf_exempt
@private_link
@require_http_methods(["GET", "HEAD", "POST"])
def reply_page(request: HttpRequest, token: str) -> HttpResponse:
    invitation = Invitation.objects.filter(envelope__token=token).first()
    if invitation is None:
        return _closed(request, status=404)
    if invitation.revoked_at or not invitation.report.standing.is_open:
        return _closed(request, status=410)
    return _open(request, invitation)


def _open(request: HttpRequest, invitation: Invitation) -> HttpResponse:
    form, status = AnswerForm(request.POST if request.method == "POST" else None), 200
    if form.is_valid():
        if throttles.allow(request, "form"):
            try:
                services.submit_answer(invitation=invitation, **form.cleaned_data)
            except Conflict:
                return _closed(request, status=410)
            except BadInput as refusal:
                form.add_error(None, str(refusal))
            else:
                return redirect(f"{request.path}#sent")
        else:
            form.add_error(None, _("Too much was sent from your address. Please try again later."))
            status = 429

    report = invitation.report
    shown = OutletView(report, invitation.content)
    sent = invitation.answers.exclude(status=AnswerStatus.VOID).select_related("words")
    context = {
        "invitation": invitation,
        "shown": None if report.standing.hidden_at else shown,
        "sent": [(answer, shown.mask(answer.words.text)) for answer in sent],
        "form": form,
    }
    return render(request, "replies/page.html", context, status=status)


def _closed(request: HttpRequest, *, status: int) -> HttpResponse:
    context = {"typed": request.POST.get("text", "")}
    return render(request, "replies/closed.html", context, status=status)
