import CarteCommands
import CarteSite
import CarteTemplates

struct PlainReceipt: Component {
    let receipt: Receipt

    var body: Node {
        H1 { "Slip \(receipt.number)" }
        for line in receipt.lines {
            Div(.data("line")) { LineItem(line.name, line.amount) }
        }
        Rule()
        LineItem(Phrase("Subtotal"), receipt.subtotal, hook: "subtotal")
        for sum in receipt.adjustments { LineItem(sum.name, sum.amount, hook: sum.hook) }
        LineItem(Phrase("Total"), receipt.total, hook: "total", style: .bold)
    }
}

/// Made of the standard components, in another order.
struct FormFirstCart: Component {
    let shop: Shop

    var body: Node {
        Div(.data("shopping")) {
            H1 { "Form first" }
            CartNotices()
            CheckoutForm(shop: shop)
            CartLines()
        }
        SendingPanel(shop: shop)
        ItemSheet()
    }
}

var theme = Theme.standard
theme.cart = { FormFirstCart(shop: $0).body }
theme.receipt = { _, receipt in PlainReceipt(receipt: receipt).body }
Carte.main(theme: theme)
