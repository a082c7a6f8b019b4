/// Reads and cleans the RIFF container of a WebP file.
enum WebP {
    /// The length of the whole file, as its header states it.
    static func statedSize(of start: [UInt8]) -> Int {
        8 + chunkSize(start[...])
    }

    /// The size of a chunk's contents, which follows its four-letter name in little-endian order.
    private static func chunkSize(_ chunk: ArraySlice<UInt8>) -> Int {
        chunk.dropFirst(4).prefix(4).reversed().reduce(0) { $0 << 8 | Int($1) }
    }

    /// The file with only the chunks that hold the picture. libvips 8.14 keeps EXIF, and so GPS,
    /// even when told to strip.
    static func withoutMetadata(_ file: [UInt8]) -> [UInt8] {
        var body = Array("WEBP".utf8)
        var rest = file.dropFirst(12)
        while rest.count >= 8 {
            let size = chunkSize(rest)
            var chunk = Array(rest.prefix(8 + size + size % 2))
            rest = rest.dropFirst(chunk.count)
            let name = String(chunk[..<4])
            // The flags that announce further chunks are cleared, except that for transparency.
            if name == "VP8X", chunk.count > 8 { chunk[8] &= 0x10 }
            if ["VP8X", "ALPH", "VP8 ", "VP8L"].contains(name) { body += chunk }
        }
        return Array("RIFF".utf8)
            + (0..<4).map { UInt8(truncatingIfNeeded: body.count >> (8 * $0)) } + body
    }
}
