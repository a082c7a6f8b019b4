/// The titles that sheets, columns or settings go by in a shop's workbook.
struct Titles: Sendable {
    struct Entry: Sendable {
        /// What the title stands for: a content key, a setting's path, or a part of a sheet.
        let key: String
        /// The main title, which `carte export` writes and messages use.
        let title: String
    }

    let entries: [Entry]
    private let keysByForm: [String: String]

    /// - Parameter table: For each key, its title, a bar, and its other titles with dashes for
    ///   spaces. The titles in other languages than English are model-translated.
    init(_ table: KeyValuePairs<String, String>) {
        let halves = table.map { ($0, $1.split(separator: "|").map(\.trimmed)) }
        entries = halves.map { Entry(key: $0, title: $1[0]) }
        let forms = halves.flatMap { key, halves in
            ([halves[0]] + halves.dropFirst().flatMap(\.words)).map { (ColumnNames.form($0), key) }
        }
        keysByForm = Dictionary(forms) { first, _ in first }
    }

    /// The key that a title stands for. A remark in brackets, as in `Fee (€)`, is ignored.
    func key(titled title: String) -> String? {
        keysByForm[ColumnNames.form(title)]
            ?? keysByForm[ColumnNames.form(HoursParser.splitOffReason(title).times)]
    }

    func title(of key: String) -> String { entries.first { $0.key == key }?.title ?? key }

    var titlesByKey: [String: String] {
        Dictionary(entries.map { ($0.key, $0.title) }) { first, _ in first }
    }

    /// "Did you mean 'x'?", or else what there is to choose from.
    func suggestion(for title: String) -> String { title.suggestion(from: entries.map(\.title)) }
}
