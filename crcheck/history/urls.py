from django.contrib import admin
from django.urls import path

from crcheck.history.accounts.admin import change_own_password

# Ahead of the admin's route for the same address.
urlpatterns = [path("admin/password_change/", admin.site.admin_view(change_own_password))]
