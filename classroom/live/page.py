"""One view answers for a live page three ways: the whole page, its stream, and a poll where streams are held back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from classroom.lessons.moment import ClassMoment, read_class
from classroom.live.frames import Frame
from classroom.live.hub import Screen
from classroom.live.stream import HandOver
from classroom.tables import clock
from classroom.tables.loading import current, current_tables, snapshots, versions_in
from classroom.tables.snapshot import Snapshot
from classroom.workshops.room import Room, read_room


def table_screen(table_id: int, draw: Callable[[Snapshot], Frame | None]) -> Screen:
    def draw_numbered(table: Snapshot) -> Frame | None:
        frame = draw(table)
        return Frame(frame.outline, frame.parts, table.play.number) if frame and table.play else frame

    return Screen(("table", table_id), current, draw_numbered, load_many=current_tables)


def room_screen(workshop_id: int, draw: Callable[[Room], Frame | None]) -> Screen:
    return Screen(("workshop", workshop_id), read_room, draw, _after_moves)


def class_screen(class_id: int, draw: Callable[[ClassMoment], Frame | None]) -> Screen:
    return Screen(("class", class_id), read_class, draw)


def _after_moves(room: Room) -> Room:
    tables = snapshots(versions_in(room.workshop.pk))
    same = [table.id for table in tables] == [table.id for table in room.tables]
    return replace(room, tables=tables) if same else read_room(room.workshop.pk)


def wants_page(request: HttpRequest) -> bool:
    return request.headers.get("Accept") not in ("text/event-stream", "application/json")


def reload_page() -> HttpResponse:
    """Tells a polling page that it no longer applies. A stream fails on this answer, and then polls."""
    return JsonResponse({"reload": True})


def live_page(request: HttpRequest, screen: Screen, template: str, **values: Any) -> HttpResponse:
    """The screen is `template`'s content, unless that places `{{ live_region(live) }}` itself."""
    if request.headers.get("Accept") == "text/event-stream" and isinstance(request, ASGIRequest):
        return HandOver(screen)
    frame = screen.draw(screen.load(screen.topic[1]))
    if not wants_page(request):
        return JsonResponse({**frame.changes_since(None), "now": clock.now()}) if frame else reload_page()
    if frame is None:
        raise Http404
    return render(request, template, {**values, "live": {"html": frame.html(), "now": clock.now()}})
