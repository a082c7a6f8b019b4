import CarteContent
import CarteSite

/// Another system's group of modifiers, on its way to becoming one of a dish's `options`.
struct OptionGroup {
    struct Choice {
        let name: String
        var price: Value?
        var isDefault = false
        var isSoldOut = false
        /// How many times the choice may be taken. Nil leaves that to the group.
        var mostTimes: Int?
        var allergens: Value?
        /// The groups that are offered once this choice is made.
        var groups: [OptionGroup] = []
    }

    let name: String
    let position: Position
    var choices: [Choice] = []
    var fewest = 0
    /// The most choices that may be made. Nil for any number.
    var most: Int?
    var allowsRepeats = false
    var freeCount = 0
    /// The size of the dish for which the group is offered. Nil for all sizes.
    var size: String?

    /// How many times a choice may be taken where repeats are allowed and nothing limits them.
    private static let usualRepeats = 10

    /// The `options` of a dish. A choice's own groups follow their parent, each with a `when`.
    static func field(of groups: [OptionGroup], hasSizes: Bool) -> Value? {
        var ids = FreeIDs(besides: ["quantity"] + (hasSizes ? ["size"] : []))
        let values = groups.flatMap { group in
            group.values(when: group.size.map { ("size", Identifier.make($0)) }, ids: &ids)
        }
        return values.first.map { Value(.list(values), at: $0.position) }
    }

    private func values(when condition: (group: String, choice: String)?, ids: inout FreeIDs)
        -> [Value]
    {
        guard !choices.isEmpty else { return [] }
        let id = ids.take([Identifier.make(name)])
        let repeats = allowsRepeats ? most ?? Self.usualRepeats : 1
        let room = choices.reduce(0) { $0 + ($1.mostTimes ?? repeats) }
        let limit = max(min(most ?? room, room), 1)
        var choiceIDs = FreeIDs(besides: [String]())
        var defaultsLeft = limit
        var further: [Value] = []
        let listed = choices.map { choice in
            let choiceID = choiceIDs.take([Identifier.make(choice.name)])
            let isDefault = choice.isDefault && !choice.isSoldOut && defaultsLeft > 0
            if isDefault { defaultsLeft -= 1 }
            further += choice.groups.flatMap { $0.values(when: (id, choiceID), ids: &ids) }
            let isFree = choice.price?.scalar?.hasNonZeroDigit == false
            return object([
                "id": text(choiceID, unless: Identifier.make(choice.name)),
                "name": text(choice.name),
                "price": isFree ? nil : choice.price, "default": flag(isDefault),
                "soldOut": flag(choice.isSoldOut),
                "repeat": choice.mostTimes.flatMap { number(min($0, limit), unless: repeats) },
                "allergens": choice.allergens,
            ])
        }
        let own = object([
            "id": text(id, unless: Identifier.make(name)), "name": text(name),
            "min": number(fewest, unless: 1), "max": number(limit, unless: repeats == 1 ? 1 : nil),
            "repeat": number(repeats, unless: 1), "free": number(freeCount, unless: 0),
            "when": condition.map {
                Value(.object([Value.Member($0, Value(.text($1), at: position))]), at: position)
            },
            "choices": Value(.list(listed), at: position),
        ])
        return [own] + further
    }

    private func object(_ fields: KeyValuePairs<String, Value?>) -> Value {
        Value(skippingNil: fields, at: position)
    }

    private func text(_ text: String, unless usual: String? = nil) -> Value? {
        text == usual ? nil : Value(.text(text), at: position)
    }

    private func number(_ number: Int, unless usual: Int?) -> Value? {
        number == usual ? nil : Value(.number(String(number)), at: position)
    }

    private func flag(_ isSet: Bool) -> Value? { isSet ? Value(.flag(true), at: position) : nil }
}

extension OptionGroup {
    /// The warning for a group that a dish names, but that the file doesn't define.
    static func undefinedMessage(for name: String) -> String {
        "the file doesn't say what the options \(name.quoted) are, so add them yourself"
    }

    /// A limit as another system writes it. Nil for none, which some write as 0 or -1.
    static func limit(_ value: Value?) -> Int? {
        value?.scalar.flatMap { Int16($0) }.flatMap { $0 > 0 ? Int($0) : nil }
    }
}
