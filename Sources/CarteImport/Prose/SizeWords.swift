import CarteContent

/// Tells the name of a size from the name of a dish.
enum SizeWords {
    /// Such as `Large`, `0,3 l` or `Glass (175 ml)`.
    static func isSize(_ text: String) -> Bool {
        let bare = text.filter { !"().:".contains($0) || $0 == "." && text.contains(where: \.isNumber) }
        return bare.utf8.count < 40 && MenuColumns.isSize(bare.replacing("”", with: "\"").replacing("''", with: "\""))
    }

    /// Parts `Greek salad Small` into the name and the size. The size is empty where there is none.
    static func partingSize(from text: String) -> (name: String, size: String) {
        let words = text.words
        for count in [3, 2, 1] where words.count >= count {
            let size = words.suffix(count).joined(separator: " ")
            guard isSize(size) else { continue }
            return (PricedParts.stripped(words.dropLast(count).joined(separator: " ")), MenuLine.bare(size))
        }
        return (text, "")
    }
}
