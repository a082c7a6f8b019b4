import CExpat
import CarteSite

/// Goes through XML with expat. Names come without their prefixes.
final class XMLWalk {
    enum Event {
        case open(String, attributes: [String: String])
        /// With the text since the last tag.
        case close(String, text: String)
    }

    private let parser: XML_Parser
    private let handle: (Event) throws(Fault) -> Void
    private var text: [UInt8] = []
    private var depth = 0
    private var fault: Fault?

    static func walk(_ bytes: [UInt8], _ handle: (Event) throws(Fault) -> Void) throws(Fault) {
        guard let parser = XML_ParserCreate(nil) else { throw ZipArchive.damaged }
        defer { XML_ParserFree(parser) }
        let fault = withoutActuallyEscaping(handle) { handle in
            XMLWalk(parser: parser, handle: handle).run(bytes)
        }
        if let fault { throw fault }
    }

    private init(parser: XML_Parser, handle: @escaping (Event) throws(Fault) -> Void) {
        self.parser = parser
        self.handle = handle
    }

    private func run(_ bytes: [UInt8]) -> Fault? {
        XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
        XML_SetStartElementHandler(parser) { XMLWalk.at($0)?.open($1, attributes: $2) }
        XML_SetEndElementHandler(parser) { XMLWalk.at($0)?.close($1) }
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

    private func open(
        _ name: UnsafePointer<CChar>?, attributes: UnsafeMutablePointer<UnsafePointer<CChar>?>?
    ) {
        depth += 1
        guard depth <= Limits.nesting else { return stop(ZipArchive.damaged) }
        var values: [String: String] = [:]
        var next = attributes
        while let key = next?[0], let value = next?[1] {
            values[Self.localName(key)] = String(cString: value)
            next = next?.advanced(by: 2)
        }
        send(.open(Self.localName(name), attributes: values))
    }

    private func close(_ name: UnsafePointer<CChar>?) {
        depth -= 1
        send(.close(Self.localName(name), text: String(text[...])))
    }

    private func send(_ event: Event) {
        text.removeAll(keepingCapacity: true)
        guard fault == nil else { return }
        do { try handle(event) } catch { stop(error) }
    }

    private func stop(_ reason: Fault) {
        fault = fault ?? reason
        XML_StopParser(parser, 0)
    }

    private static func localName(_ name: UnsafePointer<CChar>?) -> String {
        let whole = name.map { String(cString: $0) } ?? ""
        guard let colon = whole.utf8.firstIndex(of: UInt8(ascii: ":")) else { return whole }
        return String(whole[colon...].dropFirst())
    }
}
