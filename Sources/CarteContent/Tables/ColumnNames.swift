/// The roles that a column can have, such as `price`, and the titles by which each is recognised.
package struct ColumnNames: Sendable {
    /// Each role's titles, the likeliest first.
    private let titles: [(role: String, names: [String])]

    /// - Parameter others: Further roles, whose only title is their own name.
    private init(_ titles: KeyValuePairs<String, String>, others: [String] = []) {
        let plain = others.filter { role in !titles.contains { $0.key == role } }
        self.titles =
            titles.map { ($0, $1.words.map(Self.form)) } + plain.map { ($0, [Self.form($0)]) }
    }

    package var roles: [String] { titles.map(\.role) }

    package func knows(_ title: String) -> Bool { role(of: title) != nil }

    package func role(of title: String) -> String? {
        let form = Self.form(Self.withoutPrefix(title))
        return titles.first { $0.names.contains(form) }?.role
    }

    /// Japanese tills mark the columns of an order's head with `H.`, and those of its lines with
    /// `D.`.
    private static func withoutPrefix(_ title: String) -> String {
        (title.hasPrefix("H.") || title.hasPrefix("D.")) && !title.isASCII
            ? String(title.dropFirst(2)) : title
    }

    /// The titles of a role, normalised by `form`.
    package func names(for role: String) -> [String] {
        titles.first { $0.role == role }?.names ?? []
    }

    /// Normalises a title for comparing: only its letters and digits, without case or accents.
    package static func form(_ title: String) -> String {
        title.wordForm.filter { $0.isLetter || $0.isNumber }
    }

    /// The `form` of each word in a list that spaces separate.
    package static func forms(ofWords list: String) -> Set<String> { Set(list.words.map(form)) }

    /// The columns that fit each role, best first. Columns that the owner has named with `--column`
    /// take priority over guesses.
    package func match(_ header: [String], given: [(role: String, title: String)]) throws(Fault)
        -> [String: [Int]]
    {
        let forms = header.map(Self.form)
        let bare = header.map { Self.form(Self.withoutPrefix($0)) }
        let stems = header.map(Self.withoutPrefix).map {
            Self.form(String($0.prefix { !"([（".contains($0) }))
        }
        var found: [String: [Int]] = [:]
        for (role, title) in given {
            guard
                let column = header.firstIndex(of: title) ?? forms.firstIndex(of: Self.form(title))
            else {
                throw Fault(
                    "there is no column \(title.quoted). \(title.suggestion(from: header.filter { !$0.isEmpty }))"
                )
            }
            found[role, default: []].append(column)
        }
        for (role, names) in titles where found[role] == nil {
            let taken = Set(found.values.joined())
            func best(by forms: [String]) -> Int? {
                let ranked = forms.indices.compactMap { column in
                    taken.contains(column)
                        ? nil : names.firstIndex(of: forms[column]).map { ($0, column) }
                }
                return ranked.min(by: <)?.1
            }
            // If no title matches in full, one with a remark in brackets counts, such as "Name
            // (English)".
            found[role] = (best(by: bare) ?? (role == "price" ? nil : best(by: stems))).map {
                [$0]
            }
        }
        return found
    }

    private static let name = """
        name item-name menu-item product-name dish-name drink-name item product dish title article
        artikel artikelname bezeichnung gericht produkt speise nom produit plat désignation libellé
        intitulé nombre producto plato platillo artículo nome prodotto piatto produto prato nazwa
        danie naam gerecht название блюдо 名稱 名称 品名 品項 品项 商品名 商品名稱 商品名称 菜名 菜品 商品 名前 料理名 メニュー 메뉴 상품명
        이름 drink food ürün yemek ürün-adı ad наименование nama nama-menu tên-món tên 메뉴명 ชื่อ ชื่อเมนู الاسم
        اسم שם שם-המנה
        """
    package static let price = """
        price prices precios preise prezzi preços unit-price retail-price selling-price preis
        einzelpreis verkaufspreis prix tarif precio pvp prezzo preço cena prijs pris цена 價格 价格 售價
        售价 單價 单价 價錢 价钱 価格 値段 単価 가격 prijzen cena-brutto fiyat fiyatı стоимость harga harga-jual giá
        giá-bán 판매가 ราคา ราคาขาย السعر سعر מחיר
        """
    /// Titles that mean the price only if no other column has it.
    static let vaguePrice = "cost amount 金額 金额"
    private static let size = """
        size variation-name variation variant portion größe grösse groesse variante taille tamaño
        formato tamanho rozmiar maat porcja portie porzione porción porção порция размер 尺寸 大小 規格 规格
        容量 サイズ 사이즈 dimensione formaat wielkość boy boyut ukuran porsi kích-cỡ 크기 ขนาด ไซซ์ الحجم حجم
        גודל מידה
        """

    package static let menu = ColumnNames(
        [
            "name": name,
            "price": "\(price) variant-price \(vaguePrice)",
            "category": """
            category category-name categories section group menu-group course reporting-category
            kategorie kategorien warengruppe rubrik gruppe catégorie rubrique categoría sección
            kategoria categorie категория 分類 分类 類別 类别 種類 种类 系列 カテゴリ カテゴリー 분류 카테고리 type categorias
            rubriek grupa kategori grup раздел kelompok danh-mục nhóm หมวดหมู่ หมวด القسم قسم
            קטגוריה מחלקה
            """,
            // If there is no column of categories, `category` above takes the one titled "Section".
            "section": "section",
            "number": """
            number no nr nummer dish-number menu-number numéro número 番号 numer numara номер nomor
            mã-món 번호 메뉴-번호 หมายเลข เลขที่ الرقم رقم מספר מס׳
            """,
            "spice":
                "spice spiciness spice-level spicy is-spicy spicy-level scharf schärfe picante 辣度 辛さ",
            "calories": "calories kcal kalorien calorías カロリー 熱量 热量",
            "additives": "additives zusatzstoffe additifs aditivos 添加物",
            "deposit": "deposit pfand consigne",
            "leadMinutes":
                "lead-minutes lead-time notice advance-notice notice-period vorlauf vorlaufzeit préavis",
            "description": """
            description desc details ingredients beschreibung zutaten ingrédients descripción
            ingredientes descrizione ingredienti descrição opis składniki omschrijving beschrijving
            описание 說明 说明 描述 介紹 介绍 説明 설명 body-html notes info açıklama içindekiler состав deskripsi
            keterangan mô-tả miêu-tả 메뉴-설명 รายละเอียด คำอธิบาย الوصف وصف תיאור תאור
            """,
            "id":
                "id item-id menu-item-id product-id sku plu code artikelnummer artikelnr código référence 編號 编号",
            "size": size,
            "image":
                """
            image picture photo image-url photo-url img images attachments bild foto imagen immagine
            圖片 图片 照片 画像 写真 imagem afbeelding zdjęcie obraz görsel resim фото изображение gambar
            hình-ảnh ảnh 이미지 사진 รูปภาพ รูป الصورة صورة תמונה צילום
            """,
            "allergens": """
            allergens allergen allergies allergy allergene allergènes alérgenos alergenos alergénios
            allergeni allergenen alergeny 過敏原 过敏原 致敏原 アレルゲン アレルギー alergênicos allergeen alergen
            alerjenler alerjen аллергены аллерген alergi chất-gây-dị-ứng dị-ứng 알레르기 알레르기-성분
            สารก่อภูมิแพ้ ข้อมูลสำหรับผู้แพ้อาหาร مسببات-الحساسية مسببات-حساسية אלרגנים אלרגן
            """,
            "mayContain": """
            may-contain may-contains may-contain-traces-of traces traces-of spuren spuren-von
            kann-enthalten peut-contenir trazas puede-contener tracce può-contenere pode-conter
            traços kan-bevatten sporen może-zawierać śladowe-ilości içerebilir
            eser-miktarda-içerebilir может-содержать следы mungkin-mengandung dapat-mengandung
            có-thể-chứa có-thể-có 혼입-가능 혼입-가능성 อาจมี อาจมีส่วนผสมของ قد-يحتوي-على قد-يحتوي
            עלול-להכיל עשוי-להכיל
            """,
            "diets": """
            diets diet dietary ernährung régime dieta 飲食 饮食 diete dietas diëten dieet diety diyet
            beslenme-tercihi диета питание pola-makan chế-độ-ăn ăn-kiêng 식단 식이 อาหารพิเศษ
            ข้อจำกัดด้านอาหาร النظام-الغذائي نظام-غذائي תזונה סוג-תזונה
            """,
            "soldOut": """
            sold-out out-of-stock ausverkauft épuisé agotado esaurito 售完 售罄 売り切れ esaurita esgotado
            esgotada uitverkocht wyprzedane wyprzedany tükendi stokta-yok нет-в-наличии стоп-лист
            habis stok-habis hết-món hết-hàng 품절 매진 หมด ของหมด نفدت-الكمية نفد אזל אזל-מהמלאי
            """,
            "available": """
            available in-stock is-available verfügbar disponible disponibile 供應 供应 disponibilità
            disponível beschikbaar verkrijgbaar dostępne dostępny mevcut stokta в-наличии доступно
            tersedia ketersediaan còn-món còn-hàng 판매-중 พร้อมขาย มีขาย متوفر المتوفر זמין במלאי
            """,
            "visible":
                "square-online-item-visibility visibility visible published active sichtbar aktiv",
            "hidden": """
            archived hidden versteckt ausgeblendet masqué oculto 隱藏 隐藏 非表示 nascosto nascosta oculta
            verborgen verbergen ukryte ukryty gizli gizle скрыто скрыть disembunyikan tersembunyi
            đã-ẩn 숨김 비공개 ซ่อน ไม่แสดง مخفي المخفي מוסתר הסתרה
            """,
        ], others: ItemKey.allCases.map(\.rawValue))

    package static let sales = ColumnNames([
        "order": """
        order-id order-number order-no order receipt-number receipt-no receipt-id receipt transaction-id transaction \
        ticket-id ticket-number ticket check-number check-id check invoice-number invoice-no invoice bill-no bill sale-id \
        bon bon-nr bonnummer beleg beleg-nr belegnummer bestellung bestellnummer rechnung commande numéro-de-commande pedido \
        número-de-pedido ordine scontrino 訂單編號 订单编号 訂單 订单 订单号 單號 单号 注文番号 伝票番号 伝票no 会計番号 会計id 取引番号 取引id レシート番号
        """,
        "date": """
        date order-date date-time datetime timestamp transaction-date sale-date created-at created day datum fecha data \
        日期 日時 日付 伝票発行日 伝票処理日 会計日時 会計日 注文日時 注文日 取引日時 取引日 売上日 営業日
        """,
        "time": "time order-time transaction-time uhrzeit zeit heure hora ora 時間 时间 時刻",
        "item":
            "item-id menu-item-id product-id sku plu item-code product-code artikelnummer artikelnr 商品編號 商品编号",
        // A till's plain "Name" is as likely to be the customer's, so it comes last.
        "name": name.words.dropFirst().joined(separator: " ") + " line-item-name description name",
        "size": "price-point-name " + size,
        "quantity":
            "quantity qty count units menge anzahl stück quantité qté cantidad quantità ilość aantal 數量 数量",
        "unit":
            "unit-price price-each price-per-unit each einzelpreis stückpreis prix-unitaire precio-unitario 單價 单价 単価",
        "total": "line-total line-amount gross-sales total-price gesamtpreis",
        "price": price
            + " item-price amount total subtotal net-sales sales betrag summe gesamt montant importe totale 金額 金额 小計 小计",
        "void":
            "void voided is-void is-voided deleted cancelled canceled storno storniert annulé anulado",
        "refunded": "refunded is-refunded returned erstattet remboursé reembolsado",
        "reason":
            "void-reason cancel-reason cancellation-reason stornogrund voided-at voided-by",
        "weight": "weight net-weight gewicht poids peso 重量",
        "return": "refund is-refund return is-return refund-amount refunded-amount retoure",
        "kind": """
        receipt-type event-type transaction-type sale-type line-type record-type belegart belegtyp bontyp vorgang \
        transaktionsart transaktionstyp type-de-transaction type-de-reçu tipo-de-recibo tipo-de-transacción 取引区分 取引種別 \
        交易類型 交易类型 type kind typ art tipo 種別 区分 類型 类型
        """,
        "discount": "discount discounts discnt rabatt remise descuento sconto 折扣 値引き",
        "tax": "tax taxes vat sales-tax mwst steuer tva iva 稅 税 消費税",
        "status": """
        status order-status payment-status transaction-status financial-status line-status item-status bestellstatus \
        zahlungsstatus statut état estado estatus stato situação 狀態 状态 訂單狀態 订单状态 状態 ステータス オーダーステータス 注文ステータス 伝票ステータス 상태 state
        """,
        "payment":
            "payment payment-method payment-type tender zahlart zahlungsart paiement pago 付款方式 支付方式",
    ])
}
