import CarteSupport

/// A growing buffer of bytes. It avoids the uniqueness check that an array makes on each of a
/// page's thousands of appends.
struct ByteBuffer: ~Copyable {
    private var start: UnsafeMutablePointer<UInt8>
    private var pen: Pen

    init(capacity: Int = 512) {
        start = .allocate(capacity: capacity)
        pen = Pen(next: start, end: start + capacity)
    }

    deinit { start.deallocate() }

    private var written: Bytes { Bytes(start: start, count: pen.next - start) }
    var bytes: [UInt8] { Array(written) }

    mutating func append(_ bytes: Bytes) {
        reserve(bytes.count)
        pen.write(bytes)
    }

    mutating func append(atMost size: Int, _ write: (inout Pen) -> Void) {
        reserve(size)
        write(&pen)
    }

    mutating func reserve(_ size: Int) {
        if pen.room < size { grow(by: size) }
    }

    private mutating func grow(by extra: Int) {
        let count = written.count
        let capacity = max(count * 2, count + extra)
        let larger = UnsafeMutablePointer<UInt8>.allocate(capacity: capacity)
        larger.moveInitialize(from: start, count: count)
        start.deallocate()
        start = larger
        pen = Pen(next: larger + count, end: larger + capacity)
    }
}
