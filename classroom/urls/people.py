"""Joining, and who sits where."""

from django.urls import path

from classroom.pages import joining, seating

urlpatterns = [
    path("", joining.front, name="front"),
    path("j/<str:code>", joining.join, name="join"),
    path("student/<int:student_id>/", joining.student, name="student"),
    path("workshop/<int:workshop_id>/seat-class", seating.seat_class, name="seat-class"),
]
