import CarteSite

/// Cards to cut out: one for the shop, and one for each table.
struct QRPage: Component {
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
            Div(.class("paper cut-outs")) {
                for card in cards {
                    let title = shop.say(
                        card.table.map { Phrase("Table {number}", ["number": String($0)]) }
                            ?? Phrase("Menu"))
                    Div {
                        Strong { shop.name }
                        card.code.svg(label: title)
                        H2 { title }
                        Paragraph { Phrase("Scan to order") }
                    }
                }
            }
        }
    }
}
