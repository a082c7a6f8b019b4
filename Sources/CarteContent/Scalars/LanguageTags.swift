import CarteSite
import Foundation

extension Language {
    package static func tag(from text: String) -> String? {
        let parts = text.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "_" }
        let tag = parts.enumerated().map { index, part in
            index > 0 && part.count == 2
                ? part.uppercased()
                : index > 0 && part.count == 4 ? part.capitalized : part.lowercased()
        }.joined(separator: "-")
        return isKnown(tag) ? tag : nil
    }

    /// Finds a language's tag from a tag, or from its English or native name, such as `German` or
    /// `Deutsch`.
    package static func tag(named text: String) -> String? {
        let form = ColumnNames.form(text)
        return tag(from: text)
            ?? widelyUsed.first { tag in
                ["en", tag].contains { language in
                    Locale(identifier: language).localizedString(forIdentifier: tag)
                        .map(ColumnNames.form) == form
                }
            }
    }

    private static let widelyUsed = """
        en de es fr it pt nl pl tr ru uk cs da sv nb fi el hu ro ja ko zh zh-Hans zh-Hant th vi id ms hi ar he
        en-US en-GB
        """.words
}
