/// Growing bytes, without the uniqueness check that an array makes on each of a page's thousands of
/// appends.
package struct ByteBuffer: ~Copyable {
    private var capacity = 8192
    private var storage = UnsafeMutablePointer<UInt8>.allocate(capacity: 8192)
    private var count = 0

    package init() {}

    deinit { storage.deallocate() }

    package var bytes: [UInt8] { Array(UnsafeBufferPointer(start: storage, count: count)) }

    package mutating func append(_ bytes: UnsafeBufferPointer<UInt8>) {
        guard let start = bytes.baseAddress else { return }
        if count + bytes.count > capacity { grow(by: bytes.count) }
        (storage + count).initialize(from: start, count: bytes.count)
        count += bytes.count
    }

    package mutating func append(byte: UInt8) {
        if count == capacity { grow(by: 1) }
        storage[count] = byte
        count += 1
    }

    package mutating func append(ascii scalar: Unicode.Scalar) {
        append(byte: UInt8(ascii: scalar))
    }
    package mutating func append(_ bytes: [UInt8]) { bytes.withUnsafeBufferPointer { append($0) } }
    package mutating func append(literal: StaticString) { literal.withUTF8Buffer { append($0) } }

    package mutating func append(text: String) {
        var text = text
        text.withUTF8 { append($0) }
    }

    private mutating func grow(by extra: Int) {
        capacity = max(capacity * 2, count + extra)
        let larger = UnsafeMutablePointer<UInt8>.allocate(capacity: capacity)
        larger.moveInitialize(from: storage, count: count)
        storage.deallocate()
        storage = larger
    }
}
