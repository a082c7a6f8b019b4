import CarteSite

extension ContentReader {
    typealias ParsedFiles = BackgroundTask<[(start: Position, value: Result<Value, Fault>)]>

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
            sources.map { source in
                (source.start, Result { () throws(Fault) in try JSONParser.parse(source) })
            }
        }
    }

    /// Reads the purchases, keeps one for each sale, and claims the addresses of their receipts.
    func purchases(in files: ParsedFiles, with reader: PurchaseReader) -> [ReadPurchase] {
        let values = files.value.compactMap { diagnostics.attempt(at: $0.start, $0.value.get) }
        let counted = diagnostics.latestChanges(of: reader.purchases(in: values))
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
