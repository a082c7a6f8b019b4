import CarteContent
import CarteFiles
import CarteSite

/// Decides where each imported order goes: into a new file, in place of its earlier import, or
/// nowhere.
struct PurchaseFiling {
    /// This size is well within the limits on a file's bytes and on its number of values.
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
        let formerKey = OrderKey(id: first.order.formerID, day: first.date.day)
        let trace = OrderTrace(
            date: first.date, dishes: Set(record.sales.map(\.name)),
            isRefund: record.sales.allSatisfy(\.isRefund))
        // An order that has sales and refunds together may be on record as either.
        let isMixed = !trace.isRefund && record.sales.contains(where: \.isRefund)
        let sameNumbered = (ledger[first.key] + ledger[formerKey]).filter {
            isMixed || !$0.trace.isSaleAndRefund(with: trace)
        }
        guard let existing = sameNumbered.first else {
            months[String(first.date.day.iso.prefix(7)), default: []].append(record.line(slug: nil))
            result.count += 1
            return
        }
        func importedText(of entry: Ledger.Entry) -> String? {
            ledger.text(of: entry).map(PurchaseRecord.marked)
        }
        guard !sameNumbered.contains(where: { importedText(of: $0) == record.line(slug: $0.slug) })
        else {
            result.duplicateCount += 1
            return
        }

        let isRefundOnRecord = isMixed && sameNumbered.contains(where: \.trace.isRefund)
        let earlier = isRefundOnRecord ? nil : sameNumbered.first { isSameOrder($0, as: trace) }
        if let earlier, earlier.line != nil, request.replacesFiles {
            ledger.replace(earlier, with: record.line(slug: earlier.slug))
            replaced.append(first.key.inWords)
            result.count += 1
            return
        }
        result.duplicateCount += 1
        guard let earlier else {
            let difference =
                existing.trace.date == first.date ? "with other lines" : "at another time"
            return diagnostics.warn(
                "skipped order \(first.key.inWords), which \(existing.location) has \(difference). "
                    + "If this is another till's sale, give it a number of its own",
                at: first.position)
        }
        guard earlier.line != nil || request.replacesFiles else { return }
        diagnostics.warn(
            "order \(first.key.inWords) is kept as it stands in \(earlier.location)"
                + (earlier.line == nil
                    ? ", where no import wrote it as it is"
                    : ", which differs. To replace it, add --force"),
            at: first.position)
    }

    /// Handles an order that the till has voided since it was imported. Only `--force` removes it.
    mutating func void(_ key: OrderKey, trace: OrderTrace) {
        guard let earlier = ledger[key].first(where: { isSameOrder($0, as: trace) }) else {
            result.findings += ledger[key].map {
                "Order \(key.inWords) is voided here. The one in \($0.location) seems to be another "
                    + "till's, and is kept"
            }
            return
        }
        if request.replacesFiles, earlier.line != nil {
            ledger.replace(earlier, with: nil)
            removed.append(key.inWords)
        } else {
            result.findings.append(
                "Order \(key.inWords) is voided here, but is still recorded in \(earlier.location)")
        }
    }

    /// Replacing and voiding both ask this, so that neither touches another till's sale.
    private func isSameOrder(_ entry: Ledger.Entry, as trace: OrderTrace) -> Bool {
        entry.trace.isSameOrder(
            as: trace, isFromSameFile: entry.wasImported(fromFileNamed: request.stem))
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
