"""A real ntfy server on loopback."""

import http.client
import json
import os
import re
import shutil
import sqlite3
import subprocess
import time

from servers import free_port
from shops import PROJECT

NTFY = shutil.which("ntfy", path=PROJECT / ".tools/ntfy/bin") or shutil.which("ntfy")
UNLIMITED = ["--visitor-request-limit-exempt-hosts", "127.0.0.1"]
# As ntfy.sh has them.
BATCHING = ["--cache-batch-size", "100", "--cache-batch-timeout", "1500ms"]


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Relay:
    def __init__(self, folder):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.cache = folder / "ntfy.db"
        self.config = folder / "ntfy.yml"
        self.config.write_text("")
        self.process = None
        self.start()

    def start(self, limits=UNLIMITED):
        """Starts it anew. With `limits=[]` it has the limits that ntfy comes with."""
        self.stop()
        places = ["--config", self.config, "--cache-file", self.cache, "--listen-http", f"127.0.0.1:{self.port}"]
        self.process = subprocess.Popen([NTFY, "serve", *places, "--log-level", "error", *limits])
        wait_for(self.is_up)

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait()

    def forget(self):
        """Drops what has been handed out, as ntfy.sh does after twelve hours. Timed messages stay."""
        database = sqlite3.connect(self.cache, timeout=20, isolation_level=None)
        database.execute("DELETE FROM messages WHERE published = 1")
        database.close()

    def start_with_accounts(self, limits):
        """Gives a token of a paid plan, and one of a free account."""
        self.config.write_text(f"auth-file: {self.cache.parent / 'users.db'}\nauth-default-access: read-write\n")
        self.start(limits)

        def ntfy(command, *arguments):
            line = [NTFY, command, "--config", self.config, *arguments]
            environment = os.environ | {"NTFY_PASSWORD": "made up"}
            done = subprocess.run(line, env=environment, capture_output=True, text=True, check=True)
            return done.stdout + done.stderr

        ntfy("tier", "add", "--message-limit", "2500", "paid")
        for user in ["paying", "free"]:
            ntfy("user", "add", user)
        ntfy("user", "change-tier", "paying", "paid")
        return [re.search(r"tk_\w+", ntfy("token", "add", user))[0] for user in ["paying", "free"]]

    def is_up(self):
        try:
            return self.ask("GET", "/v1/health")[0] == 200
        except OSError:
            return False

    def ask(self, method, path, body=None, source="127.0.0.2"):
        """Browsers come from 127.0.0.1, and ntfy counts each address by itself."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=20, source_address=(source, 0))
        try:
            connection.request(method, path, body)
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()

    def publish(self, topic, message, source="127.0.0.2"):
        status, text = self.ask("POST", f"/{topic}", message.encode(), source)
        assert status == 200, text

    def events(self, topic, query=""):
        # Waiting for a message takes many polls, which one address would be refused.
        source = f"127.0.1.{time.monotonic_ns() // 1000 % 250 + 1}"
        status, text = self.ask("GET", f"/{topic}/json?poll=1&since=all{query}", source=source)
        assert status == 200, text
        return [json.loads(line) for line in text.splitlines()]

    def messages(self, topic):
        return [event["message"] for event in self.events(topic)]
