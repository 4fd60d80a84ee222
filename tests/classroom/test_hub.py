import asyncio
from itertools import count

from classroom.live.frames import Frame
from classroom.live.hub import Screen, Viewer, hub

TOPIC = ("table", 0)


def test_a_page_that_cannot_be_drawn_does_not_freeze_the_others_at_its_table():
    async def follow():
        broken = Viewer(Screen(TOPIC, str, lambda table: 1 / 0))
        sound = Viewer(Screen(TOPIC, str, lambda table: Frame(b"drawn", {})))
        hub.join(broken)
        hub.join(sound)
        try:
            await asyncio.wait_for(sound.changed.wait(), 20)
        finally:
            hub.leave(broken)
            hub.leave(sound)
        return sound.frame.outline, broken.changed.is_set()

    assert asyncio.run(follow()) == (b"drawn", False)


def test_a_table_that_rests_is_drawn_at_once_when_hurried(monkeypatch):
    monkeypatch.setattr("classroom.live.hub.REST_SECONDS_A_PAGE", 3600)
    drawings = count()

    async def follow():
        viewer = Viewer(Screen(TOPIC, str, lambda table: Frame(b"%d" % next(drawings), {})))
        hub.join(viewer)
        try:
            await asyncio.wait_for(viewer.changed.wait(), 20)
            viewer.changed.clear()
            hub.mark(TOPIC)
            hub.hurry(TOPIC)
            await asyncio.wait_for(viewer.changed.wait(), 20)
        finally:
            hub.leave(viewer)
        return viewer.frame.outline

    assert asyncio.run(follow()) == b"1"


def test_busy_consoles_take_turns(monkeypatch):
    monkeypatch.setattr("classroom.live.hub.WORKSHOP_SHARE", 0.5)
    drawn = []

    def draw_while_its_class_plays(workshop_id):
        drawn.append(workshop_id)
        hub.mark(("workshop", workshop_id))

    async def follow():
        consoles = [Viewer(Screen(("workshop", pk), int, draw_while_its_class_plays)) for pk in (-3, -2, -1)]
        for console in consoles:
            hub.join(console)
        try:
            async with asyncio.timeout(20):
                for console in consoles:
                    await console.changed.wait()
        finally:
            for console in consoles:
                hub.leave(console)

    asyncio.run(follow())
    assert set(drawn) == {-3, -2, -1}


def test_a_teachers_order_hurries_its_tables_and_its_console(lesson, monkeypatch):
    table_id, hurried = lesson.seat("Ana", "Ben"), []
    monkeypatch.setattr(hub, "hurry", hurried.append)

    lesson.order("order", "pause")

    assert hurried == [("table", table_id), ("workshop", lesson.workshop.pk)]
