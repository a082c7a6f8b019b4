import CarteSite

extension Command {
    private enum Format: String, CaseIterable { case text, json, escpos }

    static let receipt = Command(
        name: "receipt", summary: "Print each purchase in a file", operand: "FILE",
        options: [.content, .format, .width, .encoding]
    ) { arguments, context in
        let format = try arguments.keyword(.format) ?? Format.text
        let width = try arguments.integer(.width, in: 16...200) ?? 42
        let encoding = try arguments.keyword(.encoding) ?? PrinterEncoding.utf8
        let shop = try context.read(arguments) {
            $0.shop(withPurchasesIn: arguments.operand, needsShop: arguments.has(.content))
        }
        let typeface = try Typeface(format == .escpos ? encoding : .utf8)
        let slips = shop.purchases.lazy.map { purchase in
            var slip = Slip(width: width, typeface: typeface)
            slip.add(Receipt(purchase, language: shop.language), of: shop)
            return slip
        }
        switch format {
        case .json: try context.console.write(shop.purchases.flatMap { $0.figures.bytes + "\n".utf8 })
        case .escpos: try context.console.write(Array(slips.flatMap { $0.escPos(encoding) }))
        case .text: try context.console.write(Array(slips.map(\.text).joined(separator: "\n").utf8))
        }
    }
}

extension Command.Option {
    fileprivate static let format = Self(
        name: "format", value: "text|json|escpos", help: "How to print it (default: text)")
    fileprivate static let encoding = Self(
        name: "encoding", value: "NAME",
        help: "The printer's, for escpos: " + PrinterEncoding.allCases.map(\.rawValue).joined(separator: ", "))
    fileprivate static let width = Self(
        name: "width", value: "N", help: "Characters to a line (default: 42; 58 mm paper has 32, and 80 mm has 48)")
}
