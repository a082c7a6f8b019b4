import CarteSite

enum OrderingKey: String, ContentKey {
    case pickup, delivery
    case atTable = "table"
    case tips, send, pay, paused
    case charges, daysAhead, kitchen, capacity

    static let table = KeyTable(Self.self, "ordering", firstAdded: .charges)

    var schema: Schema {
        switch self {
        case .pickup: .anyOf(.flag, .object(PickupKey.self))("Customers collect.")
        case .delivery: .anyOf(.flag, .object(DeliveryKey.self))("You deliver.")
        case .atTable: .anyOf(.flag, .object(TableKey.self))("Customers order from their table.")
        case .tips: .anyOf(.flag, .list(of: .percent))("The percentages to offer.")
        case .charges: .list(of: .object(ChargeKey.self))("Such as for service or a bag.")
        case .daysAhead: .daysAhead
        case .kitchen: .anyOf(.flag, .object(KitchenKey.self))("The staff's board, at kitchen/.")
        case .capacity: .object(CapacityKey.self)("What the kitchen can make in a quarter hour.")
        case .send: .object(SendKey.self)
        case .pay: .anyOf(.object(PayKey.self), .list(of: .object(PayKey.self)))("Ways to pay.")
        case .paused: .types("string", "boolean")("Stops orders, with this message.")
        }
    }
}

enum PickupKey: String, ContentKey {
    case leadMinutes
    case hours, daysAhead

    static let table = KeyTable(Self.self, "pickup", firstAdded: .hours)

    var schema: Schema { DeliveryKey(rawValue: rawValue)?.schema ?? .leadMinutes }
}

enum ZoneKey: String, HasName, HasDeliveryTerms {
    case name, postcodes, fee, minimum, freeAbove

    static let table = KeyTable(Self.self, "a zone", refusesUnknown: true)

    var schema: Schema { DeliveryKey(rawValue: rawValue)?.schema ?? .text }
}

enum DeliveryKey: String, HasDeliveryTerms {
    case leadMinutes, fee, taxes, minimum, freeAbove, postcodes
    case hours, zones, daysAhead, afterOffers, pickZone

    static let table = KeyTable(Self.self, "delivery", firstAdded: .hours)

    var schema: Schema {
        switch self {
        case .leadMinutes: .leadMinutes
        case .hours: .hours
        case .zones: .list(of: .object(ZoneKey.self))("The first that matches wins.")
        case .daysAhead: .daysAhead
        case .afterOffers: .flag("Whether minimum and freeAbove go by the subtotal after offers.")
        case .pickZone: .flag("Whether the customer picks a zone by its name.")
        case .fee: .amount
        case .taxes: .chargeTaxes
        case .minimum: .amount("The smallest subtotal.")
        case .freeAbove: .amount("From this subtotal on there is no fee.")
        case .postcodes:
            .types("array", "string")(#"Where you deliver. "SW1*" matches all that start so."#)
        }
    }
}

enum TableKey: String, ContentKey {
    case count
    case names

    static let table = KeyTable(Self.self, "table", firstAdded: .names)

    var schema: Schema {
        switch self {
        case .count: .integer(1...Limits.tables)("How many tables there are.")
        case .names: .texts(#"In place of count, like ["Bar 1", "Terrace 2"]."#)
        }
    }
}

enum SendKey: String, ContentKey {
    case whatsapp, line, sms, email, post, postAsJSON
    case postAs, fields

    static let table = KeyTable(Self.self, "send", firstAdded: .postAs)

    var schema: Schema {
        switch self {
        case .whatsapp: .text("Your number, with its country code.")
        case .line: .text("Your Official Account, like @myshop.")
        case .sms: .text("Your number.")
        case .email: .text("Your address.")
        case .post:
            .text(#"The public https address of your form service or webhook, or "netlify"."#)
        case .postAs:
            .keyword(Posting.Encoding.self)("How to post, where the address doesn't tell.")
        case .fields: .entries(of: .text)("Added to every post. {reference} is filled in.")
        case .postAsJSON:
            .flag("Label the POST application/json. The receiver must allow that by CORS.")
        }
    }
}

enum PayKey: String, ContentKey {
    case name, link, code, onCollection
    case iban, holder, bic, emv, confirm

    static let table = KeyTable(Self.self, "a way to pay", firstAdded: .iban)

    var schema: Schema {
        switch self {
        case .name: .text("The service, as customers know it.")
        case .link: .text("With {amount} or {cents}, {currency} and {reference} where they belong.")
        case .code: .text("A picture of your payment code.")
        case .onCollection: .flag("Whether customers may pay when they get the order.")
        case .iban: .text("Your account, for a bank code in euros or Czech crowns.")
        case .holder: .text("The account's holder, as the bank has the name.")
        case .bic: .text("Your bank's BIC.")
        case .emv: .text("The text of your own Pix, PromptPay, VietQR, PayNow or QRIS code.")
        case .confirm: .keyword(PaymentReader.Service.self)("The board asks whether it is paid.")
        }
    }
}
