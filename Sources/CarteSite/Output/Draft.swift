/// A page that is planned but not yet rendered.
struct Draft: Sendable {
    let page: Page
    /// The item that the page is about, whose prices it loads at once.
    var item: String?
    let content: @Sendable () -> Node

    var path: String { page.shop.language.folder + page.route.address.file }

    static func all(of shop: Shop, theme: Theme) -> [Draft] {
        var drafts: [Draft] = []
        func add(
            _ kind: Page.Kind, _ route: Route, _ title: String?, about description: String? = nil, item: String? = nil,
            content: @escaping @Sendable () -> Node
        ) {
            let page = Page(shop: shop, route: route, kind: kind, title: title, description: description)
            drafts.append(Draft(page: page, item: item, content: content))
        }

        add(.menu, .menu, nil) { [render = theme.menu] in render(shop) }
        add(.cart, .cart, shop.say(Phrase("Your cart"))) { [render = theme.cart] in render(shop) }
        add(.order, .order, shop.say(Phrase("Order"))) { [render = theme.order] in render(shop) }
        add(.orders, .orders, shop.say(Phrase("My orders"))) { [render = theme.orders] in render(shop) }
        for category in shop.categories {
            add(.category, .category(category.id), category.name, about: category.description?.plainText) {
                [render = theme.category] in render(shop, category)
            }
            for (index, item) in category.items.enumerated() {
                add(.item, .item(item.id), item.name, about: item.description?.plainText, item: item.id) {
                    [render = theme.item, items = category.items] in render(shop, items[index])
                }
            }
        }
        for page in shop.pages {
            add(.textPage, .page(page.slug), page.title, about: page.description ?? page.content.plainText) {
                [render = theme.textPage] in render(shop, page)
            }
        }

        let purchases = shop.purchases
        for index in purchases.indices {
            let title = shop.say(Phrase("Receipt {number}", ["number": purchases[index].id]))
            add(.receipt, .receipt(purchases[index].slug), title) { [render = theme.receipt] in
                render(shop, Receipt(shop.purchases[index], language: shop.language))
            }
        }
        let listed = purchases.indices.filter { purchases[$0].isListed }
            .sorted { (purchases[$0].date, $0) > (purchases[$1].date, $1) }
        let pageCount = ReceiptList.pageCount(forListed: listed.count)
        for page in 1...pageCount {
            add(.receiptList, .receipts(page: page), shop.say(Phrase("Receipts"))) { [render = theme.receiptList] in
                let shown = listed.dropFirst((page - 1) * ReceiptList.pageSize).prefix(ReceiptList.pageSize)
                let purchases = shown.map { shop.purchases[$0] }
                return render(shop, ReceiptList(purchases, page: page, pageCount: pageCount, language: shop.language))
            }
        }
        return drafts
    }
}
