/// A place in a file that `Diagnostics` knows. It is small because every value has one.
package struct Position: Hashable, Comparable, Sendable {
    package let file: Int32
    /// The offset in bytes of the decoded text.
    package let offset: Int32

    package init(file: Int32, offset: Int32) {
        self.file = file
        self.offset = offset
    }

    package func advanced(by bytes: Int) -> Position {
        Position(file: file, offset: offset + Int32(bytes))
    }

    package static func < (left: Position, right: Position) -> Bool {
        (left.file, left.offset) < (right.file, right.offset)
    }
}
