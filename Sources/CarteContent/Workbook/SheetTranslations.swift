import CarteSite

/// The translations that tables hold, in columns such as `Name (de)`.
final class SheetTranslations {
    /// The keys of the columns whose texts customers read.
    private static let translatedKeys = Set(
        "name description category categoryDescription section badges size group choice note value text"
            .words)

    private let diagnostics: Diagnostics
    /// The cell that translates each source text, by language.
    private var cells: [String: [String: Value]] = [:]
    /// The position where each language is first named.
    private(set) var languages: [String: Position] = [:]

    init(diagnostics: Diagnostics) { self.diagnostics = diagnostics }

    /// Splits `Name (de)` into the title and the language's tag.
    static func titleAndLanguage(in title: String) -> (title: String, tag: String)? {
        let (stem, bracket) = HoursParser.splitOffReason(title)
        return bracket.flatMap(Language.tag(named:)).map { (stem, $0) }
    }

    /// Removes each column that translates another, and keeps what it says.
    /// - Parameter key: What a column with this title stands for.
    func take(from table: inout Table, key: (String) -> String?) {
        let titles = table.header.titles
        let isPlain = titles.map { !$0.contains(where: "(（".contains) }
        var taken: [Int] = []
        for column in titles.indices where !isPlain[column] {
            guard let wanted = key(HoursParser.splitOffReason(titles[column]).times),
                Self.translatedKeys.contains(wanted),
                let source = titles.indices.first(where: {
                    isPlain[$0] && key(titles[$0]) == wanted
                }),
                let tag = Self.titleAndLanguage(in: titles[column])?.tag
            else { continue }
            taken.append(column)
            for row in table.rows {
                guard let cell = row[column] else { continue }
                languages[tag] = languages[tag] ?? table.header[column]?.position
                add(cell, of: row[source], in: tag)
            }
        }
        table.removeColumns(taken)
    }

    func add(_ cell: Value, of source: Value?, in tag: String) {
        languages[tag] = languages[tag] ?? cell.position
        guard let text = source?.scalar?.trimmed else {
            return diagnostics.caution(
                "this translation is not used, since the text that it translates is blank. Fill that in",
                at: cell.position)
        }
        guard let earlier = cells[tag]?[text] else {
            cells[tag, default: [:]][text] = cell
            return
        }
        if earlier.scalar != cell.scalar {
            diagnostics.caution(
                "\(text.quoted) can have only one translation, so Carte uses the one at "
                    + "\(diagnostics.placeInWords(of: earlier.position)). Write the same here",
                at: cell.position)
        }
    }

    /// The translations into a language. A column for `de` also serves `de-AT`.
    func entries(for tag: String) -> [Value.Member] {
        let general = cells[String(tag.prefix { $0 != "-" })] ?? [:]
        return general.merging(cells[tag] ?? [:]) { $1 }.map { Value.Member($0, $1) }
            .sorted { $0.position < $1.position }
    }

    func warnOfUnused(published tags: [String]) {
        for (tag, position) in languages
        where !tags.contains(where: { $0 == tag || $0.hasPrefix(tag + "-") }) {
            diagnostics.warn(
                "this translation is not used. To publish it, add \(tag.quoted) to the shop's 'languages'",
                at: position)
        }
    }
}
