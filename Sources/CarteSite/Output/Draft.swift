/// A page that is planned but not yet rendered.
struct Draft: Sendable {
    let shop: Shop
    let kind: Page.Kind
    let route: Route
    let title: String?
    let content: @Sendable (Theme) -> Node
    var description: String?
    var structuredData: (@Sendable () -> JSON)?
    /// The item that the page is about: its prices load at once, and its picture stands for the page.
    var item: (id: String, picture: Picture?)?
    var redirect: Route?

    var path: String { shop.language.folder + route.address.file }
}

extension Shop {
    var drafts: [Draft] { fixedDrafts + menuDrafts + pageDrafts + receiptDrafts }

    private func draft(
        _ kind: Page.Kind, _ route: Route, _ title: String?, content: @escaping @Sendable (Theme) -> Node
    ) -> Draft {
        Draft(shop: self, kind: kind, route: route, title: title, content: content)
    }

    private var fixedDrafts: [Draft] {
        var home = draft(.menu, .menu, nil) { $0.menu(self) }
        home.structuredData = { self.restaurantData }
        return [
            home,
            draft(.cart, .cart, say(Phrase("Your cart"))) { $0.cart(self) },
            draft(.order, .order, say(Phrase("Order"))) { $0.order(self) },
            draft(.orders, .orders, say(Phrase("My orders"))) { $0.orders(self) },
            draft(.print, .print, say(Phrase("Printable menu"))) { $0.print(self) },
            draft(.qr, .qr, say(Phrase("QR codes"))) { $0.qr(self) },
        ]
    }

    private var menuDrafts: [Draft] {
        var drafts: [Draft] = []
        for (position, category) in categories.enumerated() {
            var page = draft(.category, .category(category.id), category.name) {
                $0.category(self, self.categories[position])
            }
            page.description = category.description?.plainText
            page.structuredData = { self.data(of: self.categories[position]) }
            drafts.append(page)
            for (index, item) in category.items.enumerated() {
                var page = draft(.item, .item(item.id), item.name) {
                    $0.item(self, self.categories[position].items[index])
                }
                (page.description, page.item) = (item.description?.plainText, (item.id, item.picture))
                page.structuredData = { self.data(of: self.categories[position].items[index]) }
                drafts.append(page)
                for alias in item.aliases {
                    var old = draft(.moved, .item(alias), item.name) { _ in
                        H1 { Link(.href(.item(item.id))) { item.name } }
                    }
                    old.redirect = .item(item.id)
                    drafts.append(old)
                }
            }
        }
        return drafts
    }

    private var pageDrafts: [Draft] {
        pages.map { page in
            var draft = draft(.textPage, .page(page.slug), page.title) { $0.textPage(self, page) }
            draft.description = page.description ?? (page.content.plainText.isEmpty ? nil : page.content.plainText)
            return draft
        }
    }

    private var receiptDrafts: [Draft] {
        let receipts = purchases.indices.map { index in
            draft(
                .receipt, .receipt(purchases[index].slug),
                say(Phrase("Receipt {number}", ["number": purchases[index].id]))
            ) {
                $0.receipt(self, Receipt(self.purchases[index], language: self.language))
            }
        }
        let listed = purchases.enumerated().filter(\.element.isListed).map { ($1.date, $0) }.sorted(by: >).map(\.1)
        let pageCount = ReceiptList.pageCount(forListed: listed.count)
        return receipts
            + (1...pageCount).map { page in
                draft(.receiptList, .receipts(page: page), say(Phrase("Receipts"))) { theme in
                    let shown = listed.dropFirst((page - 1) * ReceiptList.pageSize).prefix(ReceiptList.pageSize).map {
                        self.purchases[$0]
                    }
                    return theme.receiptList(
                        self, ReceiptList(shown, page: page, pageCount: pageCount, language: self.language))
                }
            }
    }
}
