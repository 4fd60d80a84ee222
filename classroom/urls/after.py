"""The debrief and the exports."""

from django.urls import path

from classroom.pages import documents

urlpatterns = [
    path("workshop/<int:workshop_id>/files/<str:name>", documents.document, name="document"),
]
