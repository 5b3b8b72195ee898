from django.urls import path

from reports.review.requests import views

urlpatterns = [
    path("requests/new/", views.choose, name="request-new"),
    path("requests/new/<slug:kind>/", views.fill_in, name="request-form"),
    path("requests/status/", views.status_page, name="request-status"),
]
