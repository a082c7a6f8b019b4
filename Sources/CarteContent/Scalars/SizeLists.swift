import CarteSite

extension PriceParser {
    /// Splits `Small 7.50 / Large 10.50` into names and prices. Returns nil if the text is not a
    /// list of sizes.
    package static func sizes(in text: String) throws(Fault) -> [(name: String, price: String)]? {
        let parts = text.split(separator: text.contains(" / ") ? " / " : "/").map(\.trimmed)
        guard parts.count > 1, parts.count <= Limits.choices else { return nil }
        let read = try parts.map(size).compactMap { $0 }
        guard read.count == parts.count else { return nil }
        let allNamesHaveNumbers = read.allSatisfy { $0.name.contains(where: \.isNumber) }
        var sizes: [(name: String, price: String)] = []
        for (part, (name, price, isMarked)) in zip(parts, read) {
            let setting: RivalPrice.Setting =
                isMarked ? .marked : allNamesHaveNumbers ? .amongNumberedNames : .alone
            let fix = "Put the price last, after a colon, like 'Whole (serves 4): 16.00'"
            if let rival = RivalPrice(in: name, besides: price, setting: setting) {
                throw Fault(rival.doubt(about: part, takenAs: name, at: price) + ". " + fix)
            }
            if !isMarked, RivalPrice.isOnlyLink(name), price.allSatisfy(\.isNumber) {
                throw Fault(
                    "\(part.quoted) could be a count, or the size \(name.quoted) at \(price). "
                        + fix)
            }
            sizes.append((name, price))
        }
        return sizes
    }

    /// Splits one size into its name and price. `isMarked` is true if a colon separates them.
    private static func size(in part: String) throws(Fault) -> (
        name: String, price: String, isMarked: Bool
    )? {
        if let colon = part.lastIndex(of: ":"), isPrice(part[colon...].dropFirst().trimmed) {
            return (part[..<colon].trimmed, part[colon...].dropFirst().trimmed, true)
        }
        let words = part.words
        let readings = words.indices.dropFirst().suffix(5)
            .map {
                (
                    name: words[..<$0].joined(separator: " "),
                    price: words[$0...].joined(separator: " ")
                )
            }
            .filter { isPrice($0.price) }
        guard let first = readings.first else { return nil }
        if let other = readings.first(where: {
            $0.price.filter(\.isNumber) != first.price.filter(\.isNumber)
        }) {
            throw Fault(
                "in \(part.quoted) it is unclear where the price starts: it could be \(first.price) or \(other.price). "
                    + "Put a colon after the size's name")
        }
        return (first.name, first.price, false)
    }
}
