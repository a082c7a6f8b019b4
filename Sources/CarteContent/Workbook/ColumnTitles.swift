/// The columns of each sheet of a shop's workbook.
extension Titles {
    private static let name = "nombre nom 名前 名称 名稱"
    private static let price = "Price | preis precio prix 価格 値段 价格 價格"
    private static let description = "Description | beschreibung descripción 説明 说明 說明 描述"
    private static let atLeast = "At least | mindestens al-menos mínimo au-moins 最低 最小 至少 最少"
    private static let atMost = "At most | höchstens como-máximo máximo au-plus 最大 最多"
    private static let free = "Free | gratis kostenlos frei gratuit gratuits offert 無料 免费 免費"
    private static let hours = "Hours | zeiten uhrzeit horario horaires heures 時間 時間帯 时间 时段 時段"
    private static let onlyFor = """
        Only for | modes nur-für solo-para seulement-pour uniquement-pour 対象 限定 仅限 僅限
        """
    private static let minimum = """
        Minimum | minimum-order mindestbestellwert mindestwert mínimo pedido-mínimo commande-minimum
        最低金額 最低注文額 最低消费 最低消費 起送价
        """
    private static let byDefault = """
        Default | standard vorauswahl predeterminado por-defecto par-défaut 標準 既定 デフォルト 默认 預設
        """
    private static let note = """
        Note | notes comment comments hint notiz hinweis anmerkung bemerkung nota notas remarque メモ
        備考 备注 備註
        """
    private static let photo = "Photo | picture bild foto imagen 写真 画像 照片 图片 圖片"

    static let shopColumns = Titles([
        "setting": "Setting | settings einstellung ajuste configuración paramètre réglage 設定 項目 设置",
        "value": "Value | wert valor valeur 値 内容 值",
        "note": note,
    ])

    static let hoursColumns = Titles([
        "days": "Days | day date dates tage tag días día jours jour 曜日 日 日付 星期 日期",
        "open": """
        Open | hours times opens from geöffnet offen zeiten öffnungszeiten uhrzeit von abierto horario
        desde ouvert ouverture horaires de 営業時間 時間 开放 营业时间 營業時間 时间
        """,
        "close": "Close | closes to until bis hasta fermeture à 閉店 打烊",
        "note": note + " reason grund motivo motif 理由 原因",
    ])

    static let taxColumns = Titles([
        "name": "Name | tax steuer impuesto taxe " + name,
        "rate": "Rate | percent satz steuersatz tasa tipo taux 税率 稅率",
        "default": byDefault,
        "modes": onlyFor,
        "note": note,
    ])

    static let optionColumns = Titles([
        "group": "Group | gruppe grupo groupe グループ 组 分组 組 群組",
        "choice": "Choice | name option auswahl opción elección choix 選択肢 选项 選項",
        "price": price,
        "min": atLeast,
        "max": atMost,
        "free": free,
        "default": byDefault,
        "allergens": "Allergens",
        "mayContain": "May contain",
        "soldOut": "Sold out",
        "hidden": "Hidden",
        "when": "Only when",
        "unless": "Not when",
        "groupID": "Group id",
        "groupPrice": "Group price",
        "choiceRepeat": "Choice repeat",
        "note": note,
    ])

    static let offerColumns = Titles([
        "name": "Name | offer angebot oferta offre " + name,
        "dishes": "Dishes | items gerichte speisen platos plats 料理 商品 菜品 品項",
        "except": "Except | außer ausser ausgenommen excepto sauf 除外 除く",
        "price": price,
        "percent": """
        Percent off | prozent prozent-rabatt rabatt-in-prozent porcentaje porcentaje-de-descuento
        pourcentage remise-en-pourcentage 割引率 折扣百分比
        """,
        "amount": """
        Amount off | betrag rabattbetrag importe importe-de-descuento montant montant-de-la-remise
        割引額 减免金额 折抵金額
        """,
        "free": free,
        "cheapest": "Cheapest | günstigste billigste más-barato moins-cher 最安 最便宜",
        "freeDelivery": """
        Free delivery | gratis-lieferung kostenlose-lieferung envío-gratis entrega-gratis
        livraison-gratuite livraison-offerte 配達無料 送料無料 免配送费 免運 免運費
        """,
        "minimum": minimum,
        "times": "Times | mal anzahl veces fois 回数 次数 次數",
        "code": "Code | gutscheincode código コード 代码 优惠码 代碼 優惠碼",
        "hours": hours,
        "modes": onlyFor,
        "description": description,
        "image": photo,
        "cap": "At most off",
        "stacks": "Stacks",
        "when": "Only when",
        "note": note,
    ])

    static let zoneColumns = Titles([
        "name": "Zone | area gebiet liefergebiet zona エリア 地域 区域 區域",
        "postcodes": """
        Postcodes | postcode postal-codes zip zip-codes postleitzahlen postleitzahl plz códigos-postales
        codes-postaux 郵便番号 邮编 邮政编码 郵遞區號
        """,
        "fee": """
        Fee | delivery-fee price gebühr liefergebühr lieferkosten tarifa coste frais 配達料 料金 配送费 運費 外送費
        """,
        "minimum": minimum,
        "freeAbove": """
        Free above | free-over free-from gratis-ab kostenlos-ab frei-ab gratis-desde gratis-a-partir-de
        gratuit-dès gratuit-à-partir-de 無料になる金額 免配送费金额 免運門檻
        """,
        "note": note,
    ])

    static let translationColumns = Titles(["text": "Text | texto texte テキスト 原文 文本", "note": note])

    /// The menu's columns in a workbook, in addition to those that `ColumnNames.menu` knows.
    static let menuColumns = Titles([
        "options": "Options | optionen opciones オプション 选项 選項",
        "hours": hours,
        "taxes": "Tax | tax-rate vat steuer steuersatz mwst impuesto iva taxe tva 税 税率 消費税 稅 稅率",
        "modes": onlyFor,
        "leadMinutes": "Notice",
        "soldOut": "Sold out",
        "image": photo,
        "aliases": "Old names | old-name",
        "min": atLeast,
        "max": atMost,
        "step": "Sold in",
        "categoryDescription": """
        Category description | kategoriebeschreibung beschreibung-der-kategorie
        descripción-de-la-categoría description-de-la-catégorie カテゴリの説明 カテゴリー説明 分类说明 分類說明
        """,
        "note": "Note | comment comments notiz",
    ])
}
