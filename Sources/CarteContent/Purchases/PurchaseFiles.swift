import CarteSite

/// The files in `purchases/`, which are parsed on another core while the menu is read.
final class PurchaseFiles {
    private let diagnostics: Diagnostics
    private let sources: [Source]
    private let parsed: Meanwhile<[Result<Value, Fault>]>

    init(in folder: ContentFolder, diagnostics: Diagnostics) {
        let files = folder.files(in: "purchases", endings: ["json"])
        let sources = files.compactMap(folder.source)
        if let shared = files.first(where: folder.isShared).flatMap(folder.source) {
            diagnostics.note(
                "sales in the shared folder count for every branch. Move them to the one that made them",
                at: shared.start)
        }
        self.diagnostics = diagnostics
        self.sources = sources
        parsed = Meanwhile {
            sources.map { source in Result { () throws(Fault) in try JSONParser.parse(source) } }
        }
    }

    /// Those of the files that can be parsed. The others are reported.
    var values: [Value] {
        zip(sources, parsed.value).compactMap { source, result in
            diagnostics.attempt(at: source.start, result.get)
        }
    }
}

extension ContentReader {
    /// Each sale once, with its receipt's address claimed.
    func purchases(in files: PurchaseFiles, with reader: PurchaseReader) -> [Purchase] {
        let counted = diagnostics.latestChanges(of: reader.purchases(in: files.values))
        for placed in counted {
            addresses.claim(
                Route.receipt(placed.purchase.slug).address.file, at: placed.position,
                mend: "Give one of them a 'slug'")
        }
        let purchases = counted.map(\.purchase)
        for page in 1...ReceiptList.pageCount(forListed: purchases.count(where: \.isListed)) {
            addresses.reserve(file: Route.receipts(page: page).address.file)
        }
        return purchases
    }
}
