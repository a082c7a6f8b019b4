import TestSupport
import Testing

@testable import CarteContent

struct SchemaTests {
    @Test func theSchemasHaveTheReadersKeys() throws {
        let names: [String: FieldNames] = [
            "site": .site, "tax": .tax, "pricing": .pricing, "ordering": .ordering, "pickup": .pickup,
            "delivery": .delivery,
            "table": .table, "send": .send, "pay": .pay, "category": .category, "item": .item, "quantity": .quantity,
            "priceRow": .priceRow, "group": .group, "choice": .choice, "purchase": .purchase, "line": .line,
            "discount": .discount, "charge": .charge, "tip": .tip,
        ]
        let parts = try Loose(file: Project.root + "/Sources/CarteCommands/Schemas/parts.json")["definitions"].members
        let keys = parts.mapValues { Set($0["properties"].members.keys).subtracting(["$schema"]) }.filter {
            !$0.value.isEmpty
        }
        #expect(keys == names.mapValues { Set($0.keys) })
    }
}
