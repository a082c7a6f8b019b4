import CarteSite

/// A title such as `Price (Large)`, `cold L`, `hotM`, `30 cm` or `Preis brutto`.
struct PriceTitle {
    enum Kind { case size, qualified, other }

    let kind: Kind
    /// The title without its word for "price", such as `Large`.
    let rest: String

    /// Whether the title is of a price that customers don't pay, such as `Purchase price` or
    /// `Compare at price`.
    var isNotForCustomers: Bool {
        let words =
            "cost purchase buying buy supplier wholesale compare old achat compra costo coste ek"
        return rest.words.contains { words.words.contains($0.wordForm) }
    }

    init(_ title: String) {
        var spaced = ""
        for character in title {
            if character.isUppercase, spaced.last?.isLowercase == true { spaced.append(" ") }
            spaced.append("_-()[]（）/:".contains(character) ? " " : character)
        }
        for word in Self.unspacedPriceWords where !title.isASCII {
            spaced = spaced.replacing(word, with: " \(word) ")
        }
        let all = spaced.words
        let words = all.filter { !Self.priceWords.contains($0.wordForm) }
        let hasPriceWord = words.count < all.count
        let telling = words.filter {
            !hasPriceWord || Self.isSizeWord($0) || !CurrencySigns.isKnown($0.lowercased())
        }
        let isMeasure =
            words.contains { $0.contains(where: \.isNumber) }
            && words.joined().contains { !$0.isNumber && $0 != "." && $0 != "," }
        let isSize =
            !telling.isEmpty
            && telling.allSatisfy { Self.isSizeWord($0) || (isMeasure && Self.isMeasure($0)) }
        kind = isSize ? .size : hasPriceWord ? .qualified : .other
        rest = telling.joined(separator: " ")
    }

    private static func isSizeWord(_ word: String) -> Bool {
        sizeWords.contains(word.wordForm) || word.allSatisfy { "大中小杯份碗熱热冷冰溫温SML".contains($0) }
    }

    private static func isMeasure(_ word: String) -> Bool {
        [
            "", "cm", "in", "inch", "\"", "″", "oz", "ml", "cl", "l", "cc", "g", "kg", "pc", "pcs",
            "pieces",
        ]
        .contains(word.lowercased().drop { $0.isNumber || $0 == "." || $0 == "," })
    }

    private static let priceWords = Set(ColumnNames.price.words.map(\.wordForm))
    private static let unspacedPriceWords = priceWords.filter { $0.columnWidth > $0.count }.sorted()
    private static let sizeWords = Set(
        """
        xs s m l xl xxl sm md med lg reg small medium large regular extra mini kids family half whole full single double \
        triple slice cup bowl glass bottle pint tall grande venti hot cold iced ice warm klein mittel normal groß gross heiß \
        kalt glas flasche petit petite moyen moyenne grand chaud froid verre bouteille pequeño pequeña chico chica mediano \
        mediana familiar caliente frío copa botella tapa ración piccola piccolo media medio pequeno mała średnia duża \
        mały średni duży grande média médio pequena middel groot küçük orta büyük маленькая маленький средняя средний \
        большая большой kecil sedang besar nhỏ vừa lớn 소 중 대 เล็ก กลาง ใหญ่ صغير وسط كبير קטן בינוני גדול ホット アイス 並 大盛
        """.words.map(\.wordForm))
}
