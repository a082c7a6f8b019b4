import CarteSite

/// Checks an imported text or web page against the limits, in one quick pass over its bytes. This
/// comes first because finding the dishes takes a hundred times as long.
package enum ProseLimits {
    private static let voidTags = tags(
        "area base br col embed hr img input link meta source track wbr")
    /// Tags that need no closing tag. Each then ends at the next tag of its kind.
    private static let itemTags = tags("p li dt dd tr td th option")
    private static let listTags = tags("ul ol dl table div")

    private static func tags(_ names: String) -> Set<[UInt8]> {
        Set(names.words.map { Array($0.utf8) })
    }

    package static func check(_ source: Source, isHTML: Bool, allowance: ItemAllowance)
        throws(Fault)
    {
        let bytes = source.bytes
        var openTags: [[UInt8]] = []
        var pricesLeft = allowance.left
        var index = 0
        while index < bytes.count {
            let isTag = isHTML && bytes[index] == "<"
            let stop = UInt8(ascii: isTag ? ">" : isHTML ? "<" : "\n")
            let end =
                bytes[index...].firstIndex { $0 == stop || (!isTag && $0 == .newline) }
                ?? bytes.count
            if isTag {
                trackNesting(bytes[(index + 1)..<end], in: &openTags)
            } else if mayHoldPrice(bytes[index..<end], isWholeLine: !isHTML) {
                pricesLeft -= 1
            }
            guard openTags.count <= FormatLimits.htmlNesting else {
                throw Fault(
                    "the tags are nested more than \(FormatLimits.htmlNesting) deep here. "
                        + "Copy the menu's text into a text file, and import that", at: index)
            }
            guard pricesLeft >= 0 else {
                throw Fault(
                    "counting each line with a price up to here, the menu has more than the "
                        + "limit of \(Limits.items) items. Split it into several shops", at: index)
            }
            index = isTag || end == index ? end + 1 : end
        }
    }

    /// - Parameter tag: What stands between `<` and `>`.
    private static func trackNesting(_ tag: ArraySlice<UInt8>, in openTags: inout [[UInt8]]) {
        let isClosing = tag.first == UInt8(ascii: "/")
        let name = tag.dropFirst(isClosing ? 1 : 0).prefix { $0.isLetter || $0.isDigit }.map {
            $0 | 0x20
        }
        if isClosing {
            if let opened = openTags.lastIndex(of: name) { openTags.removeSubrange(opened...) }
        } else if !name.isEmpty, !voidTags.contains(name) {
            // `/>` closes an element only inside SVG.
            if tag.last == UInt8(ascii: "/"), openTags.contains(Array("svg".utf8)) { return }
            if itemTags.contains(name), let opened = openTags.lastIndex(of: name),
                !openTags[opened...].contains(where: listTags.contains)
            {
                openTags.removeSubrange(opened...)
            }
            openTags.append(name)
        }
    }

    /// Whether the text has cents or a currency's sign beside a digit, or ends in a number that is
    /// set apart. Between tags, a name such as "Pizza 4" doesn't count.
    private static func mayHoldPrice(_ text: ArraySlice<UInt8>, isWholeLine: Bool) -> Bool {
        guard let last = text.lastIndex(where: \.isDigit) else { return false }
        let hasCents = text.indices.dropFirst().dropLast(2).contains { index in
            (text[index] == "." || text[index] == ",") && text[index - 1].isDigit
                && text[index + 1].isDigit && text[index + 2].isDigit
        }
        if hasCents { return true }
        // A currency's sign or code may follow the number.
        guard text[last...].count(where: { !$0.isBlank }) <= 4 else { return false }
        let lead = text[..<last].last { !$0.isDigit && !$0.isBlank }
        return isWholeLine || lead?.isLetter != true
    }
}
