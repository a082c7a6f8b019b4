import CarteSite
import Foundation

extension PostalAddress {
    /// Finds the parts of an address by its postcode, or as a street and then a city.
    /// Where neither fits, all of it is the street.
    init(parting text: String, in language: Language) {
        let parts = text.split { $0.isNewline || $0 == "," }.map(\.trimmed).filter { !$0.isEmpty }
        self.init(street: parts.joined(separator: ", "))
        guard text.utf8.count < 400 else { return }
        // The first number is the house's, unless nothing comes after its line.
        let house = parts.dropLast().firstIndex { $0.contains(where: \.isNumber) } ?? 0
        let places = parts.indices.dropFirst(house + 1).reversed().prefix(2)
        guard let place = places.first(where: { Self.postcode(in: parts[$0]) != nil }),
            let (code, beside) = Self.postcode(in: parts[place])
        else {
            if parts.count == 2, parts[0].contains(where: \.isNumber),
                !parts[1].contains(where: \.isNumber)
            {
                street = parts[0]
                city = parts[1]
            }
            return
        }

        postcode = code
        country = parts.dropFirst(place + 1).first { Self.isCountry($0, in: language) }
        var before = parts[..<place]
        var words = beside.words
        if let last = words.last, last.wholeMatch(of: #/[A-Z]{2,3}/#) != nil {
            region = words.removeLast()
        } else if code.wholeMatch(of: #/[0-9]{6}/#) != nil, before.count > 1, !words.isEmpty {
            // India's postcodes follow the state.
            region = beside
            words = []
        }
        if words.isEmpty, before.count > 1 {
            city = before.popLast()
        } else if !words.isEmpty {
            city = words.joined(separator: " ")
        }
        street = before.joined(separator: ", ")
    }

    /// Whether the name is a country's. The last line of an address may also be a province.
    private static func isCountry(_ name: String, in language: Language) -> Bool {
        if ["UK", "US", "USA"].contains(name) { return true }
        return ["en", language.tag].map(Locale.init(identifier:)).contains { locale in
            Locale.Region.isoRegions.contains {
                locale.localizedString(forRegionCode: $0.identifier) == name
            }
        }
    }

    /// A postcode that starts or ends a line, and the rest of that line.
    private static func postcode(in line: String) -> (code: String, beside: String)? {
        let code =
            #/[0-9]{4} ?[A-Z]{2}\b|[0-9]{2,5}-[0-9]{3,4}|[0-9]{3} [0-9]{2}|[0-9]{4,6}|[A-Z]{1,2}[0-9][A-Z0-9]? [0-9][A-Z0-9]{2}/#
        for match in line.matches(of: code) {
            let before = line[..<match.range.lowerBound]
            let after = line[match.range.upperBound...]
            let startsLine = before.isEmpty && (after.isEmpty || after.hasPrefix(" "))
            let beside = (before + after).trimmed
            guard startsLine || (after.isEmpty && before.hasSuffix(" ")),
                !beside.contains(where: \.isNumber),
                !beside.lowercased().words.contains(where: streetWords.contains)
            else { continue }
            return (String(match.0), beside)
        }
        return nil
    }

    /// A long number beside one of these words is a house or room number, not a postcode.
    private static let streetWords = Set(
        "street st st. road rd rd. avenue ave ave. blvd boulevard drive dr lane way highway suite unit box"
            .words)

    /// The address as lines, in the order that is usual where the shop's language is spoken.
    func text(in language: Language) -> String? {
        func line(_ parts: String?..., separator: String = " ") -> String? {
            let filled = parts.compactMap { $0 }
            return filled.isEmpty ? nil : filled.joined(separator: separator)
        }
        switch language.tag.prefix(2) {
        case "ja", "zh", "ko":
            return line(country, postcode, line(region, city, street), separator: "\n")
        case "en":
            let place = line(line(city, region, separator: ", "), postcode)
            return line(street, place, country, separator: "\n")
        default:
            return line(street, line(postcode, city, region), country, separator: "\n")
        }
    }
}
