import CarteContent
import CarteFiles
import CarteSite

/// The comment that ends an imported menu.
/// It proves that Carte wrote the file, and that nobody has edited it since.
struct ImportMark {
    /// The imported file's name.
    let source: String

    init(_ request: ImportRequest) {
        let ending = request.path.fileExtension
        source = request.stem + (ending.isEmpty ? "" : "." + Identifier.make(ending))
    }

    private var opening: String { "<!-- Imported from \(source). " }

    func added(to menu: String) -> String {
        // The digest is of the decoded text, so it holds whatever an editor or git does to line
        // ends.
        let tidy = (try? DecodedText(Array(menu.utf8)).bytes) ?? []
        let digest = SHA256(String(tidy[...]).trimmed.utf8).shortName
        return
            "\(menu.trimmed)\n\n\(opening)Until you edit this file, --force replaces it. \(digest) -->\n"
    }

    func isIntact(in text: String) -> Bool {
        guard let start = text.trimmed.utf8.lastIndex(of: .newline) else { return false }
        return added(to: String(text.trimmed[..<start])).trimmed == text.trimmed
    }
}
