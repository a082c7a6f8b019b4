import CarteSite

/// The front matter of a menu in Markdown, which holds for each of its categories.
enum MenuFileKey: String, HasInheritance {
    case description, options, taxes, hours
    case hidden, visible, soldOut, available

    static let table = KeyTable<Self>("a menu's front matter", firstAdded: .hidden)

    var schema: Schema { CategoryKey(rawValue: rawValue)?.schema ?? .text }
}

enum CategoryKey: String, HasID, HasName, HasInheritance {
    case id, name, description, options, taxes, hours, items
    case hidden, visible, soldOut, available

    static let table = KeyTable<Self>("a category", required: [.name, .items], firstAdded: .hidden)

    var schema: Schema {
        switch self {
        case .items: .list(of: .object(ItemKey.self))
        default: ItemKey(rawValue: rawValue)?.schema ?? .text
        }
    }
}

/// Each of these is also a column of a spreadsheet, and a field of a menu in Markdown.
package enum ItemKey: String, HasID, HasName, HasInheritance, HasAllergens {
    case id, name, price, description, image, allergens, diets, soldOut, taxes, quantity, options,
        fixed, without
    case hours, aliases
    case mayContain, hidden, visible, available

    package static let table = KeyTable<Self>(
        "an item", required: [.name, .price], firstAdded: .mayContain)

    package var schema: Schema {
        switch self {
        case .id: .id
        case .name: .text
        case .price: .price
        case .description: .markdown
        case .image: .text("Like images/tea.jpg.")
        case .allergens: .allergens
        case .diets: .texts("Such as vegetarian, vegan or halal.")
        case .soldOut: .soldOut
        case .taxes: .taxIDs
        case .quantity: .object(QuantityKey.self)
        case .options: .options
        case .fixed: .anyObject("A choice that the shop makes, by group.")
        case .without: .anyObject("Choices that this item doesn't offer, by group.")
        case .hours: .hours
        case .aliases: .texts("Ids that the item had before.")
        case .mayContain: .traces
        case .hidden: .hidden
        case .visible: .visible
        case .available: .available
        }
    }
}

enum QuantityKey: String, ContentKey {
    case min, max

    static let table = KeyTable<Self>("a quantity")

    var schema: Schema {
        .integer(1...Limits.orderedQuantity)(self == .min ? "The fewest on one line." : "The most.")
    }
}

enum PriceRowKey: String, ContentKey {
    case when, price

    static let table = KeyTable<Self>("a row of a price table", required: [.price])

    var schema: Schema {
        switch self {
        case .when: .condition
        case .price: .amount
        }
    }
}

enum GroupKey: String, HasID, HasName {
    case id, name, choices, min, max, free, when

    static let table = KeyTable<Self>("an option group", required: [.choices])

    var schema: Schema {
        switch self {
        case .id: .id
        case .name: .text
        case .choices: .list(of: .anyOf(.text, .object(ChoiceKey.self)))("Names, or whole choices.")
        case .min: .integer(0...Limits.choices)("The fewest choices. 0 makes the group optional.")
        case .max: .integer(1...9999)("The most choices.")
        case .free: .integer(0...9999)("This many of the cheapest cost nothing.")
        case .when: .condition("Shown only when this holds.")
        }
    }
}

enum ChoiceKey: String, HasID, HasName, HasVisibility, HasStock, HasAllergens {
    case id, name, price, per, `default`, unless, soldOut, allergens
    case mayContain, hidden, visible, available

    static let table = KeyTable<Self>("a choice", firstAdded: .mayContain)

    var schema: Schema {
        switch self {
        case .per:
            .keyword(GroupReader.Basis.self)("Add the price to each unit, or once to the line.")
        case .default: .flag("Chosen to begin with.")
        case .unless: .condition("Unavailable when this holds.")
        default: ItemKey(rawValue: rawValue)?.schema ?? .text
        }
    }
}
