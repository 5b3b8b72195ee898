"""The words for a story's stored values."""

from django.utils.translation import pgettext_lazy

PROGRESS = {
    "developing": pgettext_lazy("story", "Developing"),
    "closed": pgettext_lazy("story", "Closed"),
}
STAGES = {
    "allegation": pgettext_lazy("legal stage", "Allegation"),
    "investigation": pgettext_lazy("legal stage", "Investigation"),
    "indictment": pgettext_lazy("legal stage", "Indictment"),
    "first_trial": pgettext_lazy("legal stage", "First trial"),
    "appeal": pgettext_lazy("legal stage", "Appeal"),
    "supreme_court": pgettext_lazy("legal stage", "Supreme Court"),
    "final": pgettext_lazy("legal stage", "Final judgment"),
}
UNKNOWN_CAUSE = pgettext_lazy("story", "Under investigation")
UNFOUND_CAUSE = pgettext_lazy("story", "Not established")  # once the story is closed
UNSOURCED = pgettext_lazy("story", "Needs checking")
STATED_CAUSE = pgettext_lazy("story", "Reported")
PRESUMPTION = pgettext_lazy(
    "story", "No judgment is final yet. Until one is, everyone is presumed innocent."
)
UNPROVEN = pgettext_lazy("story", "These are allegations. They haven't been established as fact.")
PARTS = {
    "title": pgettext_lazy("story part", "Title"),
    "cause": pgettext_lazy("story part", "Cause"),
    "grounds": pgettext_lazy("story part", "Grounds for the status"),
    "summary": pgettext_lazy("story part", "Summary"),
    "explainer": pgettext_lazy("story part", "Explainer"),
    "timeline": pgettext_lazy("story part", "Timeline"),
    "parties": pgettext_lazy("story part", "People and bodies"),
    "emphases": pgettext_lazy("story part", "Emphasis"),
    "stressed": pgettext_lazy("story part", "Stressed"),
    "omitted": pgettext_lazy("story part", "Not mentioned"),
    "disagreements": pgettext_lazy("story part", "Where reports differ"),
    "figures": pgettext_lazy("story part", "Figures"),
    "voices": pgettext_lazy("story part", "Who is quoted"),
    "notices": pgettext_lazy("story part", "Notice"),
    "set_aside": pgettext_lazy("story part", "Article taken out"),
    "note": pgettext_lazy("story part", "Correction note"),
}
PARTY_KINDS = {
    "person": pgettext_lazy("story party", "Person"),
    "body": pgettext_lazy("story party", "Body"),
}
