import CarteSite

/// Turns what an owner types beside a setting into the value that `site.json` would have there.
struct SettingCells {
    /// The settings that customers read, which can therefore have translations.
    static let textPaths = ["name", "description", "announcement", "ordering.paused"]

    let diagnostics: Diagnostics
    /// The tag of the shop's language.
    let language: String

    /// - Parameter title: The setting's name as it is written, which may give a unit in brackets.
    func value(of written: Value, at path: [String], titled title: String) -> Value {
        let cell = diagnostics.value(ofCell: written, for: path.last ?? "")
        guard let text = cell.scalar else { return cell }
        func with(_ text: String) -> Value { Value(.text(text), at: cell.position) }
        func flag(or other: @autoclosure () -> Value) -> Value {
            cell.asWordFlag.map { Value(.flag($0), at: cell.position) } ?? other()
        }

        switch path.joined(separator: ".") {
        case "currency":
            let code = diagnostics.attempt(at: cell.position) {
                try CurrencyNames.code(for: text, language: language)
            }
            return with(code ?? "USD")
        case "language": return with(Language.tag(named: text) ?? text)
        case "languages":
            let tags = HoursParser.parts(of: text).map { with(Language.tag(named: $0) ?? $0) }
            return Value(.list(tags), at: cell.position)
        case "url", "booking", "map": return text.contains("://") ? cell : with("https://" + text)
        case "phone", "ordering.send.whatsapp", "ordering.send.sms":
            warnOfLostDigits(in: cell)
            return cell
        case "ordering.pickup", "ordering.delivery":
            let unit = text.last?.isNumber == true ? HoursParser.splitOffReason(title).reason : nil
            let duration = unit.map { with(text + " " + $0) } ?? cell
            return flag(or: duration.nested(under: ["leadMinutes"]))
        case "ordering.table": return flag(or: tables(cell, text: text))
        case "ordering.tips": return flag(or: tips(cell, text: text))
        case "ordering", "ordering.kitchen":
            if cell.asFlag == nil {
                diagnostics.error(
                    "\(text.quoted) is neither yes nor no. Write yes or no", at: cell.position)
            }
            return Value(.flag(cell.asFlag == true), at: cell.position)
        default: return cell
        }
    }

    private func tables(_ cell: Value, text: String) -> Value {
        if text == "0" { return Value(.flag(false), at: cell.position) }
        let parts = text.replacing("\n", with: ",").commaSeparated
        // One text that starts with a digit, such as `8 tables` or `1-8`, is meant as a count.
        guard parts.count > 1 || text.first?.isNumber != true else {
            return cell.nested(under: ["count"])
        }
        return Value(.list(parts.compactMap(cell.with)), at: cell.position).nested(under: ["names"])
    }

    private func tips(_ cell: Value, text: String) -> Value {
        let isFraction =
            !text.contains("%") && Percent(written: text)?.decimalString.contains(".") == true
        if isFraction, cell.isNumber, !text.hasSuffix(".5") || text.hasPrefix("0") {
            diagnostics.error(
                "\(text.quoted) may be a list that the spreadsheet has turned into one number. Write it like 5%, 10%",
                at: cell.position)
        }
        // Where each tip has its % sign, `7,5 %` is one tip and `5% 10%` are two.
        let hasSigns = text.count { $0 == "%" } > 1 || text.wholeMatch(of: #/\d+,5 ?%/#) != nil
        guard hasSigns else { return cell.with(text: text.replacing("/", with: ",")) ?? cell }
        let tips = text.split(separator: "%").map { $0.drop(while: " ,;/".contains) }
        return Value(.list(tips.compactMap { cell.with(text: $0.trimmed) }), at: cell.position)
    }

    private func warnOfLostDigits(in cell: Value) {
        guard cell.isNumber else { return }
        diagnostics.caution(
            "the spreadsheet holds this as a number, so a + or a 0 in front may be lost. "
                + "Type it with spaces, after an apostrophe, like '+44 7700 900123",
            at: cell.position)
    }
}
