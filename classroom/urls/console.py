"""Running the game."""

from django.urls import path

from classroom.pages import console, mending, projector

urlpatterns = [
    path("workshop/<int:workshop_id>/", console.console, name="console"),
    path("workshop/<int:workshop_id>/start", console.start, name="start"),
    path("workshop/<int:workshop_id>/pace", console.set_pace, name="pace"),
    path("workshop/<int:workshop_id>/eyes-up", console.eyes_up, name="eyes-up"),
    path("workshop/<int:workshop_id>/table/<int:number>/mend", mending.panel, name="mend"),
    path("workshop/<int:workshop_id>/table/<int:number>/undo", mending.undo, name="undo"),
    path("workshop/<int:workshop_id>/table/<int:number>/correct", mending.correct, name="correct"),
    path("workshop/<int:workshop_id>/order/<slug:name>", console.order, name="order"),
    path("workshop/<int:workshop_id>/table/<int:number>/default/<slug:seat>", console.play_default, name="default"),
    path("workshop/<int:workshop_id>/projector", projector.projector, name="projector"),
]
