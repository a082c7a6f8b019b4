/// A Markdown file: optional YAML between two `---` lines, then the body.
package struct MarkdownFile {
    package private(set) var frontMatter: Value?
    package let body: Markdown

    package init?(_ source: Source, diagnostics: Diagnostics) {
        let lines = source.bytes.split(separator: .newline, omittingEmptySubsequences: false)
            .drop { $0.allSatisfy(\.isBlank) }
        func isFence(_ line: ArraySlice<UInt8>) -> Bool {
            line.starts(with: "---".utf8) && line.dropFirst(3).allSatisfy(\.isBlank)
        }
        var rest = source
        if let opening = lines.first, isFence(opening) {
            guard let closing = lines.dropFirst().first(where: isFence) else {
                diagnostics.error(
                    "the settings that start at this --- never end. Add a line with --- after them",
                    at: source.start.advanced(by: opening.startIndex))
                return nil
            }
            frontMatter = YAMLParser.parse(
                source[opening.endIndex..<closing.startIndex], diagnostics: diagnostics)
            if frontMatter?.isNull == true { frontMatter = nil }
            rest = source[closing.endIndex..<source.bytes.count]
        }
        guard let body = diagnostics.attempt(at: rest.start, { try Markdown(rest) }) else {
            return nil
        }
        self.body = body
    }
}
