"""A static host and a stand-in for a form service, both on loopback."""

import contextlib
import json
import random
import socket
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer


def free_port():
    """A port for a program that is about to start.

    It lies below the ports that the system hands out, so that no other test gets it in the meantime.
    """
    while True:
        port = random.SystemRandom().randrange(20_000, 32_000)
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.stopping = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, request, address):
        """A browser may hang up at any time."""

    def stop(self):
        self.stopping.set()
        self.shutdown()
        self.server_close()


class Host(Server):
    """Lets browsers cache for ten minutes, as GitHub Pages does."""

    def __init__(self, folder):
        self.is_down = False
        # As Netlify does.
        self.lowers_case = False
        super().__init__(partial(self.Handler, directory=folder))

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            # Times are in whole seconds, and a test rebuilds faster than that.
            del self.headers["If-Modified-Since"]
            if self.server.is_down:
                return
            if self.server.lowers_case and self.path != self.path.lower():
                self.send_response(301)
                self.send_header("Location", self.path.lower())
                self.end_headers()
            else:
                super().do_GET()

        def end_headers(self):
            self.send_header("Cache-Control", "max-age=600")
            super().end_headers()

        def log_message(self, *arguments):
            pass


class Tables(Server):
    """Answers each path with a body, or with a function that writes the whole answer."""

    def __init__(self):
        self.answers, self.requests = {}, []
        super().__init__(self.Handler)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.requests.append((self.path, self.headers["Authorization"]))
            answer = self.server.answers[self.path.split("?")[0]]
            answer(self) if callable(answer) else self.answer(answer)

        def answer(self, body, status=200, **headers):
            body = body.encode() if isinstance(body, str) else body
            self.send_response(status)
            for name, value in ({"Content-Length": len(body)} | headers).items():
                if value is not None:
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass


class Receiver(Server):
    def __init__(self):
        self.orders, self.types = [], []
        self.status, self.allows_cors, self.hangs = 200, True, False
        self.redirects_to = None
        super().__init__(self.Handler)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.server.orders.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.server.types.append(self.headers["Content-Type"])
            if self.server.hangs:
                self.server.stopping.wait(30)
            self.answer(self.server.status)

        def do_OPTIONS(self):
            self.answer(204)

        def do_GET(self):
            self.answer(200)

        def answer(self, status):
            self.send_response(302 if self.server.redirects_to else status)
            if self.server.redirects_to:
                self.send_header("Location", self.server.redirects_to)
            if self.server.allows_cors:
                self.send_header("Access-Control-Allow-Origin", "*")
                self.send_header("Access-Control-Allow-Headers", "content-type")
            self.end_headers()

        def log_message(self, *arguments):
            pass
