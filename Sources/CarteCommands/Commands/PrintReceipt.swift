import CarteSite

extension Command {
    static let receipt = Command(
        name: "receipt", summary: "Print each purchase in a file", operand: "FILE",
        options: [.content, .base] + PrintOptions.all
    ) { arguments, context in
        let options = try PrintOptions(arguments)
        let shop = try context.read(arguments) {
            $0.shop(
                withPurchasesIn: arguments.operand,
                needsShop: arguments.isGiven(.content) || arguments.isGiven(.base))
        }
        guard options.format != .json else {
            return try context.console.write(
                shop.purchases.flatMap { JSON.object($0.figures).bytes + "\n".utf8 })
        }
        let slips = shop.purchases.lazy.map { purchase in
            options.slip { $0.add(Receipt(purchase, language: shop.language), of: shop) }
        }
        try context.console.write(options.bytes(of: slips))
    }
}
