"""Runs pyftpdlib on loopback. Usage: ftp_server.py ROOT PORT USER PASSWORD"""

import select
import sys

from pyftpdlib.authorizers import DummyAuthorizer
from pyftpdlib.handlers import DTPHandler, FTPHandler
from pyftpdlib.servers import FTPServer


class DataConnection(DTPHandler):
    def readable(self):
        # pyftpdlib can hand a closed socket's event to a new connection that has the same descriptor.
        # It then closes that connection, and the client waits for a minute. So ask the socket itself.
        has_event = bool(select.select([self.socket], [], [], 0)[0])
        return has_event and super().readable()


root, port, user, password = sys.argv[1:]
FTPHandler.dtp_handler = DataConnection
FTPHandler.authorizer = DummyAuthorizer()
FTPHandler.authorizer.add_user(user, password, root, perm="elradfmwMT")
FTPServer(("127.0.0.1", int(port)), FTPHandler).serve_forever()
