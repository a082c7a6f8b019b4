import Foundation

/// A spreadsheet stores a date as the days since 1900, with the time of day as the fraction.
package enum SpreadsheetDate {
    /// A stored date in ISO form, such as `2026-03-14T12:30`. Nil unless the number is a day from
    /// 1982 to 2119.
    package static func iso(serial text: String) -> String? {
        guard text.prefix(while: \.isNumber).count == 5, let serial = Double(text),
            (30_000..<80_000).contains(serial)
        else { return nil }
        let moment = Date(timeIntervalSince1970: ((serial - 25_569) * 86_400).rounded())
        let form = text.contains(".") ? "yyyy-mm-ddThh:mm" : "yyyy-mm-dd"
        return String(moment.ISO8601Format().prefix(form.count))
    }
}
