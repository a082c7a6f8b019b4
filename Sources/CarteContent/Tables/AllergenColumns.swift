extension Table {
    /// The number of major allergens in US law. A table with fewer columns of ticks is incomplete,
    /// so its dishes may have other allergens.
    private static let fullAllergenCount = 9

    /// Makes a column of allergens from one titled `Contains`, or from ticks for each allergen.
    mutating func gatherAllergens() {
        if let listed = column(titled: "contains", "enthalt", "contient", "contiene") {
            let texts = cells(in: listed).compactMap(\.scalar)
            // The column may list ingredients instead, so over three quarters of its entries must
            // be allergens.
            let known = texts.flatMap(\.commaSeparated).map(AllergenWords.declares)
            if known.count(where: { $0 }) * 4 > known.count * 3 {
                header.cells[listed] = header[listed]?.with(text: "allergens")
                return
            }
        }

        let titles = header.titles
        let ticked = titles.indices.filter { column in
            AllergenWords.isAllergenTitle(titles[column])
                && cells(in: column).allSatisfy { $0.asFlag != nil }
        }
        guard !ticked.isEmpty else { return }
        let isFull = ticked.count >= Self.fullAllergenCount
        let lists = rows.map { row -> Value? in
            let blank = Value(.null, at: row.position)
            let named = ticked.filter { row[$0]?.asFlag == true }.map { titles[$0] }
            guard !named.isEmpty else {
                let deniesAll = isFull && ticked.allSatisfy { row[$0] != nil }
                return deniesAll ? blank.with(text: "none") : nil
            }
            return blank.with(text: (isFull ? named : named + ["unknown"]).joined(separator: ", "))
        }
        removeColumns(ticked)
        addColumn("allergens", cells: lists)
    }
}
