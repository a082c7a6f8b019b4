/// An option group as its form first shows it, before any script has run.
public struct Question: Hashable, Sendable {
    /// One choice, as its input first shows it.
public struct Answer: Equatable, Sendable {
        /// The input's `value`.
        public var id = ""
        /// The input's label.
        public var name = ""
        /// Such as "+$1.50", or the whole price for a size. Empty when it costs nothing.
        public var price = ""
        /// Such as "Contains milk".
        public var allergens = ""
        /// Why it can't be had.
        public var reason = ""
        /// Whether it starts ticked.
        public var isChosen = false
        /// Whether it can't be had with what else is chosen, or is sold out.
        public var isDisabled = false

        /// How often it may be taken. Above 1, it has a stepper.
        public var mostTimes = 1

        /// An answer for a script to fill.
        public static let blank = Answer()
    }

    /// The `name` of its inputs.
    public var id = ""
    /// For its legend.
    public var name = ""
    /// The rule in words, such as "Choose up to 3".
    public var hint = ""
    /// False while it waits for another answer.
    public var isShown = true
    /// `radio` or `checkbox`.
    public var inputType = "checkbox"
    /// In the owner's order.
    public var answers: [Answer] = []

    /// The most characters of the answer, where it is typed. There are then no `answers`.
    public var textLimit: Int?
    /// Whether it lists so many dishes that it needs a search field.
    public var isSearchable = false

    /// A question for a script to fill.
    public static let blank = Question()

    /// By its id alone, which tells most questions apart.
    public func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

extension Shop {
    /// The item's form, with its defaults chosen.
    public func questions(for item: Item) -> [Question] {
        lazy var selection = item.product.settle([:]).selection
        return item.groups.map { group in
            let common = item.product.price.flat == nil ? nil : commonQuestion(for: group)
            return common ?? question(for: group, of: item.product, given: selection)
        }
    }

    /// The same for all items of one price. Nil where the group depends on others.
    private func commonQuestion(for group: OptionGroup) -> Question? {
        memo.value(for: GroupByID(group: group)) {
            guard group.clauses.isEmpty else { return nil }
            var product = Product(id: "", name: "", price: PriceTable(.zero))
            product.groups = [group]
            return question(for: group, of: product, given: product.settle([:]).selection)
        }
    }

    private func question(for group: OptionGroup, of product: Product, given selection: Selection)
        -> Question
    {
        let isShown = group.isShown(in: selection)
        let chosen = selection[group.id] ?? []
        let isNextFree = chosen.count < group.free && !product.isSized(by: group)
        let answers = zip(group.choices, priceLabels(of: group, in: product)).map { choice, price in
            Question.Answer(
                id: choice.id,
                name: choice.name,
                price: isNextFree && !price.isEmpty ? say(Phrase("Free")) : price,
                allergens: contents(of: choice),
                reason: choice.isSoldOut ? say(Phrase("Sold out")) : "",
                isChosen: !choice.isSoldOut && chosen.contains(choice.id),
                isDisabled: !isShown || choice.isSoldOut || choice.isExcluded(by: selection),
                mostTimes: choice.mostTimes)
        }
        return Question(
            id: group.id,
            name: group.name,
            hint: hint(for: group),
            isShown: isShown,
            inputType: group.inputType,
            answers: answers,
            textLimit: group.textLimit,
            isSearchable: group.isSearchable)
    }

    /// The rows of the item's price table, such as ("Large", "$4.50"). Empty for a plain price.
    /// The row that applies otherwise has no name.
    public func priceList(of item: Item) -> [(name: String, price: String)] {
        guard item.product.price.flat == nil else { return [] }
        var choices: [String: [String: (position: Int, name: String)]] = [:]
        for group in item.groups {
            for (position, choice) in group.choices.enumerated() {
                choices[group.id, default: [:]][choice.id] = (position, choice.name)
            }
        }
        return item.product.price.rows.compactMap { row in
            let names = row.when.clauses.map { clause in
                let named = Set(clause.choices).compactMap { choices[clause.group]?[$0] }
                return named.sorted { $0.position < $1.position }.map(\.name).joined(separator: "/")
            }
            return names.contains("") ? nil : (names.joined(separator: " "), format(row.price))
        }
    }

    /// "Contains milk, eggs", or nothing.
    public func contains(_ allergens: [Allergen]) -> String {
        guard !allergens.isEmpty else { return "" }
        return say(
            Phrase(
                "Contains: {allergens}",
                ["allergens": allergens.map(\.name).joined(separator: ", ")]))
    }

    /// Its allergens and additives.
    func contents(of choice: Choice) -> String {
        let parts = [contains(choice.allergens), additiveNote(for: choice.additives) ?? ""]
        return parts.filter { !$0.isEmpty }.joined(separator: " · ")
    }

    func hint(for group: OptionGroup) -> String {
        if let limit = group.textLimit {
            let rule = say(group.min == 0 ? Phrase("Optional") : Phrase("Required"))
            return rule + " · " + say(Phrase("Up to {count} characters", ["count": String(limit)]))
        }
        let min = String(group.min)
        let max = String(group.max)
        let rule =
            if group.isFixed {
                Phrase("Fixed")
            } else if group.min == 0 {
                group.max == 1
                    || (group.max >= group.choices.count
                        && group.choices.allSatisfy { $0.mostTimes == 1 })
                    ? Phrase("Optional") : Phrase("Choose up to {max}", ["max": max])
            } else if group.min == group.max {
                group.min == 1 ? Phrase("Required") : Phrase("Choose {min}", ["min": min])
            } else {
                Phrase("Choose {min} to {max}", ["min": min, "max": max])
            }
        return say(rule)
            + (group.free == 0
                ? "" : " · " + say(Phrase("{count} free", ["count": String(group.free)])))
    }

    /// For each choice, its whole price where the group is the size, and otherwise what it adds.
    func priceLabels(of group: OptionGroup, in product: Product) -> [String] {
        guard group.charge == nil else {
            return group.choices.map { $0.price.flat.map(format) ?? "" }
        }
        let isSize = product.isSized(by: group)
        return group.choices.map { choice in
            guard !isSize || !product.groups.contains(where: { $0.charge != nil }) else {
                return ""
            }
            guard isSize, let price = product.price.price(for: [group.id: [choice.id]]) else {
                return surcharge(of: choice)
            }
            return format(price + (choice.price.flat ?? .zero))
        }
    }

    /// Such as "+$1.50". Empty when it costs nothing.
    func surcharge(of choice: Choice) -> String {
        let prices = choice.price.rows.lazy.map(\.price)
        guard let price = prices.min(), prices.contains(where: { $0 != .zero }) else { return "" }
        let signed = (price >= .zero ? "+" : "") + format(price)
        let label =
            choice.price.flat == nil ? say(Phrase("from {price}", ["price": signed])) : signed
        return choice.isPerLine ? say(Phrase("{price} once", ["price": label])) : label
    }
}

extension OptionGroup {
    var isSearchable: Bool { listsDishes && choices.count > 10 }

    /// A radio button can't be cleared, so an optional group has boxes even when it takes one
    /// choice.
    var inputType: String { min == 1 && max == 1 ? "radio" : "checkbox" }
}

extension Product {
    /// Whether this group alone decides the price, so that its choices show whole prices.
    func isSized(by group: OptionGroup) -> Bool {
        price.flat == nil && group.textLimit == nil && group.min == 1 && group.max == 1
            && price.rows.allSatisfy { $0.when.clauses.allSatisfy { $0.group == group.id } }
    }
}
