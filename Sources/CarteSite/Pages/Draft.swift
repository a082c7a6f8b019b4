/// A page that is planned but not yet rendered.
struct Draft: Sendable {
    let route: Route
    let title: String?
    let content: @Sendable (Theme) -> Node
    var description: String?
    var structuredData: (@Sendable () -> JSON)?
    /// The item that the page is about: its prices load at once, and its picture stands for the
    /// page.
    var item: (id: String, picture: Picture?)?
    /// The ids of the items that a category's page shows.
    var listedItems: [String] = []
    var redirect: Route?
}

// Each closure holds the shop and a position rather than a copy of its subject, which keeps a large
// plan small.
extension Shop {
    var categoryDrafts: [Draft] {
        categories.enumerated().map { position, category in
            var draft = Draft(route: .category(category.id), title: category.name) {
                $0.category(self, self.categories[position])
            }
            draft.description = category.description?.plainText
            draft.listedItems = category.items.map(\.id)
            draft.structuredData = { self.data(of: self.categories[position]) }
            return draft
        }
    }

    var itemDrafts: [Draft] {
        categories.indices.flatMap { position in
            categories[position].items.enumerated().map { index, item in
                var draft = Draft(route: .item(item.id), title: item.name) {
                    $0.item(self, self.categories[position].items[index])
                }
                draft.description = item.description?.plainText
                draft.item = (item.id, item.picture)
                draft.structuredData = { self.data(of: self.categories[position].items[index]) }
                return draft
            }
        }
    }

    /// The pages that redirect from items' old addresses to their current ones.
    var movedItemDrafts: [Draft] {
        items.flatMap { item in
            (item.aliases + item.formerIDs).map { alias in
                var draft = Draft(route: .item(alias), title: item.name) { _ in
                    H1 { Link(.href(.item(item.id))) { item.name } }
                }
                draft.redirect = .item(item.id)
                return draft
            }
        }
    }

    var textPageDrafts: [Draft] {
        pages.map { page in
            var draft = Draft(route: .page(page.slug), title: page.title) {
                $0.textPage(self, page)
            }
            draft.description =
                page.description ?? (page.content.plainText.isEmpty ? nil : page.content.plainText)
            return draft
        }
    }

    var receiptDrafts: [Draft] {
        let published = purchases.indices.filter {
            settings.receipts == .all || purchases[$0].isListed
        }
        return published.map { index in
            let title = say(Phrase("Receipt {number}", ["number": purchases[index].id]))
            return Draft(route: .receipt(purchases[index].slug), title: title) {
                $0.receipt(self, Receipt(self.purchases[index], language: self.language))
            }
        }
    }

    var receiptListDrafts: [Draft] {
        let dates = purchases.map(\.date)
        /// When two purchases have the same time, the later one in the files is the newer.
        func isNewer(_ first: Int, than second: Int) -> Bool {
            dates[first] == dates[second] ? first > second : dates[first] > dates[second]
        }
        let listed = purchases.indices.filter { purchases[$0].isListed }.sorted(by: isNewer)
        let pageCount = ReceiptList.pageCount(forListed: listed.count)
        return (1...pageCount).map { page in
            Draft(route: .receipts(page: page), title: say(Phrase("Receipts"))) { theme in
                let shown = listed.dropFirst((page - 1) * ReceiptList.pageSize)
                    .prefix(ReceiptList.pageSize)
                let list = ReceiptList(
                    shown.map { self.purchases[$0] }, page: page, pageCount: pageCount,
                    language: self.language)
                return theme.receiptList(self, list)
            }
        }
    }
}
