/// An option group as its form first shows it, before any script has run.
public struct Question: Hashable, Sendable {
    /// One choice, as its input first shows it.
    public struct Answer: Equatable, Sendable {
        /// The input's `value`.
        public var id = ""
        /// The input's label.
        public var name = ""
        /// What the choice adds, such as "+$1.50", or the whole price for a size. Empty when it
        /// costs nothing.
        public var price = ""
        /// The choice's allergens and additives in words, such as "Contains: milk".
        public var allergens = ""
        /// Why the choice can't be had, such as "Sold out". Empty when there is no reason to show.
        public var reason = ""
        /// Whether the input starts ticked.
        public var isChosen = false
        /// Whether the choice is sold out, or can't be had with what else is chosen.
        public var isDisabled = false

        /// The most times that the choice may be taken. Above 1, it gets a stepper.
        public var mostTimes = 1

        /// An answer for a script to fill.
        public static let blank = Answer()
    }

    /// The `name` of the question's inputs.
    public var id = ""
    /// The text of the question's legend.
    public var name = ""
    /// The rule in words, such as "Choose up to 3".
    public var hint = ""
    /// Whether the question is shown. It is hidden while it depends on a choice that isn't made.
    public var isShown = true
    /// The `type` of the inputs: `radio` or `checkbox`.
    public var inputType = "checkbox"
    /// The question's choices, in the owner's order.
    public var answers: [Answer] = []

    /// The most characters that a typed answer may have. A typed question has no `answers`.
    public var textLimit: Int?
    /// Whether the question lists so many dishes that it needs a search field.
    public var isSearchable = false

    /// A question for a script to fill.
    public static let blank = Question()

    /// Hashes the id alone, which is quick and tells most questions apart.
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

    /// A group's question, cached because it is the same for all items that have a flat price. Nil
    /// when the group depends on other groups.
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
    /// The fallback row, which has no condition, has an empty name.
    public func priceList(of item: Item) -> [(name: String, price: String)] {
        guard item.product.price.flat == nil, item.product.showsPrice else { return [] }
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
}

extension OptionGroup {
    var isSearchable: Bool { listsDishes && choices.count > 10 }

    /// The `type` of the group's inputs. A radio button can't be cleared, so an optional group has
    /// boxes even when it takes one choice.
    var inputType: String { min == 1 && max == 1 ? "radio" : "checkbox" }
}

extension Product {
    /// Whether this group alone decides the price, so that its choices show whole prices.
    func isSized(by group: OptionGroup) -> Bool {
        price.flat == nil && group.textLimit == nil && group.min == 1 && group.max == 1
            && price.rows.allSatisfy { $0.when.clauses.allSatisfy { $0.group == group.id } }
    }
}
