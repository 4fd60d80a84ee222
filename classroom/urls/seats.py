"""At the table."""

from django.urls import path

from classroom.pages import rules, seat, statement

urlpatterns = [
    path("table/<int:table_id>/<slug:seat>/move", seat.move, name="move"),
    path("table/<int:table_id>/<slug:seat>/", seat.sheet, name="seat"),
    path("table/<int:table_id>/<slug:seat>/statement", statement.statement, name="statement"),
    path("table/<int:table_id>/<slug:seat>/rules", rules.of_table, name="table-rules"),
    path("rules/<slug:game_id>", rules.of_game, name="rules"),
]
