"""Messages of Django and its add-ons whose Korean reads badly. Listed, they enter our catalogue."""

from django.utils.translation import gettext_noop, ngettext

gettext_noop(" By %(filter_title)s ")
gettext_noop("Add %s")
gettext_noop("Change %s")
gettext_noop("Select %s to change")
gettext_noop("Select %s to view")
gettext_noop("Start typing to filter…")
gettext_noop("Tokens")
gettext_noop("View %s")
gettext_noop("users")
gettext_noop("History")
gettext_noop("Save and add another")
gettext_noop("The {name} “{obj}” was added successfully.")
gettext_noop("The {name} “{obj}” was changed successfully.")
gettext_noop("The {name} “{obj}” was changed successfully. You may edit it again below.")
gettext_noop("The {name} “{obj}” was changed successfully. You may add another {name} below.")
gettext_noop("The {name} “{obj}” was added successfully. You may add another {name} below.")
gettext_noop("You may edit it again below.")
gettext_noop("Action:")
gettext_noop("0 of %(cnt)s selected")
gettext_noop("Save and continue editing")
gettext_noop("Go")
gettext_noop("Filter")
gettext_noop("All")
gettext_noop("Show counts")
gettext_noop("Hide counts")
gettext_noop("Groups")
gettext_noop("groups")
gettext_noop("Authentication and Authorization")
gettext_noop("Thanks for spending some quality time with the web site today.")
gettext_noop(
    "Please enter the correct %(username)s and password for a staff account. "
    "Note that both fields may be case-sensitive."
)
gettext_noop(
    "Please enter your old password, for security’s sake, and then enter your new password twice "
    "so we can verify you typed it in correctly."
)
gettext_noop("Enter the same password as before, for verification.")
gettext_noop("access attempt")
gettext_noop("access attempts")
ngettext("%(total_count)s selected", "All %(total_count)s selected", 1)

# Their own Korean puts a particle after a placeholder, where it fits only half of the words.
gettext_noop("%(name)s with ID “%(key)s” doesn’t exist. Perhaps it was deleted?")
gettext_noop(
    'Are you sure you want to delete the %(object_name)s "%(escaped_object)s"? All of the '
    "following related items will be deleted:"
)
gettext_noop(
    "Are you sure you want to delete the selected %(objects_name)s? All of the following "
    "objects and their related items will be deleted:"
)
gettext_noop("Cannot delete %(name)s")
gettext_noop("Changed {fields}.")
gettext_noop("Delete selected %(verbose_name_plural)s")
gettext_noop(
    "Deleting %(class_name)s %(instance)s would require deleting the following protected "
    "related objects: %(related_objects)s"
)
gettext_noop(
    "Deleting the %(object_name)s '%(escaped_object)s' would require deleting the following "
    "protected related objects:"
)
gettext_noop(
    "Deleting the %(object_name)s '%(escaped_object)s' would result in deleting related "
    "objects, but your account doesn't have permission to delete the following types of "
    "objects:"
)
gettext_noop(
    "Deleting the selected %(objects_name)s would require deleting the following protected "
    "related objects:"
)
gettext_noop("Successfully deleted %(count)d %(items)s.")
gettext_noop("The %(name)s “%(obj)s” was deleted successfully.")
gettext_noop(
    "You are authenticated as %(username)s, but are not authorized to access this page. Would"
    " you like to login to a different account?"
)
gettext_noop("%(name)s object with primary key %(key)r does not exist.")
gettext_noop("The password is too similar to the %(verbose_name)s.")
gettext_noop(
    "%(datetime)s couldn’t be interpreted in time zone %(current_timezone)s; it may be "
    "ambiguous or it may not exist."
)
gettext_noop("%(model_name)s with this %(field_label)s already exists.")
gettext_noop("%(model_name)s with this %(field_labels)s already exists.")
gettext_noop("Constraint “%(name)s” is violated.")
gettext_noop("Select a valid choice. %(value)s is not one of the available choices.")
gettext_noop("Value %(value)r is not a valid choice.")
gettext_noop("“%(pk)s” is not a valid value.")
gettext_noop('"{input}" is not a valid choice.')
gettext_noop('Expected a list of items but got type "{input_type}".')
gettext_noop("Incorrect type. Expected pk value, received {data_type}.")
gettext_noop("Invalid data. Expected a dictionary, but got {datatype}.")
gettext_noop('Method "{method}" not allowed.')
gettext_noop('Unsupported media type "{media_type}" in request.')
