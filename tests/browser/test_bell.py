"""A whole class acts in the same instant, against a real server."""

import re
import threading
import urllib.parse
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError


class Device:
    """A browser's requests without the browser, since 35 of those would not fit."""

    def __init__(self, address):
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())
        self.open(address)

    def open(self, address):
        with self.opener.open(address, timeout=60) as answer:
            self.address, self.page = answer.url, answer.read().decode()

    def post(self, path="", **form):
        token = re.search(r'data-csrf="(\w+)"', self.page)[1]
        if moment := re.search(r'id="moment" value="([^"]+)"', self.page):
            form |= {"moment": moment[1], "key": form["do"]}
        try:
            sent = urllib.parse.urlencode({"csrfmiddlewaretoken": token, **form}).encode()
            with self.opener.open(self.address + path, sent, timeout=60) as answer:
                self.address = self.address if path else answer.url
                return answer.status
        except HTTPError as refusal:
            refusal.close()
            return refusal.code


def all_at_once(devices, act):
    bell = threading.Barrier(len(devices))

    def at_the_bell(number):
        bell.wait()
        return act(number, devices[number])

    with ThreadPoolExecutor(len(devices)) as pool:
        return list(pool.map(at_the_bell, range(len(devices))))


def test_35_students_at_the_bell_all_count_and_a_quota_that_all_want_goes_to_one(school):
    teacher = school.open_workshop("carbon", table_size=5, timer_turn=0, role_holder="bot")
    devices = [Device(f"{school.server.address}/j/{school.code}") for _ in range(35)]
    assert set(all_at_once(devices, lambda number, device: device.post(name=f"Student{number}"))) == {200}
    with teacher.expect_response("**/start"):
        school.start()
    for device in devices:
        device.open(device.address)

    sellers = [device for device in devices if device.address.endswith("/p1/")]
    assert all_at_once(sellers, lambda _, device: device.post("move", do="sell", to="", price=1)) == [200] * 7
    buyers = [device for device in devices if device not in sellers]
    taken = all_at_once(buyers, lambda _, device: device.post("move", do="accept", offer=1))
    assert sorted(taken) == [200] * 7 + [409] * 21
    assert all_at_once(devices, lambda _, device: device.post("move", do="buy", to="", price=1)) == [200] * 35
