import Foundation
import Synchronization

/// A language that the site is published in.
public final class Language: Sendable {
    /// The language's tag, such as `de` or `zh-TW`.
    public let tag: String
    /// Whether the language is written from right to left, as Arabic and Hebrew are.
    public let isRightToLeft: Bool
    /// Whether this is the shop's own language, published at the top of the site.
    package let isMain: Bool
    /// The translations of the interface, keyed by their English text.
    package let phrases: [String: String]
    private let dateStyle: BackgroundTask<DateStyle>
    let locale: Locale
    /// The cache behind `name`. The lookup is slow, and only a site with several languages needs
    /// it.
    private let ownName = Mutex<String?>(nil)

    package init(tag: String, isMain: Bool = true, overrides: [String: String] = [:]) {
        self.tag = tag
        self.isMain = isMain
        let locale = Locale(identifier: tag)
        self.locale = locale
        dateStyle = BackgroundTask { DateStyle(locale: locale) }
        isRightToLeft = locale.language.characterDirection == .rightToLeft
        phrases = Phrasebook.phrases(for: tag).merging(overrides) { $1 }
            .mapValues { Plural.marked($0, language: tag) }
    }

    /// What stands between the words of a list.
    package var comma: String {
        ["ar", "fa", "ur"].contains(tag.prefix { $0 != "-" }) ? "، " : ", "
    }

    var hasPlurals: Bool { phrases.values.contains(where: Plural.isMarked) }

    package var dates: DateStyle { dateStyle.value }

    /// Whether there is locale data for the tag, so that its numbers and dates can be written.
    package static func isKnown(_ tag: String) -> Bool {
        let parts = tag.split(separator: "-", omittingEmptySubsequences: false)
        let isWellFormed = parts.allSatisfy { part in
            (2...8).contains(part.count)
                && part.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        }
        guard isWellFormed, let code = parts.first, code.count <= 3 else { return false }
        return code == "en"
            || Locale(identifier: "en").localizedString(forLanguageCode: String(code)) != nil
    }

    /// The language's name for itself, such as "Deutsch".
    public var name: String {
        ownName.withLock { known in
            if let known { return known }
            let word = locale.localizedString(forIdentifier: tag) ?? tag
            let name = word.prefix(1).uppercased() + word.dropFirst()
            known = name
            return name
        }
    }

    /// The folder of this language's pages, such as `de/`. Empty for the shop's own language.
    package var folder: String { isMain ? "" : tag + "/" }

    package func say(_ phrase: Phrase) -> String { phrase.text(in: phrases) }
}
