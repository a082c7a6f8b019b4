import CYAML

/// Parses YAML through libyaml's events.
/// Scalars stay text, so `no`, `18:30` and `4.50` are read by their field's type.
package struct YAMLParser {
    private struct Event {
        let type: yaml_event_type_t
        let start: Int
        let end: Int
        var anchor: String?
        var text = ""
        var isPlain = false
    }

    private let source: Source
    private let diagnostics: Diagnostics
    private var events: ArraySlice<Event> = []
    private var anchors: [String: (value: Value, size: Int)] = [:]
    /// The number of values so far. An alias counts for all that it stands for, so that a few lines
    /// can't expand into billions of values.
    private var size = 0

    package static func parse(_ source: Source, diagnostics: Diagnostics) -> Value? {
        diagnostics.attempt(at: source.start) {
            var parser = YAMLParser(source: source, diagnostics: diagnostics)
            parser.events = try parser.readEvents()[...]
            let value = try parser.value()
            if let extra = parser.events.first {
                throw Fault("a second YAML document starts here. Join them", at: extra.start)
            }
            return value
        }
    }

    private mutating func value() throws(Fault) -> Value {
        guard let event = events.popFirst() else { return Value(.null, at: source.start) }
        let position = source.start.advanced(by: event.start)
        let sizeBefore = size
        var kind = Value.Kind.null
        size += 1
        switch event.type {
        case YAML_ALIAS_EVENT:
            guard let known = anchors[event.text] else {
                throw Fault(
                    "nothing is named &\(event.text). If the * is meant as text, use quotes",
                    at: event.start)
            }
            kind = known.value.kind
            size += known.size
        case YAML_SEQUENCE_START_EVENT:
            var elements: [Value] = []
            while hasMore(before: YAML_SEQUENCE_END_EVENT) { elements.append(try value()) }
            kind = .list(elements)
        case YAML_MAPPING_START_EVENT:
            var members: [Value.Member] = []
            while hasMore(before: YAML_MAPPING_END_EVENT) { members.append(try member()) }
            kind = .object(members)
        default:
            if event.isPlain { warnOfCut(after: event) }
            if !event.isPlain || !["", "~", "null"].contains(event.text) {
                kind = .text(event.text)
            }
        }
        guard size <= FormatLimits.yamlValues else {
            throw Fault(
                "this YAML holds more than \(FormatLimits.yamlValues) values. Use fewer aliases",
                at: event.start)
        }
        let value = Value(kind, at: position)
        if let anchor = event.anchor { anchors[anchor] = (value, size - sizeBefore) }
        return value
    }

    private mutating func member() throws(Fault) -> Value.Member {
        let offset = events.first?.start ?? 0
        let key = try value()
        let value = try value()
        guard let name = key.scalar else {
            throw Fault("a key must be plain text, followed by ': '", at: offset)
        }
        if value.isNull, offset > 1, source.bytes[offset - 1] == ",",
            source.bytes[offset - 2].isDigit
        {
            throw Fault(
                "inside { }, a comma ends the value. Put the number in quotes, like \"7,50\"",
                at: offset - 1)
        }
        return Value.Member(name, value, at: key.position)
    }

    private mutating func hasMore(before end: yaml_event_type_t) -> Bool {
        guard events.first?.type == end else { return !events.isEmpty }
        events.removeFirst()
        return false
    }

    private func warnOfCut(after event: Event) {
        let rest = source.bytes[event.end...].drop { $0 == .space }
        guard rest.first == UInt8(ascii: "#"), rest.dropFirst().first?.isBlank == false else {
            return
        }
        diagnostics.warn(
            "YAML cuts the text at this '#', leaving \(event.text.quoted). To keep it all, put it in quotes",
            at: source.start.advanced(by: rest.startIndex))
    }

    private func readEvents() throws(Fault) -> [Event] {
        // libyaml counts characters, not bytes.
        let characterStarts = source.bytes.indices.filter { source.bytes[$0] & 0xC0 != 0x80 }
        func offset(_ mark: yaml_mark_t) -> Int {
            mark.index < characterStarts.count ? characterStarts[mark.index] : source.bytes.count
        }
        func text(_ pointer: UnsafeMutablePointer<UInt8>?) -> String? {
            pointer.map { String(cString: $0) }
        }

        // The parser keeps a pointer to itself, so it needs a fixed address.
        let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
        yaml_parser_initialize(parser)
        defer {
            yaml_parser_delete(parser)
            parser.deallocate()
        }
        return try (source.bytes + [.newline]).withUnsafeBufferPointer { input throws(Fault) in
            yaml_parser_set_input_string(parser, input.baseAddress, input.count)
            var events = [Event]()
            var depth = 0
            while true {
                var raw = yaml_event_t()
                guard yaml_parser_parse(parser, &raw) == 1 else {
                    let problem = parser.pointee.problem.map { String(cString: $0) } ?? "unreadable"
                    throw Fault(
                        "this is not valid YAML (\(problem)). Check the brackets and the indentation, "
                            + "and put text that has ':' or '#' in quotes",
                        at: offset(parser.pointee.problem_mark))
                }
                defer { yaml_event_delete(&raw) }
                var event = Event(
                    type: raw.type, start: offset(raw.start_mark), end: offset(raw.end_mark))
                switch raw.type {
                case YAML_STREAM_END_EVENT: return events
                case YAML_ALIAS_EVENT: event.text = text(raw.data.alias.anchor) ?? ""
                case YAML_SEQUENCE_START_EVENT:
                    event.anchor = text(raw.data.sequence_start.anchor)
                    depth += 1
                case YAML_MAPPING_START_EVENT:
                    event.anchor = text(raw.data.mapping_start.anchor)
                    depth += 1
                case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT: depth -= 1
                case YAML_SCALAR_EVENT:
                    event.anchor = text(raw.data.scalar.anchor)
                    event.text = text(raw.data.scalar.value) ?? ""
                    event.isPlain = raw.data.scalar.style == YAML_PLAIN_SCALAR_STYLE
                default: continue
                }
                guard depth <= FormatLimits.nesting, events.count <= 2 * FormatLimits.yamlValues
                else {
                    throw Fault(
                        "this YAML is too long, or nested more than \(FormatLimits.nesting) deep. Simplify it",
                        at: event.start)
                }
                events.append(event)
            }
        }
    }
}
