import CarteSite
import Foundation

/// Converts between a setting's title in the Shop sheet and its path in `site.json`.
enum SettingPath {
    /// The settings under which owners choose the keys themselves. Those keys may contain dots.
    private static let pathsWithOwnKeys = [
        "sources", "links", "branches", "additives", "allergenCodes", "hours",
        "ordering.send.fields",
    ]
    /// The words that stand before an owner's own key, as in `Link to Instagram`.
    private static let titlesBeforeOwnKeys = [
        (path: "links", title: "Link to"), (path: "allergenCodes", title: "Allergen code"),
        (path: "additives", title: "Additive"),
    ]

    /// The path of the setting with this title. A path with dots is a title too. Nil if there is no
    /// such setting.
    static func path(titled title: String) -> [String]? {
        func rest(after start: String) -> String? {
            title.lowercased().hasPrefix(start.lowercased())
                ? title.dropFirst(start.count).trimmed : nil
        }
        for own in pathsWithOwnKeys {
            if let key = rest(after: own + ".") { return parts(of: own) + [key] }
        }
        for own in titlesBeforeOwnKeys {
            if let key = rest(after: own.title + " ") { return [own.path, key] }
        }
        if let named = namedPath(titled: title) {
            return translation(titled: title) == nil ? parts(of: named) : nil
        }
        let written = parts(of: title)
        guard let key = SiteKey.table.position(of: written[0]), !written.contains(""),
            written.count <= FormatLimits.nesting
        else { return nil }
        return [SiteKey.table.names[key]] + written.dropFirst()
    }

    /// What the Shop sheet calls the setting at this path. A rare setting goes by the path itself.
    static func title(of path: String) -> String {
        for own in titlesBeforeOwnKeys where path.hasPrefix(own.path + ".") {
            return own.title + " " + path.dropFirst(own.path.count + 1)
        }
        return namedTitle(of: path) ?? path
    }

    /// The title that `Titles.settings` has for this path, with the number of its entry in a list.
    static func namedTitle(of path: String) -> String? {
        let number = parts(of: path).first { Int($0) != nil } ?? "#"
        let pattern = path.replacing(".\(number).", with: ".#.").lowercased()
        let entry = Titles.settings.entries.first {
            [pattern, path.lowercased()].contains($0.key.lowercased())
        }
        return entry?.title.replacing("#", with: number)
    }

    /// The setting and the language of a row such as `Announcement (de)`.
    static func translation(titled title: String) -> (path: String, tag: String)? {
        guard let path = Titles.settings.key(titled: title), SettingCells.textPaths.contains(path)
        else { return nil }
        return SheetTranslations.titleAndLanguage(in: title).map { (path, $0.tag) }
    }

    static func hasOwnKey(_ path: [String]) -> Bool {
        pathsWithOwnKeys.contains(path.dropLast().joined(separator: "."))
    }

    /// Whether a title names an entry of a list, but not which one, as `Printer address` does.
    static func lacksNumber(_ title: String) -> Bool {
        Titles.settings.key(titled: title)?.contains("#") == true
    }

    /// "Did you mean 'x'?" for a title that names no setting, or else the sheet that it belongs
    /// in, or else the titles that share a word with it.
    static func suggestion(for title: String) -> String {
        let number = title.firstMatch(of: #/\d+/#).map { String($0.0) } ?? "1"
        let titles =
            Titles.settings.entries.map { $0.title.replacing("#", with: number) }
            + ["Link to Instagram", "Allergen code A", "Additive 1"]
        if title.nearest(in: titles) != nil { return title.suggestion(from: titles) }
        if let sheet = SheetKind.holding(settingTitled: title) {
            return "Put it in the \(sheet.title) sheet"
        }
        let typed = Set(title.words.map(\.keyForm).filter { $0.count > 3 })
        let related = titles.filter { $0.words.contains { typed.contains($0.keyForm) } }
        guard !related.isEmpty else { return title.suggestion(from: titles) }
        return "Settings with similar names are: " + related.joined(separator: ", ")
    }

    /// The titles that messages put in place of keys, such as `Board relay` for `relay`. A key that
    /// ends several paths has none, unless it is a whole path. A section with only one setting in it
    /// has that setting's title.
    static let titlesByKey: [String: String] = {
        let entries = Titles.settings.entries
        let byLastKey = Dictionary(grouping: entries) { parts(of: $0.key).last ?? "" }
        let bySection = Dictionary(grouping: entries) { parts(of: $0.key).dropLast().last ?? "" }
        let unique = byLastKey.merging(bySection) { own, _ in own }.compactMapValues {
            $0.count == 1 ? $0[0].title.replacing("# ", with: "") : nil
        }
        return unique.merging(Titles.settings.titlesByKey) { $1 }
    }()

    /// The path for one of the titles in `Titles.settings`. A list's entry without a number, as in
    /// `Printer address`, is the first.
    private static func namedPath(titled title: String) -> String? {
        if let path = Titles.settings.key(titled: title) { return path.replacing("#", with: "1") }
        guard let number = title.firstMatch(of: #/[0-9]+/#),
            let path = Titles.settings.key(
                titled: title.replacing(number.0, with: "", maxReplacements: 1)),
            path.contains("#")
        else { return nil }
        return path.replacing("#", with: number.0)
    }

    private static func parts(of path: String) -> [String] {
        path.components(separatedBy: ".").map(\.trimmed)
    }
}
