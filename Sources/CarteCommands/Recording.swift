import CarteFiles
import CarteSite

/// Adds an order to `purchases/`, once, and only as it was charged.
struct Recording {
    let bill: Bill
    /// The shop, with its purchases.
    let shop: Shop
    let payment: String?

    /// - Returns: What to tell the owner.
    func write(in content: String) throws -> String {
        let request = bill.request
        let earlier = shop.purchases.first { $0.slug.lowercased() == request.slug.lowercased() }
        if let earlier {
            guard earlier.id == request.reference, earlier.slug == request.slug else {
                throw Refusal(
                    "this order's receipt would take the address of purchase \(earlier.id.quoted), so it isn't recorded. "
                        + "Give that purchase another 'slug', and try again"
                )
            }
            if earlier.change > request.change {
                return "A later change to order \(earlier.id) is recorded already."
            }
            if earlier.change == request.change {
                guard earlier.totals.total + earlier.totals.tip == request.quoted else {
                    throw Refusal(
                        "order \(earlier.id) is recorded already, with another total. "
                            + "To record this one, take the purchase with the slug \(earlier.slug.quoted) out of purchases/"
                    )
                }
                return "Order \(earlier.id) is recorded already."
            }
        }
        guard bill.isAsQuoted else {
            throw Refusal(
                "today's menu doesn't give what the customer was charged, so the order isn't recorded. "
                    + "Name the content as it was then with --content, or write the purchase by hand"
            )
        }

        let recordsPayments = shop.ordering.kitchen?.recordsPayments ?? true
        let payment = payment ?? (recordsPayments ? shop.payAheadName(for: request) : nil)
        let sale = PurchaseWriter(recording: bill, shop: shop, payment: payment)
        let stem = request.reference + (request.change == 0 ? "" : "-change-\(request.change)")
        var names = FreeNames(besides: FolderListing(content).files)
        let path = content + "/" + names.take("purchases/" + stem, ending: "json")
        var batch = FileBatch()
        batch.create(path, text: sale.json.readable)
        try batch.commit()
        return "Recorded order \(request.reference) in \(path)"
            + (earlier == nil ? "." : ", in place of its earlier version.")
    }
}
