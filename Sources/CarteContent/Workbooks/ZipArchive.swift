import CZlib
import CarteSite

/// Reads files out of a zip, up to a limit on what they unpack to in all.
struct ZipArchive {
    private struct Entry {
        let isDeflated: Bool
        let checksum: Int
        var size: Int
        var packedSize: Int
        var headerOffset: Int
    }

    static let damaged = Fault("this workbook is damaged or cut short. Save it again")
    /// In place of a figure that stands in the entry's Zip64 field.
    private static let seeZip64 = 0xFFFF_FFFF

    private let bytes: [UInt8]
    /// By the name in lower case.
    private var entries: [String: Entry] = [:]
    private var room = Limits.unpackedBytes

    init(_ bytes: [UInt8]) throws(Fault) {
        self.bytes = bytes
        var offset = try directoryOffset()
        while try number(at: offset, width: 4) == 0x0201_4B50 {
            let nameEnd = try offset + 46 + number(at: offset + 28, width: 2)
            let extraEnd = try nameEnd + number(at: offset + 30, width: 2)
            guard extraEnd <= bytes.count else { throw Self.damaged }
            let name = String(bytes[(offset + 46)..<nameEnd]).replacing("\\", with: "/")
            entries[name.lowercased()] = try entry(at: offset, extra: nameEnd..<extraEnd)
            offset = try extraEnd + number(at: offset + 32, width: 2)
        }
    }

    func has(_ name: String) -> Bool { entries[name.lowercased()] != nil }

    /// Nil when there is no such file.
    mutating func contents(of name: String) throws(Fault) -> [UInt8]? {
        guard let entry = entries[name.lowercased()] else { return nil }
        guard entry.size <= room else {
            throw Fault(
                "this workbook unpacks to more than the limit of "
                    + "\(Limits.unpackedBytes >> 20) MB. Split it up")
        }
        room -= entry.size

        let nameLength = try number(at: entry.headerOffset + 26, width: 2)
        let extraLength = try number(at: entry.headerOffset + 28, width: 2)
        let start = entry.headerOffset + 30 + nameLength + extraLength
        guard start + entry.packedSize <= bytes.count else { throw Self.damaged }
        let packed = Array(bytes[start..<(start + entry.packedSize)])
        let contents = entry.isDeflated ? try Self.inflated(packed, size: entry.size) : packed
        guard contents.count == entry.size,
            crc32(0, contents, UInt32(contents.count)) == entry.checksum
        else { throw Self.damaged }
        return contents
    }

    private func directoryOffset() throws(Fault) -> Int {
        let signature: [UInt8] = [0x50, 0x4B, 0x05, 0x06]
        // A comment of up to 64 kB may follow the directory's end.
        let tail = bytes.indices.suffix(0xFFFF + 22)
        guard let end = tail.last(where: { bytes[$0...].starts(with: signature) }) else {
            throw Self.damaged
        }
        let offset = try number(at: end + 16, width: 4)
        guard offset == Self.seeZip64 else { return offset }
        let largeEnd = try number(at: end - 12, width: 6)
        return try number(at: largeEnd + 48, width: 6)
    }

    private func entry(at offset: Int, extra: Range<Int>) throws(Fault) -> Entry {
        var entry = try Entry(
            isDeflated: number(at: offset + 10, width: 2) == Z_DEFLATED,
            checksum: number(at: offset + 16, width: 4),
            size: number(at: offset + 24, width: 4),
            packedSize: number(at: offset + 20, width: 4),
            headerOffset: number(at: offset + 42, width: 4))
        var field = extra.lowerBound
        while field < extra.upperBound, try number(at: field, width: 2) != 1 {
            field += try 4 + number(at: field + 2, width: 2)
        }
        var next = field + 4
        for figure in [\Entry.size, \.packedSize, \.headerOffset]
        where entry[keyPath: figure] == Self.seeZip64 && field < extra.upperBound {
            entry[keyPath: figure] = try number(at: next, width: 6)
            next += 8
        }
        return entry
    }

    /// Of an eight-byte figure six are enough, and can't overflow.
    private func number(at offset: Int, width: Int) throws(Fault) -> Int {
        guard offset >= 0, offset + width <= bytes.count else { throw Self.damaged }
        return bytes[offset..<(offset + width)].reversed().reduce(0) { $0 << 8 | Int($1) }
    }

    /// Never makes more than `size` bytes, whatever the data holds.
    private static func inflated(_ packed: [UInt8], size: Int) throws(Fault) -> [UInt8] {
        var input = packed
        var output = [UInt8](repeating: 0, count: size + 1)
        let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
        stream.initialize(to: z_stream())
        defer { stream.deallocate() }
        let streamSize = Int32(MemoryLayout<z_stream>.size)
        guard inflateInit2_(stream, -MAX_WBITS, zlibVersion(), streamSize) == Z_OK else {
            throw damaged
        }
        defer { inflateEnd(stream) }

        let status = input.withUnsafeMutableBufferPointer { input in
            output.withUnsafeMutableBufferPointer { output in
                stream.pointee.next_in = input.baseAddress
                stream.pointee.avail_in = UInt32(input.count)
                stream.pointee.next_out = output.baseAddress
                stream.pointee.avail_out = UInt32(output.count)
                return inflate(stream, Z_FINISH)
            }
        }
        guard status == Z_STREAM_END else { throw damaged }
        output.removeLast(Int(stream.pointee.avail_out))
        return output
    }
}
