extension Value {
    /// True or false, in any of the ways that people write them.
    package var asFlag: Bool? {
        if case .flag(let flag) = kind { return flag }
        guard let word = scalar?.trimmed.wordForm else { return nil }
        if Self.yes.contains(word) { return true }
        return Self.no.contains(word) ? false : nil
    }

    private static let yes = Set(
        """
        true t yes y on 1 x ✓ ✔ checked ja wahr oui vrai si verdadero sim tak 是 はい evet да ya có 예
        ใช่ نعم כן
        """.words.map(\.wordForm))
    private static let no = Set(
        """
        false f no n off 0 unchecked nein falsch non faux falso nao nie 否 いいえ nee hayır нет tidak
        không 아니요 ไม่ لا לא
        """.words.map(\.wordForm) + [""])
}
