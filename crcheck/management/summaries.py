"""What each of our commands does. Kept apart from them, so that listing them imports none."""

from django.utils.translation import gettext_lazy as _

SUMMARIES = {
    "adduser": _("Add a user, and print their generated password and API token."),
    "analyze": _("Audit articles, save a draft for each and print it."),
    "backup": _("Write everything, history included, to one file. The site can stay up."),
    "claims": _("Sort articles' statements, or plan the research for a pack of claims."),
    "criteria": _("Import or export the checklist as criteria_checklist.json."),
    "decisions": _("Export editors' decisions as labelled articles, for `evaluate`."),
    "doctor": _("Check the configuration and the stored data."),
    "ethics": _("Import, fetch or export the ethics codes."),
    "evaluate": _("Score an engine on labelled articles, without saving them."),
    "extract": _("Print articles as they are read, without saving them."),
    "learn": _("Refit the offline model to the editors' decisions and to labelled articles."),
    "reindex": _(
        "Rebuild the public pages, the search index and the charts' counts from the documents."
    ),
    "restore": _("Load a backup into a database that has no users or articles."),
    "serve": _("Run the site, a worker and the scheduler in one process."),
    "setup": _("Migrate the database and load the starter library, keeping staff's edits."),
    "stories": _("Group articles by event, without saving them."),
}
