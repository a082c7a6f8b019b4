import CarteSite

/// Reads `ordering.pay`: one way to pay, or a list of them.
struct PaymentReader {
    /// The payment services that can tell the board that an order is paid.
    enum Service: String, CaseIterable { case stripe }

    let reader: Reader
    let pictures: PictureLibrary
    let currency: Currency
    private var diagnostics: Diagnostics { reader.diagnostics }

    func read(_ value: Value?, into ordering: inout Ordering) {
        guard let value else { return }
        let isList = value.elements != nil
        let entries =
            isList ? reader.list(value, atMost: Limits.waysToPay, of: "ways to pay") : [value]
        var written: [(way: Ordering.Payment, fields: Fields<PayKey>)] = []
        for fields in entries.compactMap({ reader.fields($0, PayKey.self) }) {
            written.append((way(fields, hasBoard: ordering.kitchen != nil), fields))
        }
        let onCollection = written.allSatisfy(\.way.onCollection)
        let ahead = written.filter { Self.means(in: $0.fields) != nil }
        for (_, fields) in written
        where isList && Self.means(in: fields) == nil && fields[.onCollection] == nil {
            diagnostics.error(
                "this doesn't say how to pay. Add one of 'link', 'code', 'iban' and 'emv'. "
                    + "Paying on collection needs no entry",
                at: fields.position)
        }
        if !onCollection, ahead.isEmpty {
            diagnostics.error(
                "this leaves no way to pay. Add a 'link' or a 'code'", at: value.position)
        }
        for (index, (way, fields)) in ahead.enumerated()
        where ahead.count > 1
            && (way.id.isEmpty || ahead[..<index].contains { $0.way.id == way.id })
        {
            diagnostics.error(
                "customers pick a way to pay by its name. Give this one a name of its own"
                    + diagnostics.wording(
                        at: fields.position, inFile: "",
                        inWorkbook: ", in a row such as Payment \(index + 1) name"),
                at: fields.position)
        }
        ordering.waysToPay = ahead.map(\.way)
        for index in ahead.indices { ordering.waysToPay[index].onCollection = onCollection }
        ordering.payment = ordering.waysToPay.first ?? written.first?.way ?? ordering.payment
    }

    /// The first key that gives a means of paying.
    private static func means(in fields: Fields<PayKey>) -> PayKey? {
        [PayKey.iban, .emv, .link, .code].first { fields[$0] != nil }
    }

    private func way(_ fields: Fields<PayKey>, hasBoard: Bool) -> Ordering.Payment {
        var way = Ordering.Payment()
        way.id = reader.text(fields[.name])?.oneLine ?? ""
        way.name = reader.words(fields[.name])
        way.link = reader.checked(fields[.link], by: Receivers.paymentLink)
        way.code = code(fields[.code])
        way.onCollection = reader.flag(fields[.onCollection]) ?? true
        way.bankCode = bankCode(fields)
        if let value = fields[.link], let link = way.link?.lowercased(), link.contains("{cents}"),
            ["paypal.me/", "venmo.com/", "upi://"].contains(where: link.contains)
        {
            diagnostics.error(
                "this service would read {cents} as a hundred times the amount. Write {amount}",
                at: value.position)
        }
        warnOfExample(in: way, fields)
        if let value = fields[.confirm], reader.keyword(value) == Service.stripe {
            confirmByStripe(&way, hasBoard: hasBoard, at: value.position)
        }
        return way
    }

    /// Warns of a link, an account or a name that was copied from the manual, and is not the owner's.
    private func warnOfExample(in way: Ordering.Payment, _ fields: Fields<PayKey>) {
        let placeholder = #/(/NAME|=NAME|@BANK|pn=SHOP|/(?i:yourname|yourlink))($|[/?&@])/#
        if let value = fields[.link], way.link?.contains(placeholder) == true {
            diagnostics.caution(
                "this link is still the manual's example, so the money would not reach you. "
                    + "Write your own link", at: value.position)
        }
        if let value = fields[.iban], case .transfer(_, let iban, _, _) = way.bankCode,
            iban == BankAccount.exampleIBAN.replacing(" ", with: "")
        {
            diagnostics.caution(
                "this IBAN is still the manual's example, so the money would not reach you. "
                    + "Copy your own from your bank", at: value.position)
        }
        if let value = fields[.holder], value.scalar?.keyForm == "yourname" {
            diagnostics.caution(
                "this name is still the manual's example. Write the name on your bank account",
                at: value.position)
        }
    }

    /// Reads the picture of a payment code. A picture on another site is refused, because whoever
    /// controls that site could change where the money goes.
    private func code(_ value: Value?) -> Picture? {
        guard let value, value.scalar.flatMap({ WebLink($0.trimmed) }) != nil else {
            return pictures.picture(value, reader: reader)
        }
        diagnostics.warn(
            "a payment code on another site is left out. Save it in images/", at: value.position)
        return nil
    }

    private func bankCode(_ fields: Fields<PayKey>) -> BankCode? {
        if fields[.iban] == nil, let stray = fields[.holder] ?? fields[.bic] {
            diagnostics.error(
                "'holder' and 'bic' need an 'iban'. Add one, or remove them", at: stray.position
            )
        }
        guard let key = Self.means(in: fields), key == .iban || key == .emv, let value = fields[key]
        else { return nil }
        for other in [PayKey.emv, .link, .code] where other != key {
            guard let second = fields[other] else { continue }
            diagnostics.error(
                "\(key.rawValue.quoted) and \(other.rawValue.quoted) are two ways to pay. "
                    + diagnostics.wording(
                        at: second.position, inFile: "Make 'pay' a list, with an entry for each",
                        inWorkbook:
                            "Give each its own number, as in 'Payment 1 IBAN' and 'Payment 2 link'"),
                at: second.position)
        }
        // The text is not trimmed, since an EMV code's checksum covers its spaces too.
        guard let text = value.scalar else { return reader.mismatch(value, "text in quotes") }
        guard key == .emv else { return transfer(to: text, at: value.position, fields) }
        return diagnostics.attempt(at: value.position) {
            BankCode.emv(try MerchantCode.checked(text, currency: currency.code))
        }
    }

    private func transfer(to written: String, at position: Position, _ fields: Fields<PayKey>)
        -> BankCode?
    {
        let iban = diagnostics.attempt(at: position) { try BankAccount.iban(written) }
        let bic = reader.checked(fields[.bic], by: BankAccount.bic)
        let holder = reader.checked(
            reader.require(.holder, in: fields, like: "\"the name on the account\""),
            by: BankAccount.holder)
        guard let scheme = ["EUR": BankCode.Scheme.epc, "CZK": .spayd][currency.code] else {
            diagnostics.error(
                "an IBAN payment code only works in euros or Czech crowns, and this shop sells in \(currency.code). "
                    + "Use a 'link' or a picture in 'code'",
                at: position)
            return nil
        }
        guard let iban, let holder else { return nil }
        return .transfer(scheme, iban: iban, holder: holder, bic: bic)
    }

    /// Checks a Stripe link, and adds the amount and the reference if it lacks them. The board
    /// finds a payment by its reference.
    private func confirmByStripe(
        _ way: inout Ordering.Payment, hasBoard: Bool, at position: Position
    ) {
        guard var link = way.link else {
            return diagnostics.error(
                "Stripe can only confirm a Payment Link. Add its 'link'", at: position)
        }
        if link.contains(".stripe.com/test_") {
            diagnostics.warn(
                "this is a test link, which takes no money. Use your live link before customers come",
                at: position)
        } else if !link.contains(".stripe.com/") {
            diagnostics.note(
                "this link doesn't lead to stripe.com. Unless it is your own address for Stripe, remove 'confirm'",
                at: position)
        }
        if !hasBoard {
            diagnostics.warn(
                "Stripe can only confirm payments to a kitchen board, and this shop has none. "
                    + diagnostics.wording(
                        at: position, inFile: #"Add "kitchen": true to 'ordering'"#,
                        inWorkbook: "Set 'Kitchen board' to yes"),
                at: position)
        }
        for (name, place) in [
            ("prefilled_amount", "{cents}"), ("client_reference_id", "{reference}"),
        ] {
            let pairs = link.split { $0 == "?" || $0 == "&" }
            if !pairs.contains(where: { $0.hasPrefix(name + "=") }) {
                link += (link.contains("?") ? "&" : "?") + "\(name)=\(place)"
            } else if !pairs.contains("\(name)=\(place)"[...]) {
                diagnostics.error(
                    "Stripe needs \(name)=\(place) in the link. Write exactly that, or remove \(name) from the link",
                    at: position)
            }
        }
        way.link = link
        way.isConfirmedByStripe = true
    }
}
