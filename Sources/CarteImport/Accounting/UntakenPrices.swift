import CarteContent
import CarteFiles
import CarteSite

/// The list of the prices that an import did not take, for the owner to work through.
struct UntakenPrices {
    /// How many bytes before and after an amount are quoted with it.
    private static let context = (before: 80, after: 160)

    private static let mostShown = 10

    /// One line for each amount, such as `menu.csv:14: 4.5 in "Soup,with bread 4.50,3.00"`.
    private let lines: [String]
    private let summary: String

    /// The entries are in the order of their files, so each file's lines are counted only once.
    init(_ account: PriceAccount, currency: Currency, diagnostics: Diagnostics) {
        summary = account.summary
        var counted = (position: Position(file: -1, offset: 0), line: 1)
        lines = account.untaken.map { entry in
            let (path, bytes) = diagnostics.files[Int(entry.position.file)]
            let offset = min(Int(entry.position.offset), bytes.count)
            if counted.position.file != entry.position.file {
                counted = (Position(file: entry.position.file, offset: 0), 1)
            }
            let passed = bytes[min(Int(counted.position.offset), offset)..<offset]
            counted = (entry.position, counted.line + passed.count { $0 == .newline })
            let amount = Self.written(entry.key, in: currency)
            return
                "\(path):\(counted.line): \(amount) in \"\(Self.excerpt(of: bytes, at: offset))\""
                .withoutControls
        }
    }

    static func path(for request: ImportRequest, in folder: ContentFolder) -> String {
        let name = ImportMark(request).source.replacing(".", with: "-")
        return "\(folder.root)/\(ContentFolder.importNotes)/\(name)-not-taken.txt"
    }

    /// The lines that an import prints last: the first few amounts that it left out, and the
    /// counts.
    func closingLines(listedIn path: String?) -> [String] {
        let more =
            lines.count > Self.mostShown ? ["  and \(lines.count - Self.mostShown) more"] : []
        let list =
            lines.isEmpty ? [] : ["Not taken" + (path.map { ", and listed in " + $0 } ?? "") + ":"]
        return list + lines.prefix(Self.mostShown).map { "  " + $0 } + more + [summary + "."]
    }

    /// Adds the list to the files to write. It replaces the list from an earlier import of the same
    /// file.
    func store(at path: String, in result: inout ImportResult) {
        result.closingLines = closingLines(listedIn: path)
        let exists = FileSystem.status(path) != nil
        if lines.isEmpty {
            if exists { result.changes.remove(path) }
        } else if exists {
            result.changes.replace(path, text: text)
        } else {
            result.changes.create(path, text: text)
        }
    }

    private var text: String {
        let introduction = """
            \(summary).
            Each line below is an amount that is not on the menu, with its place and the text around it.
            Add any missing dishes, sizes and choices to the menu. Then delete this file.
            """
        return introduction + "\n\n" + lines.joined(separator: "\n") + "\n"
    }

    private static func written(_ key: String, in currency: Currency) -> String {
        let decimals = key.split(separator: ".").dropFirst().first?.count
        return key
            + String(repeating: "0", count: decimals.map { max(currency.decimals - $0, 0) } ?? 0)
    }

    private static func excerpt(of bytes: [UInt8], at offset: Int) -> String {
        let before = bytes[..<offset].suffix(context.before).reversed().prefix { $0 != .newline }
        let after = bytes[offset...].prefix(context.after).prefix { $0 != .newline }
        let text = String(decoding: before.reversed() + after, as: UTF8.self)
        return HTMLText.plain(text).filter { $0 != "\u{FFFD}" }.words.joined(separator: " ")
    }
}
