#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A block of memory that one thread fills with pieces of markup, so that a piece needs no
/// allocation of its own. Written bytes never change. The slab is freed when the last piece in it
/// is.
final class Slab {
    private static let usualSize = 32 << 10

    /// Under this key, each thread holds the slab that it is filling.
    private static let key = {
        var key = pthread_key_t()
        pthread_key_create(&key) { (slab: UnsafeMutableRawPointer?) in
            if let slab { Unmanaged<Slab>.fromOpaque(slab).release() }
        }
        return key
    }()

    private let memory: UnsafeMutablePointer<UInt8>
    @exclusivity(unchecked) var pen: Pen

    private init(size: Int) {
        memory = .allocate(capacity: size)
        pen = Pen(next: memory, end: memory + size)
    }

    deinit { memory.deallocate() }

    static func withRoom(for size: Int) -> Slab {
        let current = pthread_getspecific(key).map { Unmanaged<Slab>.fromOpaque($0) }
        if let slab = current?.takeUnretainedValue(), slab.pen.room >= size { return slab }
        guard size < usualSize / 2 else { return Slab(size: size) }
        current?.release()
        let slab = Slab(size: usualSize)
        pthread_setspecific(key, Unmanaged.passRetained(slab).toOpaque())
        return slab
    }
}
