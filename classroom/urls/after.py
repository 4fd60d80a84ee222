"""The debrief and the exports."""

from django.urls import path

from classroom.pages import books, debrief, documents

urlpatterns = [
    path("workshop/<int:workshop_id>/debrief", debrief.debrief, name="debrief"),
    path("workshop/<int:workshop_id>/debrief/slides", debrief.slides, name="debrief-slides"),
    path("workshop/<int:workshop_id>/what-if/<slug:policy>", debrief.ask_what_if, name="what-if"),
    path("workshop/<int:workshop_id>/files/<str:name>", documents.document, name="document"),
    path("workshop/<int:workshop_id>/game/<int:match_id>/record", documents.record, name="record"),
    path("workshop/<int:workshop_id>/game/<int:match_id>/books", books.books, name="books"),
]
