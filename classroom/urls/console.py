"""Running the game."""

from django.urls import path

from classroom.pages import console, projector

urlpatterns = [
    path("workshop/<int:workshop_id>/", console.console, name="console"),
    path("workshop/<int:workshop_id>/start", console.start, name="start"),
    path("workshop/<int:workshop_id>/pace", console.set_pace, name="pace"),
    path("workshop/<int:workshop_id>/order/<slug:name>", console.order, name="order"),
    path("workshop/<int:workshop_id>/table/<int:number>/default/<slug:seat>", console.play_default, name="default"),
    path("workshop/<int:workshop_id>/projector", projector.projector, name="projector"),
]
