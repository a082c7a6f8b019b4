import CarteContent

/// The settings with which a site generator's page begins.
enum FrontMatter {
    private static let usualKeys = Set(
        "title layout name permalink date description weight position order draft menu items".words)

    /// Splits a file into its front matter and its body. Nil where the dashes are only horizontal
    /// rules.
    static func split(_ source: Source, diagnostics: Diagnostics) -> (matter: Value, body: Source)?
    {
        let lines = source.bytes.split(separator: .newline)
        func isFence(_ line: ArraySlice<UInt8>) -> Bool { String(line).trimmed == "---" }
        guard let opening = lines.first, isFence(opening),
            let closing = lines.dropFirst().first(where: isFence)
        else { return nil }
        let inside = source[opening.endIndex..<closing.startIndex]
        let (matter, _) = diagnostics.quietly { YAMLParser.parse(inside, diagnostics: diagnostics) }
        guard let matter, matter.members?.contains(where: { usualKeys.contains($0.key) }) == true
        else { return nil }
        return (matter, source[closing.endIndex..<source.bytes.count])
    }
}
