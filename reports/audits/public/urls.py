from rest_framework.routers import SimpleRouter

from reports.audits.api.views import ArticleViewSet, JobViewSet
from reports.audits.public import views
from reports.publishing.urls import public

api = SimpleRouter()
api.register("articles", ArticleViewSet, basename="article")
api.register("jobs", JobViewSet)

urlpatterns = [
    public("", views.home, "home"),
    public("methodology/", views.methodology, "methodology"),
    public("outlets/", views.outlet_list, "outlets"),
    public("outlets/<int:pk>/", views.outlet_page, "outlet"),
]
