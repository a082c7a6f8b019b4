import Foundation

/// An XML tag as expat hands it over. It is valid only until the handler returns.
/// Nothing is copied until it is asked for, since a sheet has millions of tags.
struct XMLElement {
    private let name: UnsafePointer<CChar>
    /// The attributes' names and values in turn, ending in nil.
    private let attributes: UnsafeMutablePointer<UnsafePointer<CChar>?>?

    init(name: UnsafePointer<CChar>, attributes: UnsafeMutablePointer<UnsafePointer<CChar>?>? = nil)
    {
        self.name = Self.withoutPrefix(name)
        self.attributes = attributes
    }

    /// The value of the attribute with this name, under whatever prefix.
    subscript(attribute: StaticString) -> String? {
        var pair = attributes
        while let key = pair?[0], let value = pair?[1] {
            if Self.equals(Self.withoutPrefix(key), attribute) { return String(cString: value) }
            pair = pair?.advanced(by: 2)
        }
        return nil
    }

    /// Lets a `switch` over an element name its tag, without its prefix.
    static func ~= (name: StaticString, element: XMLElement) -> Bool { equals(element.name, name) }

    private static func equals(_ text: UnsafePointer<CChar>, _ name: StaticString) -> Bool {
        strcmp(text, UnsafeRawPointer(name.utf8Start).assumingMemoryBound(to: CChar.self)) == 0
    }

    private static func withoutPrefix(_ name: UnsafePointer<CChar>) -> UnsafePointer<CChar> {
        strchr(name, Int32(UInt8(ascii: ":"))).map { UnsafePointer($0 + 1) } ?? name
    }
}
