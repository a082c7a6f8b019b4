import CarteSite

/// A receipt. Given `Receipt.blank`, it is the one that the order page's script fills.
public struct ReceiptView: Component {
    private let shop: Shop
    private let receipt: Receipt

    /// Makes the view of a receipt. Pass `Receipt.blank` for the template that a script fills.
    public init(shop: Shop, receipt: Receipt) {
        self.shop = shop
        self.receipt = receipt
    }

    /// The shop's details, the lines and the sums.
    public var body: Node {
        Article(.class("receipt")) {
            shop.once(for: true) { letterhead }
            Div(.class("row")) {
                // A blank receipt goes on a page that has a title of its own.
                (receipt.number.isEmpty ? Span : H1)(.slot("number")) {
                    Phrase("Receipt {number}", ["number": receipt.number])
                }
                Span(.slot("date")) { receipt.date }
            }
            Rule()
            Div(.slot("lines")) {
                for line in receipt.lines { ReceiptLine(line: line) }
            }
            Rule()
            Sums(receipt: receipt)
            if let payment = receipt.payment { Paragraph(.class("payment")) { payment } }
            Paragraph(.class("thanks")) { Phrase("Thank you") }
        }
    }

    private var letterhead: Node {
        Div(.class("letterhead")) {
            Strong { shop.name }
            if let address = shop.profile.address { Paragraph(.class("address")) { address } }
            if let phone = shop.profile.phone { Paragraph(Attribute("dir", "ltr")) { phone } }
            if let number = shop.profile.taxNumber {
                Paragraph { Phrase("Tax no. {number}", ["number": number]) }
            }
        }
    }
}

/// The parts from which a script makes a receipt.
struct ReceiptTemplates: Component {
    let shop: Shop

    var body: Node {
        Template(.data("template", "receipt")) { ReceiptView(shop: shop, receipt: .blank) }
        Template(.data("template", "receipt-line")) { ReceiptLine(line: .blank) }
        SumTemplate()
    }
}

private struct ReceiptLine: Component {
    let line: Receipt.Line

    var body: Node {
        Div(.data("line")) {
            LineItem(line.marks.isEmpty ? line.name : "\(line.name) (\(line.marks))", line.amount)
            Paragraph(.class("detail"), .slot("details")) { line.details }
            Paragraph(.class("detail note"), .slot("note")) { line.note }
        }
    }
}

/// The figures below the lines, on a receipt and in the cart.
struct Sums: Component {
    let receipt: Receipt

    var body: Node {
        Div(.class("sums")) {
            LineItem(Phrase("Subtotal"), receipt.subtotal, hook: "subtotal")
            Div(.slot("adjustments")) {
                for sum in receipt.adjustments { LineItem(sum.name, sum.amount, hook: sum.hook) }
            }
            LineItem(Phrase("Total"), receipt.total, hook: "total", style: .bold)
            Div(.slot("settlement")) {
                for sum in receipt.settlement { LineItem(sum.name, sum.amount, hook: sum.hook) }
            }
        }
    }
}
