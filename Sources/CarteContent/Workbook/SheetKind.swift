/// The kinds of sheet in a shop's workbook, other than menus.
enum SheetKind: String, CaseIterable {
    case shop, hours, taxes, options, offers, delivery, translations
    /// The first sheet of an exported workbook, which is only for people.
    case guide

    init?(title: String) {
        // A copy such as `Offers (2)` is not the sheet itself.
        guard !title.contains(where: "(（".contains), let key = Self.names.key(titled: title) else {
            return nil
        }
        self.init(rawValue: key)
    }

    var title: String { Self.names.title(of: rawValue) }

    var columns: Titles {
        switch self {
        case .shop, .guide: .shopColumns
        case .hours: .hoursColumns
        case .taxes: .taxColumns
        case .options: .optionColumns
        case .offers: .offerColumns
        case .delivery: .zoneColumns
        case .translations: .translationColumns
        }
    }

    /// The content keys that are also accepted as titles of this sheet's columns.
    var keyTables: [KeyTable] {
        switch self {
        case .taxes: [TaxKey.table]
        case .options: [ChoiceKey.table, GroupKey.table]
        case .offers: [OfferKey.table]
        case .delivery: [ZoneKey.table]
        default: []
        }
    }

    /// The kind that a sheet of another name seems meant to be, by its name or by its columns.
    static func resembling(_ sheet: Sheet) -> SheetKind? {
        let telling: [SheetKind: [String]] = [
            .hours: ["days", "open"], .taxes: ["name", "rate"], .options: ["group", "choice"],
            .offers: ["name", "dishes"], .delivery: ["postcodes", "fee"],
        ]
        let headers = sheet.rows.prefix(5).map(\.titles)
        return allCases.first { kind in
            guard let keys = telling[kind] else { return false }
            return headers.contains { Set($0.compactMap(kind.columns.key)).isSuperset(of: keys) }
        }
    }

    /// The sheet for something that an owner has put in the Shop sheet, such as `Opening hours` or
    /// `Delivery fee`.
    static func holding(settingTitled title: String) -> SheetKind? {
        if let kind = SheetKind(title: title) {
            return [.shop, .guide].contains(kind) ? nil : kind
        }
        if let first = title.words.first, let kind = SheetKind(title: first), kind != .shop,
            kind.columns.key(titled: title.words.dropFirst().joined(separator: " ")) != nil
        {
            return kind
        }
        // Other columns, such as Postcode or Note, could as well be meant for the shop itself.
        let column = SheetKind.delivery.columns.key(titled: title)
        return ["minimum", "freeAbove"].contains(column) ? .delivery : nil
    }

    private static let names = Titles([
        "shop": """
        Shop | settings restaurant laden geschäft betrieb einstellungen tienda negocio ajustes boutique
        magasin paramètres réglages 店舗 お店 設定 商店 店铺 店鋪 店家 设置
        """,
        "hours": """
        Hours | opening-hours opening-times öffnungszeiten zeiten horario horarios horaires heures
        heures-d'ouverture 営業時間 营业时间 營業時間
        """,
        "taxes": "Taxes | tax vat steuern steuer mwst impuestos iva tva 税 税金 消費税 税率 稅 稅率 稅金",
        "options": "Options | modifiers optionen opciones オプション 选项 選項",
        "offers": """
        Offers | deals discounts promotions angebote aktionen rabatte ofertas promociones descuentos
        offres remises 特典 割引 キャンペーン 优惠 優惠
        """,
        "delivery": """
        Delivery | delivery-zones zones lieferung liefergebiete entrega reparto envío livraison 配達
        デリバリー 配送 外送
        """,
        "translations": "Translations | übersetzungen traducciones traductions 翻訳 翻译 翻譯",
        "guide": "Start here | read-me",
    ])
}
