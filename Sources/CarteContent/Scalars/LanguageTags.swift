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
}
