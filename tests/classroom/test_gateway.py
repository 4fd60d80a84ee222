"""Requests as a poor network delivers them, to a real server."""

from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from classroom.web.gateway import MAX_BODY_BYTES
from tests.running import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data")).start()
    yield server
    server.kill()
    assert "Traceback" not in server.errors()


def connect(server):
    return closing(HTTPConnection("127.0.0.1", server.port, timeout=30))


def begin_upload(connection, length):
    connection.putrequest("POST", "/language")
    connection.putheader("Content-Type", "application/x-www-form-urlencoded")
    connection.putheader("Cookie", "tablee_csrf=" + "a" * 32)
    connection.putheader("Content-Length", length)
    connection.endheaders(b"language=")


def test_forty_phones_stuck_in_mid_request_hold_nobody_up(server):
    with ExitStack() as stuck, connect(server) as connection:
        for _ in range(40):
            begin_upload(stuck.enter_context(connect(server)), 100)
        connection.request("GET", "/")
        assert connection.getresponse().status == 200


def test_an_upload_past_the_limit_is_refused_before_it_arrives(server):
    with connect(server) as connection:
        begin_upload(connection, MAX_BODY_BYTES + 1)
        answer = connection.getresponse()
        assert (answer.status, b"This file is too large" in answer.read()) == (413, True)


def test_an_upload_of_unknown_length_is_refused_once_past_the_limit(server):
    with connect(server) as connection:
        connection.request("POST", "/language", body=(b"x" * 2**20 for _ in range(MAX_BODY_BYTES // 2**20 + 2)))
        assert connection.getresponse().status == 413


def test_a_query_that_is_not_text_is_a_bad_request(server):
    with connect(server) as connection:
        connection.connect()
        connection.sock.sendall(b"GET /?x=\xff HTTP/1.1\r\nHost: x\r\n\r\n")
        assert connection.sock.recv(12) == b"HTTP/1.1 400"


def test_head_and_static_files_leave_the_connection_usable(server):
    with connect(server) as connection:
        for method, path, start in [("HEAD", "/", b""), ("GET", "/static/icon.svg", b"<svg"), ("GET", "/", b"<!do")]:
            connection.request(method, path)
            answer = connection.getresponse()
            assert (answer.status, answer.read()[:4]) == (200, start)
