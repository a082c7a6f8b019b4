import CarteSite

extension OrderMode {
    /// The ways of ordering by their other names, keyed by `ColumnNames.form`. The words other than
    /// English are model-translated.
    static let byOtherName: [String: OrderMode] = {
        let lists: [OrderMode: String] = [
            .pickup: """
            takeaway takeout collection abholung mitnehmen recogida para-llevar à-emporter retrait
            テイクアウト 持ち帰り 自取 外带 外帶
            """,
            .delivery: "lieferung entrega a-domicilio reparto livraison 配達 デリバリー 外送 配送",
            .table: "tables dine-in eat-in tisch vor-ort mesa sur-place 店内 イートイン 堂食 内用 內用",
        ]
        return WordTable.make(lists.map { (meaning: $0.key, words: $0.value) })
    }()
}
