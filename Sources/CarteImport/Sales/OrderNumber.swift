import CarteContent
import CarteSite

/// An order's number in a till's table.
struct OrderNumber {
    let id: String
    /// The id as the first release recorded it, which turned `1,001` into `1-001`.
    let formerID: String

    /// Fails for a number that a spreadsheet has destroyed: an error such as `#N/A`, or a rounded
    /// `1.23457E+11`.
    init?(_ text: String) {
        let isError =
            text.hasPrefix("#")
            && (text == "#N/A" || text.hasSuffix("!") || text.hasSuffix("?")
                || text.hasSuffix("##"))
        guard !isError, !text.uppercased().contains("E+") else { return nil }
        func id(_ text: String) -> String {
            (try? Identifier.validate(text)) == nil ? Identifier.make(text) : text
        }
        let number = String(text.trimmingPrefix("#")).withoutNumberFormat
        self.id = !number.isEmpty && number.allSatisfy(\.isNumber) ? id(number) : id(text)
        formerID = id(text.withoutEmptyFraction)
    }
}
