from django.urls import path

from . import pages, views

urlpatterns = [
    path("files/<path:name>/<int:number>", views.captured),
    path("shops/<str:name>/<int:number>", pages.Shop.as_view()),
]
