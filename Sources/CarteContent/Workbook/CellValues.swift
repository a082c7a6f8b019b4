import CarteSite

/// What the cells of a table stand for, where that is more than their text.
extension Diagnostics {
    /// The keys whose cells are never YAML, even if they start with a bracket.
    private static let textKeys = Set(
        """
        id name description image number size code group choice note dishes except setting value
        announcement paused holder emv link days
        """.words)
    private static let percentKeys = ["rate", "percent"]

    /// A cell's text, or what it holds as YAML.
    func value(ofCell cell: Value, for key: String) -> Value {
        if let padded = paddedNumbers[cell.position], isInShopWorkbook(cell.position) {
            return Value(.text(padded), at: cell.position)
        }
        if Self.percentKeys.contains(key) { refuseFraction(cell) }
        guard let text = cell.scalar, Self.holdsYAML(text, for: key) else {
            return key == "price" ? PriceRowsInWords.rows(in: cell) ?? cell : cell
        }
        let source = Source(bytes: Array(text.utf8), start: cell.position)
        return YAMLParser.parse(source, diagnostics: self) ?? cell
    }

    static func holdsYAML(_ text: String, for key: String) -> Bool {
        (text.hasPrefix("{") || text.hasPrefix("[")) && !textKeys.contains(key)
    }

    /// Refuses a percentage below 1 that has no % sign. A spreadsheet holds 19% as 0.19, and shows
    /// that once the cell has lost its format.
    private func refuseFraction(_ cell: Value) {
        guard let text = cell.scalar, !text.contains("%"), let percent = Percent(written: text),
            (1..<(Percent.whole / 100)).contains(percent.millionths)
        else { return }
        let hundredfold = Percent(millionths: percent.millionths * 100).decimalString
        error(
            "\(text.quoted) could be \(percent.decimalString)% or \(hundredfold)%. Write it with its % sign",
            at: cell.position)
    }
}

extension Value {
    /// Whether the value is a number. A spreadsheet may have changed what was typed in such a cell.
    var isNumber: Bool { if case .number = kind { true } else { false } }

    /// The value as yes or no, if it is written in words. Nil for 0 and 1, which may be counts.
    var asWordFlag: Bool? { scalar?.first?.isNumber == true ? nil : asFlag }

    /// This value at a path of keys, as in `{"a": {"b": value}}`.
    func nested(under path: [String]) -> Value {
        path.reversed().reduce(self) { Value(.object([Member($1, $0)]), at: position) }
    }
}

extension String {
    /// Whether this is what a date cell reads as. A spreadsheet may make one of `9-5` unasked.
    var isDateCellText: Bool { wholeMatch(of: #/\d{4}-\d\d-\d\d/#) != nil }
}
