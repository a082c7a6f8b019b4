extension Titles {
    /// The settings of the Shop sheet that have a name, each by its path in `site.json`.
    static let settings = Titles([
        "name": "Name | shop-name nombre nom 名前 店名 名称 名稱",
        "description": "Description | beschreibung descripción 説明 说明 說明 简介 簡介",
        "currency": "Currency | währung moneda devise monnaie 通貨 货币 貨幣 幣別",
        "language": "Language | sprache idioma langue 言語 语言 語言",
        "languages": """
        Languages | other-languages sprachen weitere-sprachen idiomas langues その他の言語 其他语言 其他語言
        """,
        "timeZone": "Time zone | zeitzone zona-horaria fuseau-horaire タイムゾーン 时区 時區",
        "address": "Address | adresse anschrift dirección 住所 地址",
        "phone": "Phone | telephone tel telefon teléfono téléphone 電話 電話番号 电话",
        "email": "Email | correo correo-electrónico courriel メール 邮箱 电子邮件 電子郵件",
        "url": "Website | webseite sitio-web site-web ウェブサイト 网站 網站",
        "ordering.send.whatsapp": "WhatsApp",
        "ordering.send.sms": "Order SMS | sms",
        "ordering.send.email": "Order email",
        "pricing.taxIncluded": """
        Prices include tax | prices-include-vat vat-included tax-included preise-inklusive-steuer preise-inkl-mwst
        preise-enthalten-steuer precios-con-impuestos iva-incluido prix-ttc taxes-incluses 税込 税込価格
        价格含税 價格含稅 含税 含稅
        """,
        "ordering.pickup": """
        Pickup | collection takeaway abholung recogida retrait à-emporter テイクアウト 持ち帰り 自取 外带 外帶
        """,
        "ordering.delivery": "Delivery | lieferung entrega reparto livraison 配達 デリバリー 配送 外送",
        "ordering.table": "Tables | tische mesas テーブル テーブル数 桌数 桌數 餐桌",
        "ordering.tips": "Tips | trinkgeld propinas propina pourboires pourboire チップ 小费 小費",
        "announcement": "Announcement | ankündigung mitteilung anuncio aviso annonce お知らせ 公告",
        "ordering.paused": "Paused | pausiert pause en-pausa pausado en-pause 一時停止 暂停 暫停",
        "ordering.kitchen": "Kitchen board",
        "ordering.daysAhead": "Days ahead",
        "ordering.delivery.pickZone": "Customers pick a zone",
        "taxNumber": "Tax number",
        "logo": "Logo",
        "cover": "Cover",
        "look": "Look",
        "accent": "Colour | color farbe couleur",
        "format": "Format",
    ])
}
