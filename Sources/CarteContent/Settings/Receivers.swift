import CarteSite

/// Checks the owner's numbers, accounts and links, and gives them in the form that each service
/// wants.
enum Receivers {
    static func address(_ text: String, for channel: Ordering.Channel) throws(Fault) -> String {
        let digits = text.filter { $0.isASCII && $0.isNumber }
        let isPhone =
            text.allSatisfy { $0.isNumber || "+-–()./ ".contains($0) } && digits.count <= 15
        switch channel {
        case .whatsapp:
            let number = digits.hasPrefix("00") ? String(digits.dropFirst(2)) : digits
            guard isPhone, number.count >= 7, !number.hasPrefix("0"), !text.contains("(0)") else {
                throw Fault(
                    "WhatsApp needs the whole number with its country code. Write it like +1 555 010 0199"
                )
            }
            return number
        case .sms:
            guard isPhone, digits.count >= 3, !text.contains("(0)") else {
                throw Fault("\(text.quoted) is not a phone number. Write it like +1 555 010 0199")
            }
            return (text.hasPrefix("+") ? "+" : "") + digits
        case .line:
            let name = text.hasPrefix("@") ? text.dropFirst() : text[...]
            guard !name.isEmpty,
                name.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "._-".contains($0)) }
                )
            else {
                throw Fault(
                    "\(text.quoted) is not the id of a LINE Official Account. Write it like @myshop"
                )
            }
            return "@" + name
        case .email:
            let halves = text.split(separator: "@", omittingEmptySubsequences: false)
            guard halves.count == 2, !halves[0].isEmpty, halves[1].contains("."),
                !text.contains(where: { $0.isWhitespace || ",;:<>\"".contains($0) })
            else {
                throw Fault(
                    "\(text.quoted) is not one email address. Write it like orders@example.com")
            }
            return text
        case .post:
            // Netlify takes a form at any page of the site that it hosts, such as the cart itself.
            if text.keyForm == "netlify" { return "./" }
            guard let link = WebLink(text), link.isSecureWithoutLogin else {
                throw Fault(
                    "orders hold personal details, so 'post' must be an https:// address with no password in it"
                )
            }
            return text
        }
    }

    /// The origins that the cart must be allowed to connect to for this receiver. They include
    /// other hosts, because a receiver may redirect, as Apps Script does.
    static func sources(for receiver: WebLink) -> [String] {
        [receiver.origin]
            + (receiver.isLoopback ? ["http://127.0.0.1:*", "http://localhost:*"] : ["https:"])
    }

    static func paymentLink(_ text: String) throws(Fault) -> String {
        let known = ["amount", "cents", "currency", "reference"]
        for place in text.split(separator: "{").dropFirst().map({ String($0.prefix { $0 != "}" }) })
        where !known.contains(place) {
            throw Fault("the link can't fill in {\(place)}. \(place.suggestion(from: known))")
        }
        guard text.isSafeOutsideLink, !text.hasPrefix("//"), !text.lowercased().hasPrefix("http:")
        else {
            throw Fault(
                "\(text.quoted) is not a payment link. Start it with https:// or an app's scheme, such as upi://"
            )
        }
        return text.replacing(" ", with: "%20")
    }
}

extension Ordering {
    /// Whether orders reach the shop neither by a channel nor on its board.
    var lacksReceiver: Bool { channels.isEmpty && !isRelayed }
}

extension WebLink {
    /// Whether the link is encrypted or stays on this machine, and has no password in it.
    var isSecureWithoutLogin: Bool { (isSecure || isLoopback) && !hasLogin }
}
