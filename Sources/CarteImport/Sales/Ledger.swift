import CarteContent
import CarteFiles
import CarteSite

/// The shop's existing purchases. Each one that an import wrote can be replaced or removed by
/// itself.
struct Ledger {
    struct Entry {
        let location: String
        let slug: String?
        let trace: OrderTrace
        /// The purchase's index among its file's lines. Nil unless it stands there just as an
        /// import writes it.
        let line: Int?

        /// Whether the purchase is in a file such as `STEM-2026-03.json` or `STEM-2026-03-2.json`.
        func wasImported(fromFileNamed stem: String) -> Bool {
            let name = location.fileStem
            return name.hasPrefix(stem)
                && name.dropFirst(stem.count).wholeMatch(of: #/-\d{4}-\d\d(-\d{1,3})?/#) != nil
        }
    }

    private var entries: [OrderKey: [Entry]] = [:]
    /// The lines of each file that has one purchase on a line, by the file's location. A removed
    /// purchase is nil.
    private var lines: [String: [String?]] = [:]
    private var changed: Set<String> = []

    /// Reads the purchases. Fails on an unreadable file, whose orders would be recorded again.
    init?(_ content: ContentReader, edition: Edition) {
        let diagnostics = content.diagnostics
        let usual = DateParser(edition)
        for file in content.folder.files(in: "purchases", endings: ["json"]) {
            guard let value = content.json(file) else { return nil }
            let purchases = value.elements ?? [value]
            let written =
                content.folder.isShared(file)
                ? nil : Self.importedLines(in: file.location, count: purchases.count)
            lines[file.location] = written
            _ = diagnostics.quietly {
                let fields = purchases.map { edition.reader.fields($0, PurchaseKey.self) }
                let dates = usual.reading(
                    allOf: fields.compactMap { $0?[.date] }, diagnostics: diagnostics)
                for (index, fields) in fields.enumerated() {
                    guard let id = fields?[.id]?.scalar,
                        let date = try? dates.time(fields?[.date]?.scalar ?? "")
                    else { continue }
                    let isImported = written.map { PurchaseRecord.isWritten($0[index]) } == true
                    let sold = fields?[.lines]?.elements ?? []
                    let trace = OrderTrace(
                        date: date, dishes: Set(sold.compactMap { $0["name"]?.scalar }),
                        isRefund: sold.allSatisfy(Self.isRefund))
                    let entry = Entry(
                        location: file.location, slug: fields?[.slug]?.scalar,
                        trace: trace,
                        line: isImported ? index : nil)
                    entries[OrderKey(id: id, day: date.day), default: []].append(entry)
                }
            }
        }
    }

    private static func isRefund(_ line: Value) -> Bool {
        ["quantity", "price", "amount"].contains { line[$0]?.scalar?.hasPrefix("-") == true }
    }

    /// The purchases with this number and day, which may come from several tills.
    subscript(key: OrderKey) -> [Entry] { entries[key] ?? [] }

    func text(of entry: Entry) -> String? { entry.line.flatMap { lines[entry.location]?[$0] } }

    /// - Parameter text: Nil removes the purchase.
    mutating func replace(_ entry: Entry, with text: String?) {
        guard let line = entry.line else { return }
        lines[entry.location]?[line] = text
        changed.insert(entry.location)
    }

    /// The text of each file in which something was replaced, by location.
    var changedFiles: [(location: String, text: String)] {
        changed.sorted().map { ($0, Self.file(of: lines[$0, default: []].compactMap { $0 })) }
    }

    static func file(of purchases: [String]) -> String {
        "[\n" + purchases.joined(separator: ",\n") + "\n]\n"
    }

    /// The purchases of a file that has one on each line, as they stand there.
    /// Nil for any other layout.
    private static func importedLines(in location: String, count: Int) -> [String]? {
        guard let bytes = try? FileSystem.read(location),
            String(validating: bytes, as: UTF8.self) != nil
        else {
            return nil
        }
        let all = bytes.split(separator: .newline).map { String($0).trimmed }
        let inner = all.dropFirst().dropLast().map {
            $0.hasSuffix(",") ? String($0.dropLast()) : $0
        }
        let isOneALine =
            inner.count == count && inner.allSatisfy { $0.hasPrefix("{") && $0.hasSuffix("}") }
        return all.first == "[" && all.last == "]" && isOneALine ? inner : nil
    }
}
