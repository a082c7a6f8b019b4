import CarteSite

enum OfferKey: String, HasID, HasName, HasPortion {
    case id, name, description, image
    case sets, price, free, cheapest, times, percent, amount, cap, on, stacks, freeDelivery
    case hours, modes, minimum, code

    static let table = KeyTable(Self.self, "an offer", required: [.name], refusesUnknown: true)

    var schema: Schema {
        switch self {
        case .id: .id
        case .name: .text("As the menu and the receipt show it.")
        case .description: .markdown
        case .image: .text("Like images/meal.jpg.")
        case .sets: .list(of: .object(SetKey.self))("The dishes that make a deal.")
        case .price: .amount("What the deal's dishes cost together.")
        case .free: .integer(1...Limits.dealSize)("This many of the deal's cheapest cost nothing.")
        case .cheapest:
            .integer(1...Limits.dealSize)(
                "A deal's percentage is only off so many of its cheapest.")
        case .times:
            .integer(1...Limits.orderedQuantity)("How often one order can get the deal.")
        case .percent: .percent
        case .amount: .amount("Off, once an order.")
        case .cap: .amount("The most that a percentage takes off.")
        case .on: .object(TargetKey.self)("What is reduced. Left out, all.")
        case .stacks: .flag("Whether it also reduces what an earlier offer has.")
        case .freeDelivery: .flag("Waives the delivery fee.")
        case .hours: .hours
        case .modes: .modes
        case .minimum: .amount("The smallest subtotal, before offers.")
        case .code: .types("string", "integer")("What the customer has to type. It is public.")
        }
    }
}

/// The keys of an offer's selector, which may narrow its dishes by their choices with `when`.
protocol HasCondition: HasDishes {
    static var when: Self { get }
}

enum ExceptKey: String, HasCondition {
    case categories, items, when

    static let table = KeyTable(Self.self, "'except'", refusesUnknown: true)

    var schema: Schema { LeftOutKey(rawValue: rawValue)?.schema ?? .condition }
}

enum TargetKey: String, HasCondition, HasExcept {
    case categories, items, when, except

    static let table = KeyTable(Self.self, "a selector", refusesUnknown: true)

    var schema: Schema {
        ExceptKey(rawValue: rawValue)?.schema ?? .object(ExceptKey.self)(SelectorKey.exceptHint)
    }
}

enum SetKey: String, HasName, HasCondition, HasExcept {
    case name, count, categories, items, when, except

    static let table = KeyTable(Self.self, "a deal's set", refusesUnknown: true)

    var schema: Schema {
        switch self {
        case .name: .text("Such as Main or Drink.")
        case .count: .integer(1...Limits.dealSize)("How many dishes it takes.")
        default: TargetKey(rawValue: rawValue)?.schema ?? .text
        }
    }
}
