"""Runs `carte serve`."""

import re
import signal
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection

from shops import CARTE


class Preview:
    def __init__(self, process):
        self.process, self.output = process, ""
        while not (found := re.search(r"http://127\.0\.0\.1:(\d+)/", self.output)):
            line = process.stdout.readline()
            assert line, "serve ended early"
            self.output += line
        self.url, self.port = found[0], int(found[1])

    def get(self, path, method="GET", **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=10)
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response

    def wait_for(self, path, text):
        for _ in range(1200):
            if text in self.get(path).text:
                return
            time.sleep(0.025)
        raise AssertionError(f"{path} never showed {text}")


@contextmanager
def serving(folder, *arguments, program=CARTE):
    command = [program, "serve", "--port", "0", *arguments]
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        yield Preview(process)
        process.send_signal(signal.SIGINT)
        assert process.wait(10) == 0
    finally:
        process.kill()
        process.wait()
