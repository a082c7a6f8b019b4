import CarteSite

enum KitchenKey: String, ContentKey {
    case relay, key, alarm, recordPayments, printers

    static let table = KeyTable(Self.self, "kitchen", firstAdded: .relay)

    var schema: Schema {
        switch self {
        case .relay: .text("An ntfy server, such as https://ntfy.sh.")
        case .key: .text("The public key that kitchen/ makes.")
        case .alarm: .flag("With true, an order that gets no answer rings your phone.")
        case .recordPayments: .flag("With false, the board notes no way of paying.")
        case .printers: .list(of: .object(PrinterKey.self))("Epson printers with ePOS.")
        }
    }
}

enum PrinterKey: String, ContentKey {
    case address, station

    static let table = KeyTable(Self.self, "a printer", required: [.address], firstAdded: .address)

    var schema: Schema {
        switch self {
        case .address: .text("On the shop's own network, like http://192.168.1.50.")
        case .station: .text("It prints only the dishes of this station. Left out, whole tickets.")
        }
    }
}

enum CapacityKey: String, ContentKey {
    case orders, dishes, on

    static let table = KeyTable(Self.self, "capacity", firstAdded: .orders)
    static let range = 1...9999

    var schema: Schema {
        switch self {
        case .orders: .integer(Self.range)("The most orders for one quarter hour.")
        case .dishes: .integer(Self.range)("The most dishes for one quarter hour.")
        case .on: .object(SelectorKey.self)("The dishes that count. Left out, all.")
        }
    }
}
