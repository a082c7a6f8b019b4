import CarteContent

/// Tells the name of a size from the name of a dish.
enum SizeWords {
    /// Whether a text names a size, such as `Large`, `0,3 l` or `Glass (175 ml)`.
    static func isSize(_ text: String) -> Bool {
        guard text.utf8.count < 40 else { return false }
        var bare = ""
        for character in text.replacing("’", with: "'").replacing("''", with: "\"").replacing(
            " \"", with: "\"")
        {
            // A point stays only within a number.
            guard !"():".contains(character), character != "." || bare.last?.isNumber == true else {
                continue
            }
            if character.isNumber, bare.last?.isLetter == true { bare.append(" ") }
            bare.append(character == "”" ? "\"" : character)
        }
        let unit = bare.drop { $0.isNumber || "./ ".contains($0) }
        return MenuColumns.isSize(bare)
            || (bare.first?.isNumber == true && ["lb", "lbs", "ltr"].contains(unit))
    }

    /// Splits `Greek salad Small` into the name and the size. The size is empty where there is
    /// none.
    static func splittingOffSize(from text: String) -> (name: String, size: String) {
        let words = text.words
        for count in [3, 2, 1] where words.count >= count {
            let size = words.suffix(count).joined(separator: " ")
            guard isSize(size) else { continue }
            return (
                PricedParts.stripped(words.dropLast(count).joined(separator: " ")),
                MenuLine.bare(size)
            )
        }
        return (text, "")
    }
}
