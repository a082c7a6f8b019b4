import CarteSite

/// Reads `ordering.kitchen` in `site.json`.
struct KitchenReader {
    /// The length of the board's public key, which is two P-256 points in base64url.
    private static let keyLength = 174
    private static let mostPrinters = 10
    /// The path of an Epson printer's print service. `local_printer` is the factory name of the
    /// device, and the timeout is in milliseconds.
    private static let printService = "/cgi-bin/epos/service.cgi?devid=local_printer&timeout=10000"

    let reader: Reader
    private var diagnostics: Diagnostics { reader.diagnostics }

    func kitchen(_ fields: Fields<KitchenKey>) -> Kitchen {
        var kitchen = Kitchen()
        if let value = fields[.relay], let text = reader.text(value) {
            let link = diagnostics.attempt(at: value.position) { try Self.relay(text) }
            kitchen.relayOrigin = link?.origin
            kitchen.relay = link.map(Self.withoutFinalSlash)
        }
        if let value = fields[.key], reader.text(value) != nil {
            kitchen.key = reader.checked(value, by: Self.key).flatMap {
                kitchen.hasRelay ? $0 : nil
            }
            if fields[.relay] == nil {
                diagnostics.warn(
                    "a key needs a relay. Set 'relay' to https://ntfy.sh", at: value.position)
            }
        } else if kitchen.hasRelay {
            diagnostics.note(
                "the relay is not used until it has a 'key'. Open kitchen/ on the kitchen's device to make one",
                at: fields[.relay]?.position ?? fields.position)
        }
        kitchen.recordsPayments = reader.flag(fields[.recordPayments]) ?? true
        kitchen.printers = reader.list(fields[.printers], atMost: Self.mostPrinters, of: "printers")
            .compactMap(printer)
        if let value = fields[.alarm], reader.flag(value) == true {
            kitchen.hasAlarm = kitchen.hasRelay
            if fields[.relay] == nil {
                diagnostics.caution(
                    "the alarm needs a relay. Set 'relay' to https://ntfy.sh", at: value.position)
            }
        }
        return kitchen
    }

    private func printer(_ value: Value) -> Kitchen.Printer? {
        guard let fields = reader.fields(value, PrinterKey.self),
            let address = reader.require(.address, in: fields, like: "\"http://192.168.1.50\""),
            let written = reader.text(address)
        else { return nil }
        // A printer's status sheet gives its address with no scheme.
        let text = written.contains("://") ? written : "http://" + written
        // A plain yes or no would pass for the name of a host.
        guard address.asFlag == nil, let link = WebLink(text), !link.hasLogin,
            !link.host.hasPrefix("[")
        else {
            diagnostics.error(
                "this printer is not used, since \(written.quoted) is not a printer's address. "
                    + "Write it like http://192.168.1.50, or remove the printer",
                at: address.position)
            return nil
        }
        let base = Self.withoutFinalSlash(link)
        let isWhole = link.path.hasSuffix("service.cgi") && text.contains("devid=")
        let start = base.replacing("/cgi-bin/epos/service.cgi", with: "")
        return Kitchen.Printer(
            origin: link.origin, endpoint: isWhole ? text : start + Self.printService,
            station: reader.station(fields[.station]))
    }

    private static func withoutFinalSlash(_ link: WebLink) -> String {
        link.origin + link.path.dropLast(link.path.hasSuffix("/") ? 1 : 0)
    }

    private static func relay(_ text: String) throws(Fault) -> WebLink {
        guard let link = WebLink(text), link.isSecureWithoutLogin,
            !text.contains(where: "?#".contains)
        else {
            throw Fault(
                "the relay is not used, since this is not a server's https:// address. "
                    + "Write it like https://ntfy.sh")
        }
        guard link.host != "ntfy.sh" || link.path.count <= 1 else {
            throw Fault(
                "the relay is not used, since this names a topic. Write just https://ntfy.sh")
        }
        return link
    }

    /// A key is `1.DATA.CHECK`, as docs/reference/formats.md describes.
    private static func key(_ text: String) throws(Fault) -> String {
        guard !text.contains("pair.") else {
            throw Fault(
                "this is the board's secret link, with which anyone can read your orders. "
                    + "Take it out, replace the keys on the board, and put the public key here")
        }
        let parts = text.filter { !$0.isWhitespace }.split(separator: ".").map(String.init)
        guard parts.count == 3, parts[0] == "1", parts[1].utf8.count == keyLength,
            parts[2] == String(parts[1].checksum, radix: 36)
        else {
            throw Fault(
                "no order goes to the board, since this key is incomplete or damaged. "
                    + "Copy all of it again from kitchen/")
        }
        return parts.joined(separator: ".")
    }
}
