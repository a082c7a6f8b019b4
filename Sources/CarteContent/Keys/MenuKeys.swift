import CarteSite

/// The front matter of a menu in Markdown, which holds for each of its categories.
enum MenuFileKey: String, HasInheritance {
    case description, options, taxes, hours
    case hidden, visible, soldOut, available, modes, leadMinutes, section, station

    static let table = KeyTable(Self.self, "a menu's front matter", firstAdded: .hidden)

    var schema: Schema { CategoryKey(rawValue: rawValue)?.schema ?? .text }
}

enum CategoryKey: String, HasID, HasName, HasInheritance {
    case id, name, description, options, taxes, hours, items
    case hidden, visible, soldOut, available, modes, leadMinutes, section, station

    static let table = KeyTable(
        Self.self, "a category", required: [.name, .items], firstAdded: .hidden)

    var schema: Schema {
        switch self {
        case .section: .text("Categories with the same section are gathered under it.")
        case .items: .list(of: .object(ItemKey.self))
        default: ItemKey(rawValue: rawValue)?.schema ?? .text
        }
    }
}

/// The keys of an item. Each is also a column of a spreadsheet and a field of a Markdown menu.
package enum ItemKey: String, HasID, HasName, HasInheritance, HasAllergens {
    case id, name, price, description, image, allergens, diets, soldOut, taxes, quantity
    case options, fixed, without, hours, aliases
    case mayContain, hidden, visible, available
    case number, spice, badges, calories, additives, modes, leadMinutes, deposit
    case size, station

    package static let table = KeyTable(
        Self.self, "an item", required: [.name, .price], firstAdded: .mayContain)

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
        case .number: .types("string", "integer")("Such as 37 or A12.")
        case .spice: .integer(0...3)("From 0 for not spicy to 3.")
        case .badges: .texts("Such as New.")
        case .calories:
            .anyOf(.integer(0...99_999), .entries(of: .integer(0...99_999)))(
                "In kcal: one figure, or figures by size.")
        case .additives: .types("array", "string", "integer")("Words, or codes from site.json.")
        case .modes: .modes
        case .leadMinutes: .leadMinutes
        case .deposit:
            .anyOf(.amount, .entries(of: .amount))(
                "For each unit, on top of the price: one amount, or amounts by size.")
        case .size:
            .text("The one size that it comes in, such as 0.5 l. It stands beside the price.")
        case .station: .text("Where it is made, such as bar. A printer or a board can go by it.")
        }
    }
}

enum QuantityKey: String, ContentKey {
    case min, max
    case step

    static let table = KeyTable(Self.self, "a quantity", firstAdded: .step)

    var schema: Schema {
        let count = Schema.integer(1...Limits.orderedQuantity)
        return switch self {
        case .min: count("The fewest on one line.")
        case .max: count("The most.")
        case .step: count("It is sold in multiples of this.")
        }
    }
}

enum PriceRowKey: String, ContentKey {
    case when, price
    case modes

    static let table = KeyTable(
        Self.self, "a row of a price table", required: [.price], firstAdded: .modes)

    var schema: Schema {
        switch self {
        case .when: .condition
        case .modes: .modes
        case .price: .amount
        }
    }
}

enum GroupKey: String, HasID, HasName {
    case id, name, choices, min, max, free, when
    case `repeat`, text, from, charge, price

    static let table = KeyTable(Self.self, "an option group", firstAdded: .repeat)

    var schema: Schema {
        switch self {
        case .id: .id
        case .name: .text
        case .choices: .list(of: .anyOf(.text, .object(ChoiceKey.self)))("Names, or whole choices.")
        case .min: .integer(0...Limits.choices)("The fewest choices. 0 makes the group optional.")
        case .max: .integer(1...9999)("The most choices.")
        case .repeat: .integer(Limits.repeats)("How often one choice may be taken.")
        case .text: .object(TextKey.self)("The answer is typed, in place of choices.")
        case .from: .object(SelectorKey.self)("Dishes of the menu, in place of choices.")
        case .charge:
            .keyword(GroupReader.Charge.self)("What is added for the chosen dishes' own prices.")
        case .price: .price("The price of each choice that has none of its own.")
        case .free: .integer(0...9999)("This many of the cheapest cost nothing.")
        case .when: .condition("Shown only when this holds.")
        }
    }
}

enum TextKey: String, ContentKey {
    case max

    static let table = KeyTable(Self.self, "a typed answer")

    var schema: Schema { .integer(Limits.typedLength)("The most characters.") }
}

enum SelectorKey: String, HasExcept {
    case categories, items
    case except

    static let table = KeyTable(Self.self, "a selector", firstAdded: .except)
    static let exceptHint = "Dishes to leave out. Alone, it means all the others."

    var schema: Schema {
        LeftOutKey(rawValue: rawValue)?.schema ?? .object(LeftOutKey.self)(Self.exceptHint)
    }
}

enum LeftOutKey: String, HasDishes {
    case categories, items

    static let table = KeyTable(Self.self, "'except'", refusesUnknown: true)

    var schema: Schema { .types("array", "string")("Ids of \(rawValue).") }
}

enum ChoiceKey: String, HasID, HasName, HasVisibility, HasStock, HasAllergens {
    case id, name, price, per, `default`, unless, soldOut, allergens
    case mayContain, hidden, visible, available, `repeat`

    static let table = KeyTable(Self.self, "a choice", firstAdded: .mayContain)

    var schema: Schema {
        switch self {
        case .per:
            .keyword(GroupReader.Basis.self)("Add the price to each unit, or once to the line.")
        case .repeat: .integer(Limits.repeats)("How often it may be taken.")
        case .default: .flag("Chosen to begin with.")
        case .unless: .condition("Unavailable when this holds.")
        default: ItemKey(rawValue: rawValue)?.schema ?? .text
        }
    }
}
