"""A poor network between a browser and the test's server, on loopback."""

import socket
import socketserver
import threading
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    """Clear `streams` or `answers` to hold back live streams, or the answers to forms. Set them to let go."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.server_port, self.port = server_port, self.server_address[1]
        self.streams, self.answers = threading.Event(), threading.Event()
        self.streams.set()
        self.answers.set()
        self.losing_answers = False
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self.streams.set()
        self.answers.set()
        self.shutdown()
        self.server_close()


class _Connection(socketserver.BaseRequestHandler):
    posting = streaming = False

    def handle(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.server_port)) as upstream:
            threading.Thread(target=self.answer, args=(upstream,), daemon=True).start()
            while chunk := self.request.recv(65536):
                if chunk.startswith((b"GET ", b"POST ")):
                    self.posting, self.streaming = chunk.startswith(b"POST "), b"text/event-stream" in chunk
                upstream.sendall(chunk)
            upstream.shutdown(socket.SHUT_RDWR)

    def answer(self, upstream):
        with suppress(OSError):
            while (chunk := upstream.recv(65536)) and not (self.posting and self.server.losing_answers):
                if self.posting or self.streaming:
                    (self.server.answers if self.posting else self.server.streams).wait()
                self.request.sendall(chunk)
            self.request.shutdown(socket.SHUT_RDWR)
