import CarteSite

/// One parsed file of purchases.
struct PurchaseFile: Sendable {
    let value: Value
    /// The file's text, if `value` is only an outline without the purchases' lines.
    var outlinedSource: Source?

    /// One of the file's purchases with all its lines.
    func whole(_ purchase: Value) -> Value {
        // The text was parsed once already, so this can't fail.
        outlinedSource.flatMap { try? JSONParser.value(at: purchase.position, in: $0) } ?? purchase
    }
}

extension ContentReader {
    typealias ParsedFiles = BackgroundTask<[(start: Position, file: Result<PurchaseFile, Fault>)]>

    /// Parsed purchases take four times the memory of their text. Above this many bytes in all,
    /// only an outline is kept, and each purchase is parsed again when it is read.
    private static let mostBytesKeptParsed = 16 << 20

    /// Parses `purchases/` on another core, so that the menu can be read meanwhile.
    func parsePurchases() -> ParsedFiles {
        let files = folder.files(in: "purchases", endings: ["json"])
        if let shared = files.first(where: folder.isShared) {
            diagnostics.note(
                "sales in the shared folder count for every branch. Move them to the folder of "
                    + "the branch that made them",
                at: folder.position(of: shared))
        }
        return BackgroundTask { [sources = files.compactMap(folder.source)] in
            let isLarge = sources.reduce(0) { $0 + $1.bytes.count } > Self.mostBytesKeptParsed
            return sources.map { source in
                let file = Result { () throws(Fault) in
                    PurchaseFile(
                        value: try JSONParser.parse(source, dropsInnerLists: isLarge),
                        outlinedSource: isLarge ? source : nil)
                }
                return (source.start, file)
            }
        }
    }

    /// Reads the purchases, keeps one for each sale, and claims the addresses of their receipts.
    func purchases(in files: ParsedFiles, with reader: PurchaseReader) -> [ReadPurchase] {
        let parsed = files.value.compactMap { diagnostics.attempt(at: $0.start, $0.file.get) }
        let counted = diagnostics.latestChanges(of: reader.purchases(in: parsed))
        for placed in counted {
            addresses.claim(
                Route.receipt(placed.purchase.slug).address.file, at: placed.position,
                fix: "Give one of them a 'slug'")
        }
        for page in 1...ReceiptList.pageCount(forListed: counted.count(where: \.purchase.isListed))
        {
            addresses.reserve(file: Route.receipts(page: page).address.file)
        }
        return counted
    }
}
