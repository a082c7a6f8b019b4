import CarteContent
import CarteSite

/// Writes items as the Markdown that an owner would have typed.
struct MarkdownWriter {
    let prices: PriceParser
    /// Whether descriptions are Markdown already, rather than plain text.
    let keepsMarkup: Bool

    func category(named name: String, id: String?, section: Value?) -> String {
        let entries = [
            id.map { "- id: \($0)\n" }, section.map { "- section: \(Self.entry($0))\n" },
        ]
        let list = entries.compactMap { $0 }.joined()
        return "# \(Self.escaped(name.words.joined(separator: " ")))\n\n"
            + (list.isEmpty ? "" : list + "\n")
    }

    /// - Parameter fields: All of the item's fields except its name and its price.
    func item(named name: String, price: Value, fields: [Value.Member]) throws(Fault) -> String {
        var heading = "## " + Self.escaped(name.words.joined(separator: " "))
        var blocks = [String]()
        var entries = [String]()
        if let text = try headingText(of: price), RivalPrice(inHeading: name, besides: text) == nil
        {
            heading += " — " + Self.escaped(text)
        } else {
            entries.append(
                "- price: "
                    + (price.scalar == nil
                        ? Self.flow(price) : try headingText(of: price) ?? Self.flow(price)))
        }
        for field in fields {
            switch (field.key, field.value.scalar) {
            case ("description", let text?): blocks += paragraphs(of: text)
            case ("image", let path?):
                blocks.insert(
                    "![](<\(path.filter { !"<>\n".contains($0) })>)".replacing(#/<([^ ()]*)>/#) {
                        $0.1
                    }, at: 0)
            case ("options", nil):
                entries.append("- options: " + Self.entry(try withPlainAmounts(field.value)))
            case ("options", _) where prices.readsMinorUnits,
                ("deposit", _) where prices.readsMinorUnits:
                throw Self.centsFault(for: "under '\(field.key)'")
            case ("soldOut", _): entries.append("- sold out: yes")
            default: entries.append("- \(field.key): " + Self.entry(field.value))
            }
        }
        return ([heading] + blocks + (entries.isEmpty ? [] : [entries.joined(separator: "\n")]))
            .joined(separator: "\n\n") + "\n\n"
    }

    private static func centsFault(for amounts: String) -> Fault {
        Fault("--cents can't convert the amounts \(amounts)")
    }

    /// Option groups, with each choice's price as a plain number in whole units.
    private func withPlainAmounts(_ value: Value) throws(Fault) -> Value {
        if let elements = value.elements {
            return Value(.list(try elements.map(withPlainAmounts)), at: value.position)
        }
        guard let members = value.members else { return value }
        let plain = try members.map { member throws(Fault) in
            guard member.key == "price" else {
                return Value.Member(member.key, try withPlainAmounts(member.value))
            }
            guard member.value.scalar != nil else {
                guard prices.readsMinorUnits else { return member }
                throw Self.centsFault(for: "in a table of prices")
            }
            let amount = prices.currency.decimalString(try prices.money(member.value))
            return Value.Member("price", Value(.number(amount), at: member.position))
        }
        return Value(.object(plain), at: value.position)
    }

    /// The price as it is written in an item's heading. Nil for a price that a heading can't hold.
    private func headingText(of price: Value) throws(Fault) -> String? {
        if price.elements != nil {
            guard prices.readsMinorUnits else { return nil }
            throw Self.centsFault(for: "in a table of prices")
        }
        if let text = price.scalar, !PriceParser.isPrice(text) {
            if PriceWords.meansMarketPrice(text) { return text }
            if let (written, connector, unit) = PriceWords.splitOffUnit(text) {
                return try amount(Value(.text(written), at: price.position))
                    + " \(connector) \(unit)"
            }
        }
        let typed = try price.scalar.flatMap { text throws(Fault) in
            PriceParser.isPrice(text) ? nil : try PriceParser.sizes(in: text)
        }
        guard
            let sizes = price.members
                ?? typed?.map({ Value.Member($0, Value(.text($1), at: price.position)) })
        else {
            return try amount(price)
        }
        let pairs = try sizes.map { size throws(Fault) in
            (name: size.key.words.joined(separator: " "), amount: try amount(size.value))
        }
        guard pairs.count > 1,
            pairs.allSatisfy({
                !$0.name.contains("/") && MarkdownMenu.splitAtLastDash($0.name + " 1") == nil
            })
        else {
            guard prices.readsMinorUnits else { return nil }
            throw Self.centsFault(for: "of sizes with such names")
        }
        // A colon keeps a name such as "12" or "Kr" from being read as part of the amount.
        let texts = pairs.map { name, amount in
            let needsColon =
                PriceParser.isPrice((name.words.last ?? "") + " 100") || RivalPrice.isOnlyLink(name)
                || RivalPrice(in: name, besides: amount, setting: .alone) != nil
            return name + (needsColon ? ": " : " ") + amount
        }
        return texts.joined(separator: " / ")
    }

    /// The lowest amount in a price. Nil where there is no plain amount, as for the market price.
    func lowestAmount(of price: Value) -> Money? {
        let text = price.scalar ?? ""
        let parts =
            PriceWords.splitOffUnit(text).map { [$0.amount] }
            ?? (try? PriceParser.sizes(in: text))?.map(\.price)
        let amounts = parts?.compactMap(price.with) ?? price.members?.map(\.value) ?? [price]
        return amounts.compactMap { try? prices.money($0) }.min()
    }

    private func amount(_ value: Value) throws(Fault) -> String {
        let money = try prices.money(value)
        guard money >= .zero else { throw Fault("its price is below zero") }
        return prices.currency.decimalString(money)
            .replacing(".", with: String(Unicode.Scalar(prices.decimalSeparator)))
    }

    private func paragraphs(of text: String) -> [String] {
        text.split(whereSeparator: \.isNewline).map(\.trimmed).filter { !$0.isEmpty }.map { line in
            let text = keepsMarkup ? line.replacing("<", with: "\\<") : Self.escaped(line)
            // A mark that would start a list, a heading or a quote has to be escaped.
            let number = text.prefix(while: \.isNumber)
            let rest = text.dropFirst(number.count)
            let startsBlock =
                number.isEmpty
                ? "#>-+=~".contains(text.prefix(1)) || text.hasPrefix("* ")
                : rest.hasPrefix(". ") || rest.hasPrefix(") ")
            return startsBlock ? number + "\\" + rest : text
        }
    }

    private static func escaped(_ text: String) -> String {
        let plain = text.withoutControls
        let isEntity = plain.contains("&") && plain.contains(";")
        return plain.map {
            "\\`*_[]<#".contains($0) || ($0 == "&" && isEntity) ? "\\\($0)" : String($0)
        }.joined()
    }

    private static func entry(_ value: Value) -> String {
        let parts = (value.elements ?? [value]).map(\.scalar)
        let isPlain =
            !parts.isEmpty
            && parts.allSatisfy { $0?.first.map { $0.isLetter || $0.isNumber } == true }
        return isPlain
            ? parts.compactMap { $0?.words.joined(separator: " ") }.joined(separator: ", ")
            : flow(value)
    }

    private static func flow(_ value: Value) -> String {
        func quoted(_ text: String) -> String {
            !text.isEmpty && text != "null"
                && text.allSatisfy { $0.isLetter || $0.isNumber || $0 == "." }
                ? text : JSON.text(text).string
        }
        return switch value.kind {
        case .null, .prose: "null"
        case .flag(let flag): String(flag)
        case .number(let text) where text.hasPrefix("-"): text
        case .number(let text), .text(let text): quoted(text)
        case .list(let elements): "[" + elements.map(flow).joined(separator: ", ") + "]"
        case .object(let members):
            "{" + members.map { quoted($0.key) + ": " + flow($0.value) }.joined(separator: ", ")
                + "}"
        }
    }
}
