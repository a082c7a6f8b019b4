"""Stand-ins for till printers, and the pictures that their bytes hold."""

import base64
from http.server import BaseHTTPRequestHandler
from xml.etree import ElementTree

from PIL import Image, ImageOps
from servers import Server

SOAP = "{http://schemas.xmlsoap.org/soap/envelope/}"
EPOS = "{http://www.epson-pos.com/schemas/2011/03/epos-print}"
ANSWER = f"""<?xml version="1.0" encoding="utf-8"?>
<s:Envelope xmlns:s="{SOAP[1:-1]}"><s:Body>
<response success="%s" code="%s" status="251658262" xmlns="{EPOS[1:-1]}"/>
</s:Body></s:Envelope>"""

# Stands in for WebUSB. `usbPrinter.bytes` is what was sent, and `usbPrinter.status` answers DLE EOT.
USB_PRINTER = """
const endpoints = [
    { endpointNumber: 1, direction: "out", type: "bulk" },
    { endpointNumber: 2, direction: "in", type: "bulk" },
];
window.usbPrinter = {
    vendorId: 1208, productId: 514, configuration: null, bytes: [], status: 0x12,
    async open() {},
    async close() { this.isClaimed = false; },
    async selectConfiguration() {
        this.configuration = { interfaces: [{ interfaceNumber: 0, alternate: { interfaceClass: 7, endpoints } }] };
    },
    async claimInterface() { this.isClaimed = true; },
    async transferOut(endpoint, data) {
        if (endpoint !== 1 || !this.isClaimed) throw new Error("The interface is not claimed");
        this.bytes.push(...data);
        return { status: "ok" };
    },
    async transferIn() { return { data: new DataView(Uint8Array.of(this.status).buffer) }; },
};
Object.defineProperty(navigator, "usb", {
    value: { getDevices: async () => [usbPrinter], requestDevice: async () => usbPrinter },
});
"""


def picture_of(width, bits):
    """A set bit is a black dot."""
    return ImageOps.invert(Image.frombytes("1", (width, len(bits) * 8 // width), bits).convert("L"))


def escpos_slips(stream):
    """A picture for each cut. Any command that a picture doesn't need fails the test."""
    slips, bits, width = [], b"", 0
    while stream:
        if stream.startswith(b"\x1dv0\0"):
            row_length, height = (int.from_bytes(stream[at : at + 2], "little") for at in (4, 6))
            end = 8 + row_length * height
            bits, width, stream = bits + stream[8:end], 8 * row_length, stream[end:]
            continue
        [command] = [known for known in [b"\x1b@", b"\x10\x04\x02", b"\x1dVB\0"] if stream.startswith(known)]
        if command == b"\x1dVB\0":
            slips.append(picture_of(width, bits))
            bits = b""
        stream = stream[len(command) :]
    return slips


class EPOSPrinter(Server):
    """Keeps a picture of each job. With a `code`, it prints nothing and answers with that error."""

    def __init__(self):
        self.slips, self.code, self.is_off = [], "", False
        super().__init__(self.Handler)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            if self.server.is_off:
                return
            assert self.path.startswith("/cgi-bin/epos/service.cgi?devid=local_printer")
            *images, cut = ElementTree.fromstring(body).find(f"{SOAP}Body/{EPOS}epos-print")
            assert cut.tag == EPOS + "cut" and all(image.tag == EPOS + "image" for image in images)
            bits = b"".join(base64.b64decode(image.text, validate=True) for image in images)
            slip = picture_of(int(images[0].get("width")), bits)
            assert slip.height == sum(int(image.get("height")) for image in images)
            if not self.server.code:
                self.server.slips.append(slip)
            self.answer(ANSWER % (str(not self.server.code).lower(), self.server.code))

        def do_OPTIONS(self):
            self.answer("")

        def answer(self, text):
            self.send_response(200)
            self.send_header("Content-Type", "text/xml; charset=utf-8")
            self.send_header("Access-Control-Allow-Origin", "*")
            self.send_header("Access-Control-Allow-Headers", "Content-Type")
            self.end_headers()
            self.wfile.write(text.encode())

        def log_message(self, *arguments):
            pass
