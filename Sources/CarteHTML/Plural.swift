/// A translation with a wording for each of Unicode CLDR's plural categories, such as
/// `one={count} day|other={count} days`.
/// `Scripts/features/plurals.js` is the JavaScript port of this.
package enum Plural {
    private static let kinds = ["zero=", "one=", "two=", "few=", "many="]

    /// Puts the language in front of a translation that has plural forms, as in `[pl]one=…`, since
    /// the language's rules pick the form. Any other translation is returned as it is.
    package static func marked(_ translation: String, language: String) -> String {
        guard translation.utf8.contains(UInt8(ascii: "=")),
            kinds.contains(where: translation.hasPrefix)
        else { return translation }
        return "[\(language.prefix { $0 != "-" })]" + translation
    }

    package static func isMarked(_ translation: String) -> Bool {
        translation.hasPrefix("[") && translation.drop { $0 != "]" }.contains("|other=")
    }

    static func wording(in marked: String, for count: Int) -> String {
        let language = marked.dropFirst().prefix { $0 != "]" }
        let wordings = marked.dropFirst(language.count + 2).split(separator: "|")
        let wanted = kind(of: count, in: language) + "="
        let wording = wordings.first { $0.hasPrefix(wanted) } ?? wordings.last ?? ""
        return String(wording.drop { $0 != "=" }.dropFirst())
    }

    private static func kind(of count: Int, in language: Substring) -> String {
        let (units, tens) = (count % 10, count % 100)
        let isFew = (2...4).contains(units) && !(12...14).contains(tens)
        switch language {
        case "ru", "uk": return units == 1 && tens != 11 ? "one" : isFew ? "few" : "many"
        case "pl": return count == 1 ? "one" : isFew ? "few" : "many"
        case "he": return count == 1 ? "one" : count == 2 ? "two" : "other"
        case "fr", "pt": return count <= 1 ? "one" : "other"
        case "ar":
            if (0...2).contains(count) { return ["zero", "one", "two"][count] }
            return (3...10).contains(tens) ? "few" : tens > 10 ? "many" : "other"
        default: return count == 1 ? "one" : "other"
        }
    }
}
