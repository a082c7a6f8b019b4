import CarteContent

/// What a data file says that its own codes for diets mean, as in `VE: Vegan`.
struct DietLegend {
    private var diets: [String: String] = [:]

    init(in root: Value) { search(root, isUnderLegend: false) }

    private mutating func search(_ value: Value, isUnderLegend: Bool) {
        if isUnderLegend, let members = value.members {
            for member in members {
                note(member.key, means: member.value.scalar ?? member.value["name"]?.scalar)
            }
            // The code may be a value too, as in {"code": "V", "label": "Vegetarian"}.
            let texts = members.compactMap(\.value.scalar)
            for text in texts {
                note(
                    value["code"]?.scalar ?? value["id"]?.scalar ?? value["key"]?.scalar,
                    means: text)
            }
        }
        for element in value.elements ?? [] { search(element, isUnderLegend: isUnderLegend) }
        for member in value.members ?? [] where member.value.scalar == nil {
            let isLegend = ["legend", "tag", "diet"].contains(
                where: member.key.lowercased().contains)
            search(member.value, isUnderLegend: isUnderLegend || isLegend)
        }
    }

    private mutating func note(_ code: String?, means text: String?) {
        guard let code, let text, code.count <= 3, text.count > 3,
            let diet = KnownDiet.id(inTitle: text)
        else { return }
        diets[code.lowercased()] = diet
    }

    /// Puts the diets in the place of their codes.
    func decode(_ table: inout Table) {
        guard !diets.isEmpty else { return }
        for column in [table.column(titled: "tags", "labels"), table.column(titled: "diets")] {
            table.rewrite(column) { cell in
                let entries = (cell.elements ?? [cell]).compactMap(\.scalar).flatMap(
                    \.commaSeparated)
                return cell.with(
                    text: entries.map { diets[$0.lowercased()] ?? $0 }.joined(separator: ", "))
            }
        }
    }
}
