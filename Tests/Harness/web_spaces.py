"""Real SFTP, WebDAV and FTP servers on loopback, and a line to them that can be cut."""

import contextlib
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from servers import free_port

PASSWORD = "s3cret p@ss/word:#1"
# rclone's own SFTP server renames one file over another, and OpenSSH's refuses to.
KINDS = ["sftp", "openssh", "webdav", "ftp"]


class WebSpace:
    """Serves `root`. The site goes to `folder` in it, which doesn't exist yet."""

    def __init__(self, kind, root, scratch):
        self.kind, self.root, self.folder, self.port = kind, root, root / "www/shop", free_port()
        root.mkdir(exist_ok=True)
        key = scratch / "host-key"
        formats = serialization.Encoding.PEM, serialization.PrivateFormat.OpenSSH, serialization.NoEncryption()
        key.write_bytes(Ed25519PrivateKey.generate().private_bytes(*formats))
        rclone = [root, f"--addr=127.0.0.1:{self.port}", "--user=me@shop", f"--pass={PASSWORD}", "--dir-cache-time=0"]
        harness = Path(__file__).parent
        command = {
            "sftp": ["rclone", "serve", "sftp", *rclone, f"--key={key}"],
            "webdav": ["rclone", "serve", "webdav", *rclone],
            "ftp": [sys.executable, harness / "ftp_server.py", root, str(self.port), "me@shop", PASSWORD],
            "openssh": [sys.executable, harness / "openssh.py", root, str(self.port), key, PASSWORD],
        }[kind]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        for _ in range(600):
            with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.05)
        raise TimeoutError(f"the {kind} server didn't start")

    def address(self, port=None):
        scheme, home = {"webdav": ("http", ""), "ftp": ("ftp", "")}.get(self.kind, ("sftp", "/~"))
        return f"{scheme}://me@shop@127.0.0.1:{port or self.port}{home}/www/shop"

    def stop(self):
        self.process.kill()
        self.process.wait()


class Line:
    """Passes connections on to a port, and goes dead once `is_cut()` holds."""

    def __init__(self, port, is_cut):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port, self.target, self.is_cut, self.is_dead = self.listener.getsockname()[1], port, is_cut, False
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, far = self.listener.accept()[0], socket.create_connection(("127.0.0.1", self.target))
                for source, sink in [(near, far), (far, near)]:
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self.pass_on, args=(source, sink), daemon=True).start()

    def pass_on(self, source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(16384):
                if self.is_dead or self.is_cut():
                    self.is_dead = True
                    break
                sink.sendall(data)
        for end in (source, sink):
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def stop(self):
        self.listener.close()
