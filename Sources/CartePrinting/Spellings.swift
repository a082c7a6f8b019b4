import Foundation

extension Character {
    /// The ways to print this character on a printer that may lack it, the most faithful first.
    package var spellings: [String] {
        let text = String(self)
        // Some character sets have a wide minus sign, but amounts look better with a narrow one.
        if self == "−" { return ["-"] }
        let compatible = text.precomposedStringWithCompatibilityMapping
        let unaccented = compatible.folding(options: .diacriticInsensitive, locale: nil)
        let digit =
            unicodeScalars.first?.properties.numericType == .decimal
            ? wholeNumberValue.map(String.init) : nil
        return [text] + (Self.nearestSigns[self] ?? []) + [compatible, unaccented]
            + (digit.map { [$0] } ?? [])
    }

    private static let nearestSigns: [Character: [String]] = {
        // Each row has some signs, and then what may stand for any of them.
        let rows = """
            ‘’‚′ʼ´ '|“”„″«» "|‐‑‒–—―﹣－ -|•·・ · . |× x|÷⁄ /|° o|½ 1/2|¼ 1/4|¾ 3/4|© (c)|® (R)|\\ ＼|〜 ～ ~
            ¥ ￥ Y|￥ ¥ Y|₩ ￦ W|￦ W|£ ￡ GBP|¢ ￠ c|€ EUR|₹ Rs|₽ RUB|₴ UAH|₺ TL|₪ ILS|₫ VND|฿ THB|₱ PHP|₦ NGN|₡ CRC
            ß ss|æ ae|Æ AE|œ oe|Œ OE|ø o|Ø O|ł l|Ł L|đð d|ĐÐ D|ı i|þ th|Þ Th|¡ !|٫ .|٬ ,|٪ %
            """
        var table: [Character: [String]] = [:]
        for row in rows.split(whereSeparator: { $0 == "|" || $0 == "\n" }) {
            let words = row.split(separator: " ").map(String.init)
            for sign in words[0] { table[sign] = Array(words.dropFirst()) }
        }
        return table
    }()
}
