import CarteSite

/// Cards to cut out: one for the shop, and one for each table.
struct QRPage: Component {
    /// The number of cards that fit on A4 and on Letter. The pages are cut here, since not every
    /// browser keeps a card whole by itself.
    private static let cardsOnAPage = 6

    let shop: Shop

    var body: Node {
        let cards = shop.qrCards
        H1(.class("unseen")) { Phrase("QR codes") }
        if cards.isEmpty {
            Paragraph(.class("notice")) {
                Phrase("QR codes need the site's address. Set url in site.json.")
            }
        } else {
            PrintButton()
            Div(.class("paper")) {
                for start in stride(from: 0, to: cards.count, by: Self.cardsOnAPage) {
                    Div(.class("cut-outs")) {
                        for card in cards[start...].prefix(Self.cardsOnAPage) { cutOut(card) }
                    }
                }
            }
        }
    }

    private func cutOut(_ card: QRCard) -> Node {
        let table = card.tableName.map { Phrase("Table {number}", ["number": $0]) }
        let title = shop.say(table ?? Phrase("Menu"))
        return Div {
            Strong { shop.name }
            card.code.svg(label: title)
            H2 { title }
            Paragraph { Phrase("Scan to order") }
        }
    }
}
