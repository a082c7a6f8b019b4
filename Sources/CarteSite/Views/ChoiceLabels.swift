/// The words beside a group and its choices.
extension Shop {
    /// What stands between the words of a list in the page's language.
    public var comma: String { language.comma }

    /// The allergens in words, such as "Contains: milk, eggs". Empty when there are none.
    public func contains(_ allergens: [Allergen]) -> String {
        guard !allergens.isEmpty else { return "" }
        return say(
            Phrase(
                "Contains: {allergens}",
                ["allergens": allergens.map(\.name).joined(separator: language.comma)]))
    }

    /// A choice's allergens and additives, in words.
    func contents(of choice: Choice) -> String {
        let parts = [contains(choice.allergens)] + facts(of: choice)
        return parts.filter { !$0.isEmpty }.joined(separator: " · ")
    }

    /// A group's rule in words, such as "Choose up to 3 · 1 free".
    func hint(for group: OptionGroup) -> String {
        if let limit = group.textLimit {
            let rule = say(group.min == 0 ? Phrase("Optional") : Phrase("Required"))
            return rule + " · " + say(Phrase("Up to {count} characters", ["count": String(limit)]))
        }
        let min = String(group.min)
        let max = String(group.max)
        let allowsEveryChoice =
            group.max >= group.choices.count && group.choices.allSatisfy { $0.mostTimes == 1 }
        let rule =
            if group.isFixed {
                Phrase("Fixed")
            } else if group.min == 0 {
                group.max == 1 || allowsEveryChoice
                    ? Phrase("Optional") : Phrase("Choose up to {max}", ["max": max])
            } else if group.min == group.max {
                group.min == 1 ? Phrase("Required") : Phrase("Choose {min}", ["min": min])
            } else {
                Phrase("Choose {min} to {max}", ["min": min, "max": max])
            }
        let free = group.free == 0 ? nil : Phrase("{count} free", ["count": String(group.free)])
        let parts = group.fraction.map { Phrase("{part} of each", ["part": $0]) }
        let charged =
            group.charge == .average
            ? Phrase("You pay their average") : Phrase("The dearer one sets the price")
        return [rule, parts, group.charge != nil && group.max > 1 ? charged : nil, free]
            .compactMap { $0.map(say) }.joined(separator: " · ")
    }

    /// For each choice, its whole price where the group is the size, and otherwise what it adds.
    func priceLabels(of group: OptionGroup, in product: Product) -> [String] {
        guard group.charge == nil else {
            return group.choices.map { $0.price.flat.map(format) ?? "" }
        }
        let isSize = product.isSized(by: group)
        return group.choices.map { choice in
            let hasOwnPrices = product.showsPrice && product.groups.allSatisfy { $0.charge == nil }
            guard !isSize || hasOwnPrices else {
                return ""
            }
            guard isSize, let price = product.price.price(for: [group.id: [choice.id]]) else {
                return surcharge(of: choice)
            }
            return format(price + (choice.price.flat ?? .zero))
        }
    }

    /// What a choice adds to the price, such as "+$1.50". Empty when it costs nothing.
    func surcharge(of choice: Choice) -> String {
        let prices = choice.price.rows.lazy.map(\.price)
        guard let price = prices.min(), prices.contains(where: { $0 != .zero }) else { return "" }
        let signed = (price >= .zero ? "+" : "") + format(price)
        let label =
            choice.price.flat == nil ? say(Phrase("from {price}", ["price": signed])) : signed
        return choice.isPerLine ? say(Phrase("{price} once", ["price": label])) : label
    }
}
