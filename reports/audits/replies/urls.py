from django.urls import path

from reports.audits.replies import views

urlpatterns = [path("reply/<slug:token>/", views.reply_page, name="reply")]
