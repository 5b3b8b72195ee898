from reports.audits.public import views
from reports.publishing.urls import public

urlpatterns = [
    public("", views.home, "home"),
    public("methodology/", views.methodology, "methodology"),
    public("outlets/", views.outlet_list, "outlets"),
    public("outlets/<id:pk>/", views.outlet_page, "outlet"),
]
