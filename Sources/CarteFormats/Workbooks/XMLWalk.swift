import CExpat

/// Goes through XML with expat.
final class XMLWalk {
    enum Event {
        case open(XMLElement)
        /// A closing tag, with the text since the last tag.
        case close(XMLElement, text: String)
    }

    private let parser: XML_Parser
    private let withExtensions: Bool
    private let handle: (Event) throws(Fault) -> Void
    private var text: [UInt8] = []
    private var depth = 0
    /// The depth of the `extLst` element that is being skipped, if any. Excel's extensions reuse
    /// the standard's names, as in `x15:workbookPr`.
    private var extensionDepth: Int?
    private var fault: Fault?

    static func walk(
        _ bytes: [UInt8], withExtensions: Bool = false, _ handle: (Event) throws(Fault) -> Void
    ) throws(Fault) {
        guard let parser = XML_ParserCreate(nil) else { throw ZipArchive.damaged }
        defer { XML_ParserFree(parser) }
        let fault = withoutActuallyEscaping(handle) { handle in
            XMLWalk(parser: parser, withExtensions: withExtensions, handle: handle).run(bytes)
        }
        if let fault { throw fault }
    }

    private init(
        parser: XML_Parser, withExtensions: Bool, handle: @escaping (Event) throws(Fault) -> Void
    ) {
        self.parser = parser
        self.withExtensions = withExtensions
        self.handle = handle
    }

    private func run(_ bytes: [UInt8]) -> Fault? {
        XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
        XML_SetStartElementHandler(parser) { walk, name, attributes in
            if let name { XMLWalk.at(walk)?.open(XMLElement(name: name, attributes: attributes)) }
        }
        XML_SetEndElementHandler(parser) { walk, name in
            if let name { XMLWalk.at(walk)?.close(XMLElement(name: name)) }
        }
        XML_SetCharacterDataHandler(parser) { walk, start, count in
            XMLWalk.at(walk)?.text += UnsafeRawBufferPointer(start: start, count: Int(count))
        }
        // No workbook has a document type, whose entities could expand without end.
        XML_SetStartDoctypeDeclHandler(parser) { walk, _, _, _, _ in
            XMLWalk.at(walk)?.stop(ZipArchive.damaged)
        }
        let status = bytes.withUnsafeBytes {
            let start = $0.baseAddress?.assumingMemoryBound(to: CChar.self)
            return XML_Parse(parser, start, Int32($0.count), 1)
        }
        return fault ?? (status == XML_STATUS_OK ? nil : ZipArchive.damaged)
    }

    private static func at(_ pointer: UnsafeMutableRawPointer?) -> XMLWalk? {
        pointer.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
    }

    private func open(_ element: XMLElement) {
        depth += 1
        guard depth <= FormatLimits.nesting else { return stop(ZipArchive.damaged) }
        if extensionDepth == nil, !withExtensions, "extLst" ~= element { extensionDepth = depth }
        send(.open(element))
    }

    private func close(_ element: XMLElement) {
        send(.close(element, text: text.isEmpty ? "" : String(text[...])))
        if extensionDepth == depth { extensionDepth = nil }
        depth -= 1
    }

    private func send(_ event: Event) {
        text.removeAll(keepingCapacity: true)
        guard fault == nil, extensionDepth == nil else { return }
        do { try handle(event) } catch { stop(error) }
    }

    private func stop(_ reason: Fault) {
        fault = fault ?? reason
        XML_StopParser(parser, 0)
    }
}
