import CCMark

/// Turns a Markdown menu into the tree that a JSON menu would give.
package struct MarkdownMenu {
    private struct Section {
        let name: String
        let position: Position
        var blocks: [MarkdownNode] = []
        var items: [Section] = []
    }

    let diagnostics: Diagnostics

    /// Items above the first `#` go into a category named `fallbackName`.
    func categories(in body: Markdown, fallbackName: String) -> [Value] {
        var categories: [Section] = []
        for block in body.blocks where !block.isComment && block.type != CMARK_NODE_THEMATIC_BREAK {
            warnOfMistypedLines(in: block)
            let level = block.headingLevel
            if level == 1 || (level == 2 && categories.isEmpty) {
                categories.append(
                    Section(
                        name: level == 1 ? block.plainText : fallbackName, position: block.position)
                )
                if level == 1 { continue }
            }
            guard let category = categories.indices.last else {
                diagnostics.warn(
                    "text above the first heading is not shown. Move it under one",
                    at: block.position)
                continue
            }
            if level == 2 {
                categories[category].items.append(
                    Section(name: block.plainText, position: block.position, blocks: [block]))
            } else if let item = categories[category].items.indices.last {
                categories[category].items[item].blocks.append(block)
            } else {
                categories[category].blocks.append(block)
            }
        }
        return categories.map { category in
            let name = Value.Member("name", Value(.text(category.name), at: category.position))
            let items = Value.Member(
                "items", Value(.list(category.items.map(item)), at: category.position))
            return Value(
                .object([name, items] + members(of: category.blocks, takesPhoto: false)),
                at: category.position)
        }
    }

    private func item(_ section: Section) -> Value {
        var members = members(of: section.blocks.dropFirst(), takesPhoto: true)
        var name = section.name
        let hasPriceField = members.contains { $0.key.keyForm == "price" }
        if let (before, price) = Self.splitAtLastDash(name),
            !hasPriceField || PriceParser.isPrice(price)
        {
            let heading = section.blocks[0].source
            let offset = heading.bytes.ranges(of: Array(price.utf8)).last?.lowerBound ?? 0
            let position = heading.start.advanced(by: offset)
            if let rival = RivalPrice(inHeading: before, besides: price) {
                diagnostics.error(
                    rival.doubt(about: name, takenAs: before, at: price)
                        + ", since only what follows the last dash is "
                        + "the price. Write sizes like '## Tea — Small 2 / Large 3', and a number in the name in (brackets)",
                    at: position)
            }
            members.insert(Value.Member("price", Value(.text(price), at: position)), at: 0)
            name = before
        }
        let nameMember = Value.Member("name", Value(.text(name), at: section.position))
        return Value(.object([nameMember] + members), at: section.position)
    }

    private func members(of blocks: some Sequence<MarkdownNode>, takesPhoto: Bool) -> [Value.Member]
    {
        var members = [Value.Member]()
        var prose = [MarkdownNode]()
        for block in blocks {
            if let fields = fields(in: block) { members += fields } else { prose.append(block) }
        }
        var texts = prose.map(\.source.text.trimmed)
        if takesPhoto, !members.contains(where: { $0.key.keyForm == "image" }) {
            for (index, block) in prose.enumerated() {
                guard let (url, position) = block.takeFirstImage() else { continue }
                members.append(Value.Member("image", Value(.text(url), at: position)))
                texts[index] = Self.withoutFirstImage(texts[index])
                if block.plainText.trimmed.isEmpty, texts[index].isEmpty { prose.remove(at: index) }
                break
            }
        }
        guard let first = prose.first else { return members }
        let description = Markdown(
            blocks: prose, text: texts.filter { !$0.isEmpty }.joined(separator: "\n\n"))
        return members + [
            Value.Member("description", Value(.prose(description), at: first.position))
        ]
    }

    /// The entries of a bullet list, if all of them read `key: value`.
    private func fields(in block: MarkdownNode) -> [Value.Member]? {
        guard block.isBulletList else { return nil }
        let entries = block.children.map { (node: $0, field: MarkdownField($0.source)) }
        let fields = entries.compactMap(\.field)
        guard fields.count == entries.count else {
            if let stray = entries.first(where: { $0.field == nil }),
                let field = fields.first(where: {
                    ItemKey.table.isReleased($0.key) || $0.key.keyForm == "hidden"
                })
            {
                diagnostics.error(
                    "this line is not written like '- key: value', so \(field.key.quoted) in the "
                        + "same list would be shown as text. "
                        + "Correct it, or move it to a paragraph", at: stray.node.position)
            }
            return nil
        }
        return fields.map { Value.Member($0.key, value(of: $0), at: $0.position) }
    }

    private func value(of field: MarkdownField) -> Value {
        let bytes = field.value.bytes
        guard let first = bytes.firstIndex(where: { !$0.isBlank }) else {
            return Value(.null, at: field.position)
        }
        let position = field.value.start.advanced(by: first)
        if "[{\"".utf8.contains(bytes[first]) || bytes[..<first].contains(.newline) {
            return YAMLParser.parse(field.value, diagnostics: diagnostics)
                ?? Value(.null, at: position)
        }
        return Value(.text(field.value.text.words.joined(separator: " ")), at: position)
    }

    /// Warns about a line that looks like a mistyped item or field, which would otherwise silently
    /// become part of a description.
    private func warnOfMistypedLines(in block: MarkdownNode) {
        let isParagraph = block.type == CMARK_NODE_PARAGRAPH
        guard isParagraph || block.isBulletList || ![0, 2].contains(block.headingLevel) else {
            return
        }
        let source = block.source
        for bytes in source.bytes.split(separator: .newline) {
            let position = source.start.advanced(by: bytes.startIndex)
            let line = String(bytes).filter { $0 != "*" }.trimmed
            let field = MarkdownField(
                Source(
                    bytes: Array(((isParagraph ? "- " : "") + String(bytes)).utf8), start: position)
            )
            let price = Self.splitAtLastDash(line)?.price ?? ""
            if field == nil, PriceParser.isPrice(price),
                !isParagraph || bytes.starts(with: "#".utf8) || bytes.starts(with: "**".utf8)
            {
                diagnostics.warn(
                    "this looks like an item but is not one. Start its line with '## '",
                    at: position)
            } else if ["soldout", "hidden"].contains(line.keyForm)
                || (isParagraph && field.map { ItemKey.table.isReleased($0.key) } == true)
            {
                diagnostics.warn(
                    "this looks like a field, but is shown as text. Write it as a bullet, like '- sold out: yes'",
                    at: position)
            }
        }
    }

    package static func isDash(_ word: String) -> Bool {
        ["—", "–", "-", "--", "―", "－"].contains(word)
    }

    package static func splitAtLastDash(_ heading: String) -> (name: String, price: String)? {
        let words = heading.words
        guard let dash = words.lastIndex(where: isDash), dash < words.count - 1 else {
            return nil
        }
        return (words[..<dash].joined(separator: " "), words[(dash + 1)...].joined(separator: " "))
    }

    private static func withoutFirstImage(_ text: String) -> String {
        guard let start = text.firstRange(of: "!["),
            let end = text[start.upperBound...].firstIndex(of: ")")
        else {
            return text
        }
        return (String(text[..<start.lowerBound]) + text[end...].dropFirst()).trimmed
    }
}
