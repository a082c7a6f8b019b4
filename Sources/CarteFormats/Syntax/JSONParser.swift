import CarteFiles
import Foundation

/// Parses JSON (RFC 8259) and keeps what `JSONDecoder` drops: positions, the order of keys,
/// duplicates and exact numbers.
package struct JSONParser {
    private let bytes: UnsafeBufferPointer<UInt8>
    private let start: Position
    private let allowance: (any ListAllowance)?
    /// Whether inner lists are checked and then dropped, to save memory.
    private var dropsInnerLists = false
    private var index = 0
    private var valueCount = 0
    /// The members of all unfinished objects. They share one stack, so that each finished object
    /// gets an array of exactly its size.
    private var openMembers: [Value.Member] = []

    /// - Parameter dropsInnerLists: True gives an outline, in which every list but the outermost
    ///   is null. `value(at:in:)` gives a part of it in full.
    package static func parse(
        _ source: Source, allowance: (any ListAllowance)? = nil, dropsInnerLists: Bool = false
    ) throws(Fault) -> Value {
        try source.bytes.withUnsafeBufferPointer { bytes throws(Fault) in
            var parser = JSONParser(bytes: bytes, start: source.start, allowance: allowance)
            parser.dropsInnerLists = dropsInnerLists
            parser.skipBlanks()
            guard parser.next != nil else {
                throw Fault.emptyFile
            }
            let value = try parser.value(depth: 0)
            parser.skipBlanks()
            guard parser.next == nil else {
                throw parser.unexpected(
                    "the end of the file. For several entries, put [ ] around them")
            }
            return value
        }
    }

    /// Parses the one value that starts at this position.
    package static func value(at position: Position, in source: Source) throws(Fault) -> Value {
        try source.bytes.withUnsafeBufferPointer { bytes throws(Fault) in
            var parser = JSONParser(bytes: bytes, start: source.start, allowance: nil)
            parser.index = Int(position.offset - source.start.offset)
            return try parser.value(depth: 0)
        }
    }

    private var next: UInt8? { index < bytes.count ? bytes[index] : nil }

    private mutating func skipBlanks() { while next?.isBlank == true { index += 1 } }

    private mutating func take(_ character: Unicode.Scalar) -> Bool {
        guard next == UInt8(ascii: character) else { return false }
        index += 1
        return true
    }

    private mutating func take(word: String) -> Bool {
        guard bytes[index...].starts(with: word.utf8) else { return false }
        index += word.utf8.count
        return true
    }

    private mutating func value(depth: Int, isCounted: Bool = false) throws(Fault) -> Value {
        guard depth <= FormatLimits.nesting else {
            throw Fault(
                "this is nested more than \(FormatLimits.nesting) deep. Flatten it", at: index)
        }
        valueCount += 1
        guard valueCount <= FormatLimits.values else {
            throw Fault(
                "this file holds more than the limit of \(FormatLimits.values) values. Split it up",
                at: index)
        }
        let position = start.advanced(by: index)
        switch next ?? 0 {
        case "{": return Value(.object(try object(depth: depth)), at: position)
        case "[":
            let elements = try list(depth: depth, isCounted: isCounted)
            return Value(dropsInnerLists && depth > 0 ? .null : .list(elements), at: position)
        case "\"": return Value(.text(try string()), at: position)
        case let byte where byte.isDigit || byte == "-":
            return Value(.number(try number()), at: position)
        default:
            if take(word: "true") { return Value(.flag(true), at: position) }
            if take(word: "false") { return Value(.flag(false), at: position) }
            if take(word: "null") { return Value(.null, at: position) }
            throw unexpected("a value. Text needs \"double quotes\"")
        }
    }

    private mutating func list(depth: Int, isCounted: Bool) throws(Fault) -> [Value] {
        var elements: [Value] = []
        while try hasElement(before: "]", isFirst: elements.isEmpty) {
            if isCounted { try allowance?.take(at: index) }
            elements.append(try value(depth: depth + 1))
        }
        return elements
    }

    private mutating func object(depth: Int) throws(Fault) -> [Value.Member] {
        let first = openMembers.count
        while try hasElement(before: "}", isFirst: openMembers.count == first) {
            let position = start.advanced(by: index)
            guard next == UInt8(ascii: "\"") else { throw unexpected("a key in \"double quotes\"") }
            let key = try string()
            skipBlanks()
            guard take(":") else { throw unexpected("':' after the key") }
            skipBlanks()
            let isCounted = allowance?.counts(key: key, depth: depth) == true
            let value = try value(depth: depth + 1, isCounted: isCounted)
            openMembers.append(Value.Member(key, value, at: position))
        }
        defer { openMembers.removeLast(openMembers.count - first) }
        return Array(openMembers[first...])
    }

    /// Steps over the opening bracket or a comma, or else over the closing bracket.
    private mutating func hasElement(before closer: Unicode.Scalar, isFirst: Bool) throws(Fault)
        -> Bool
    {
        if isFirst { index += 1 }
        skipBlanks()
        if take(closer) { return false }
        if isFirst { return true }
        let comma = index
        guard take(",") else {
            throw unexpected("',' or '\(closer)'. Is a comma missing before this?")
        }
        if bytes[comma - 1].isDigit, next?.isDigit == true, closer == "}" {
            throw Fault(
                "a JSON number has a point, not a comma. Write 7.50, or \"7,50\" in quotes",
                at: comma)
        }
        skipBlanks()
        guard next != UInt8(ascii: closer) else {
            throw Fault(
                "JSON allows no trailing comma before '\(closer)'. Remove this comma", at: comma)
        }
        return true
    }

    private mutating func number() throws(Fault) -> String {
        let first = index
        func digits(_ parser: inout JSONParser) -> Bool {
            let before = parser.index
            while parser.next?.isDigit == true { parser.index += 1 }
            return parser.index > before
        }
        _ = take("-")
        var isValid = take("0") ? next?.isDigit != true : digits(&self)
        if isValid, take(".") { isValid = digits(&self) }
        if isValid, take("e") || take("E") {
            _ = take("+") || take("-")
            isValid = digits(&self)
        }
        guard isValid else {
            throw Fault(
                "this is not a JSON number. Write it like 7.5, or put it in quotes", at: first)
        }
        return String(decoding: UnsafeBufferPointer(rebasing: bytes[first..<index]), as: UTF8.self)
    }

    private mutating func string() throws(Fault) -> String {
        let opening = index
        var firstEscape: Int?
        index += 1
        while let byte = next, byte != .newline {
            guard byte >= 0x20 else {
                throw Fault(
                    "JSON text can't hold a tab or control character. Replace it with a space",
                    at: index)
            }
            if byte == "\\" { firstEscape = firstEscape ?? index }
            index = min(index + (byte == "\\" ? 2 : 1), bytes.count)
            guard byte == "\"" else { continue }
            guard let firstEscape else {
                return String(
                    decoding: Bytes(rebasing: bytes[(opening + 1)..<(index - 1)]), as: UTF8.self)
            }
            guard
                let text = try? JSONDecoder().decode(
                    String.self, from: Data(bytes[opening..<index]))
            else {
                throw Fault(
                    "JSON can't read what follows a backslash in this text. "
                        + "For a backslash, write two", at: firstEscape)
            }
            return text.composed
        }
        let isCurly = String(decoding: bytes[opening..<index], as: UTF8.self).contains {
            "“”".contains($0)
        }
        throw Fault(
            isCurly ? Self.curlyQuotes : "this text has no closing quote on its line. Add a \"",
            at: opening)
    }

    private static let curlyQuotes =
        "JSON doesn't allow curly quotes around text. Replace them with straight ones: \""

    private func unexpected(_ expected: String) -> Fault {
        let rest = String(decoding: bytes[index...].prefix(4), as: UTF8.self)
        let message =
            switch rest.unicodeScalars.first {
            case nil: "the file ends too early. Is a closing } or ] missing?"
            case "“", "”", "„", "‘", "’", "«": Self.curlyQuotes
            case "'": "JSON doesn't allow single quotes. Use double ones: \""
            case "`": "these ``` lines belong to Markdown, not to JSON. Remove them"
            case "#": "JSON doesn't allow comments. Remove this one"
            case _ where rest.hasPrefix("//") || rest.hasPrefix("/*"):
                "JSON doesn't allow comments. Remove this one"
            case let found?: "found '\(found)', but expected \(expected)"
            }
        return Fault(message, at: index)
    }
}

/// Counts the elements of some lists while they are parsed, so that too many are refused early.
package protocol ListAllowance {
    func counts(key: String, depth: Int) -> Bool
    /// - Parameter offset: Where the element stands in its file.
    func take(at offset: Int) throws(Fault)
}

extension Diagnostics {
    /// Parses a JSON file, or reports why it can't be parsed.
    package func json(_ source: Source) -> Value? {
        attempt(at: source.start) { try JSONParser.parse(source) }
    }
}
