import CarteSupport

/// HTML that is finished except for a gap at each link and phrase. Those depend on the page, so
/// `Renderer` fills them.
struct Markup: @unchecked Sendable {
    /// The slab that `bytes` points into. Holding it keeps the bytes alive.
    private let slab: Slab?
    let bytes: Bytes

    /// Empty markup.
    init() {
        slab = nil
        bytes = Bytes(start: nil, count: 0)
    }

    /// Reserves `size` bytes in this thread's slab, and has `write` fill them.
    /// - Parameter write: Must make no other markup, which would be given the same bytes.
    @inline(__always)
    init(atMost size: Int, _ write: (inout Pen) -> Void) {
        let slab = Slab.withRoom(for: size)
        var pen = slab.pen
        let start = pen.next
        write(&pen)
        precondition(slab.pen.next == start, "Markup was made while other markup was being written")
        bytes = Bytes(start: start, count: pen.next - start)
        slab.pen = pen
        self.slab = slab
    }
}

/// The encoding of a placeholder for a link or a phrase: `edge`, a byte for the kind, each field
/// followed by `bar`, and `edge` again. Neither byte occurs in UTF-8, so no text can pose as a gap.
enum Gap {
    static let edge: UInt8 = 0xFF
    static let bar: UInt8 = 0xFE
    /// The kind byte of a phrase's gap. A link's gap has the raw value of its `Address.Base`.
    static let phrase = UInt8(ascii: "p")
    /// The bytes that a gap takes besides its fields: two edges and the kind.
    static let frameSize = 3

    static func size(of field: String) -> Int { field.utf8.count + 1 }
}

extension Address {
    var node: Node {
        let size = Gap.frameSize + Gap.size(of: file) + Gap.size(of: suffix)
        let markup = Markup(atMost: size) { pen in
            pen.write(byte: Gap.edge)
            pen.write(byte: base.rawValue)
            pen.write(field: file)
            pen.write(field: suffix)
            pen.write(byte: Gap.edge)
        }
        return Node(markup)
    }
}

extension Phrase {
    var gap: Markup {
        var size = Gap.frameSize + Gap.size(of: english)
        for (name, value) in values { size += Gap.size(of: name) + Gap.size(of: value) }
        return Markup(atMost: size) { pen in
            pen.write(byte: Gap.edge)
            pen.write(byte: Gap.phrase)
            pen.write(field: english)
            for (name, value) in values {
                pen.write(field: name)
                pen.write(field: value)
            }
            pen.write(byte: Gap.edge)
        }
    }
}

extension Pen {
    fileprivate mutating func write(field: String) {
        write(text: field)
        write(byte: Gap.bar)
    }
}
