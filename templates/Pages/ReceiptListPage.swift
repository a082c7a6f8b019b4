import CarteSite

/// One page of the list of receipts, with links to the newer and older pages.
struct ReceiptListPage: Component {
    let list: ReceiptList

    var body: Node {
        Div(.class("narrow")) {
            H1(.class("title")) { Phrase("Receipts") }
            if list.entries.isEmpty {
                EmptyState(icon: .bag, title: Phrase("No receipts are listed")) {}
            }
            List(.class("links")) {
                for entry in list.entries {
                    ListItem {
                        Link(.href(entry.route)) {
                            Span {
                                Strong { entry.number }
                                Small { entry.date }
                            }
                            Span { entry.total }
                        }
                    }
                }
            }
            if list.pageCount > 1 { pager }
        }
    }

    private var pager: Node {
        Nav(.class("buttons"), .label(Phrase("Pages"))) {
            if list.page > 1 {
                Link(.class("button quiet"), .href(.receipts(page: list.page - 1))) {
                    Phrase("Newer")
                }
            }
            Span { "\(list.page) / \(list.pageCount)" }
            if list.page < list.pageCount {
                Link(.class("button quiet"), .href(.receipts(page: list.page + 1))) {
                    Phrase("Older")
                }
            }
        }
    }
}
