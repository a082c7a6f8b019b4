import CarteSite

/// The cells that dishes, choices and offers have in common.
extension CellWriter {
    /// The cell for an id. Nil if the id is the one that would be made from the name anyway.
    func idCell(_ id: Value?, named name: String) -> Cell? {
        id?.scalar.flatMap { $0.trimmed == Identifier.make(name) ? nil : .text($0.trimmed) }
    }

    func saleCells(of fields: Fields<some HasStock & HasVisibility>) -> ExportedTable.Row {
        let marks = [
            "soldOut": edition.reader.isSoldOut(fields), "hidden": edition.reader.isHidden(fields),
        ]
        return marks.filter(\.value).mapValues { _ in .text("yes") }
    }

    /// The cells for sold out, hidden and allergens. The export drops keys that Carte ignores, so
    /// if such a key casts doubt on the allergens, `unknown` is added to keep that doubt.
    func saleAndAllergens(
        of fields: Fields<some HasStock & HasVisibility & HasAllergens>,
        mentionedAbove: Set<String> = []
    ) -> ExportedTable.Row {
        func words(_ value: Value?) -> [String] {
            edition.reader.list(value).compactMap(edition.reader.text)
        }

        var row = saleCells(of: fields)
        var allergens = words(fields[.allergens])
        let hasUnread =
            !fields.ignored.isEmpty || !mentionedAbove.isEmpty
            || fields[.mayContain]?.members != nil
        if hasUnread,
            AllergenReader(reader: edition.reader).declaration(
                in: fields, mentionedAbove: mentionedAbove
            ).leavesDoubt
        {
            allergens.append("unknown")
        }
        for (key, list) in [("allergens", allergens), ("mayContain", words(fields[.mayContain]))]
        where !list.isEmpty {
            row[key] = .text(list.joined(separator: ", "))
        }
        return row
    }
}
