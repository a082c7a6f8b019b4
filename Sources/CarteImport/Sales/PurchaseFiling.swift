import CarteContent
import CarteFiles
import CarteSite

/// Decides where each imported order goes: into a new file, in place of its earlier import, or
/// nowhere.
struct PurchaseFiling {
    /// Well within the limits for a file's size and for its values.
    private static let mostBytesInAFile = 8 << 20

    private let content: ContentReader
    private let request: ImportRequest
    private var ledger: Ledger
    private var result = ImportResult()
    /// New purchases, by month.
    private var months: [String: [String]] = [:]
    private var replaced: [String] = []
    private var removed: [String] = []
    private var diagnostics: Diagnostics { content.diagnostics }

    init(content: ContentReader, request: ImportRequest, ledger: Ledger) {
        self.content = content
        self.request = request
        self.ledger = ledger
    }

    mutating func add(_ record: PurchaseRecord) {
        let first = record.sales[0]
        guard record.sales.count <= Limits.purchaseLines else {
            return diagnostics.warn(
                "skipped this order, which has more than \(Limits.purchaseLines) lines",
                at: first.position)
        }
        guard
            let twin = ledger[first.key]
                ?? ledger[OrderKey(id: first.order.formerID, day: first.date.day)]
        else {
            months[String(first.date.day.iso.prefix(7)), default: []].append(record.line(slug: nil))
            result.count += 1
            return
        }
        let text = record.line(slug: twin.slug)
        let earlier = ledger.text(of: twin).map(PurchaseRecord.marked)
        guard twin.date == first.date || twin.location.lastComponent.hasPrefix(request.stem + "-")
        else {
            result.twinCount += 1
            return diagnostics.warn(
                "skipped order \(first.key.inWords), which \(twin.location) has at another time. "
                    + "If this is another till's sale, give it a number of its own",
                at: first.position)
        }
        if request.replacesFiles, earlier != nil, earlier != text {
            ledger.replace(twin, with: text)
            replaced.append(first.key.inWords)
            result.count += 1
            return
        }
        result.twinCount += 1
        guard earlier != text, earlier != nil || request.replacesFiles else { return }
        diagnostics.warn(
            "order \(first.key.inWords) is kept as it stands in \(twin.location)"
                + (earlier == nil
                    ? ", where no import wrote it as it is"
                    : ", which differs. To replace it, add --force"),
            at: first.position)
    }

    /// For an order that the till has taken back since it was imported.
    mutating func void(_ key: OrderKey) {
        guard let twin = ledger[key] else { return }
        if request.replacesFiles, twin.line != nil {
            ledger.replace(twin, with: nil)
            removed.append(key.inWords)
        } else {
            result.findings.append(
                "Order \(key.inWords) is voided here, but is still recorded in \(twin.location)")
        }
    }

    consuming func finish() -> ImportResult {
        for (location, text) in ledger.changedFiles {
            result.changes.replace(location, text: text)
            result.paths.append(location)
        }
        var names = FreeNames(besides: content.folder.files(in: "purchases"))
        for (month, purchases) in months.sorted(by: { $0.key < $1.key }) {
            for run in purchases.runs(ofAtMost: Self.mostBytesInAFile) {
                let path =
                    content.folder.root + "/"
                    + names.take("purchases/\(request.stem)-\(month)", ending: "json")
                result.changes.create(path, text: Ledger.file(of: run))
                result.paths.append(path)
            }
        }
        if !replaced.isEmpty {
            result.replacements.append("Replaced the earlier import of order " + replaced.abridged)
        }
        if !removed.isEmpty {
            result.replacements.append("Removed the voided order " + removed.abridged)
        }
        return result
    }
}
