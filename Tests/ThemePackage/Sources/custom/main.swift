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

var theme = Theme.standard
theme.receipt = { _, receipt in PlainReceipt(receipt: receipt).body }
Carte.main(theme: theme)
