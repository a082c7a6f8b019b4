"""Stand-ins for the receivers in docs/reference/receivers.md. Each refuses what its documentation rules out."""

import json
import re
import subprocess
from email import message_from_bytes
from urllib.parse import parse_qs, urlsplit

from servers import Receiver
from shops import PROJECT

MANUAL = (PROJECT / "docs/reference/receivers.md").read_text()
FORM = "application/x-www-form-urlencoded"

SHEET = """
const rows = %s;
const finder = (text) => ({ matchEntireCell: () => finder(text), findNext: () => rows.flat().includes(`'${text}`) });
const sheet = { appendRow: (row) => rows.push(row), createTextFinder: finder };
const SpreadsheetApp = { getActiveSpreadsheet: () => ({ getSheets: () => [sheet] }) };
const ContentService = { createTextOutput: (text) => text };
%s
doPost({ postData: { contents: %s } });
console.log(JSON.stringify(rows));
"""


def recipe(title, language="json"):
    section = MANUAL.split(f"## {title}\n")[1].split("\n## ")[0]
    code = re.search(f"```{language}\n(.*?)```", section, re.DOTALL)[1]
    return json.loads(f"{{{code}}}") if language == "json" else code


def fields_of(kind, body):
    if kind == "application/json":
        return json.loads(body)
    pairs = parse_qs(body.decode(), keep_blank_values=True) if kind == FORM else {}
    return {name: value for name, [value] in pairs.items()}


class Service(Receiver):
    """`take` gives the status, and keeps what it accepts in `orders`."""

    class Handler(Receiver.Handler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            self.answer(self.server.take(urlsplit(self.path), self.headers, body))

    def keep(self, order):
        if order:
            self.orders.append(order)
        return 200 if order else 400


class Formspree(Service):
    def take(self, address, headers, body):
        is_script = address.path.startswith("/f/") and headers["Accept"] == "application/json"
        return self.keep(is_script and fields_of(headers["Content-Type"], body))


class Web3Forms(Service):
    def take(self, address, headers, body):
        fields = fields_of(headers["Content-Type"], body)
        return self.keep(address.path == "/submit" and "access_key" in fields and fields)


class NetlifyForms(Service):
    """It takes only a form that it found when the site was deployed, and of that only the fields."""

    def deploy(self, public):
        pages = "".join(page.read_text() for page in public.rglob("*.html"))
        forms = re.findall(r'<form name="([^"]+)"[^>]* data-netlify="true"[^>]*>(.*?)</form>', pages)
        self.forms = {name: re.findall(r'name="([^"]+)"', inside) for name, inside in forms}

    def take(self, address, headers, body):
        fields = fields_of(FORM, body) if headers["Content-Type"] == FORM else {}
        known = self.forms.get(fields.get("form-name"), [])
        return self.keep({name: value for name, value in fields.items() if name in known})


class Discord(Service):
    def take(self, address, headers, body):
        kind = headers["Content-Type"]
        message = json.loads(body) if kind == "application/json" else {}
        if kind.startswith("multipart/form-data"):
            parts = message_from_bytes(f"Content-Type: {kind}\n\n".encode() + body).get_payload()
            named = {part.get_param("name", header="Content-Disposition"): part for part in parts}
            message = json.loads(named["payload_json"].get_payload(decode=True))
            message["file"] = named["files[0]"].get_payload(decode=True).decode()
        is_confirmed = parse_qs(address.query).get("wait") == ["true"]
        return self.keep(0 < len(message.get("content", "")) <= 2000 and is_confirmed and message)


class AppsScript(Service):
    """It runs the manual's script, allows no preflight, and answers by a redirect."""

    class Handler(Service.Handler):
        def do_OPTIONS(self):
            self.send_error(405)

        def do_GET(self):
            self.server.redirects_to = None
            super().do_GET()

    def take(self, address, headers, body):
        script = SHEET % (json.dumps(self.orders), recipe("Google Sheet", "js"), json.dumps(body.decode()))
        self.orders = json.loads(subprocess.check_output(["node"], input=script, text=True))
        self.redirects_to = self.url + "echo"
        return 302
