/// A photo's size as its header states it, which is checked before a decoder sees the file.
struct PhotoHeader {
    let width: Int
    let height: Int
    /// In a HEIC or AVIF file, the box that describes the picture. It may stand anywhere.
    private(set) var description: ArraySlice<UInt8>?

    /// Fails unless the bytes are a JPEG, PNG, GIF, WebP, HEIC or AVIF, whatever the file's name.
    init?(_ bytes: [UInt8]) {
        func big(_ start: Int, _ count: Int) -> Int {
            bytes.dropFirst(start).prefix(count).reduce(0) { $0 << 8 | Int($1) }
        }
        func little(_ start: Int, _ count: Int) -> Int {
            bytes.dropFirst(start).prefix(count).reversed().reduce(0) { $0 << 8 | Int($1) }
        }
        func has(_ text: String, at start: Int) -> Bool {
            bytes.dropFirst(start).starts(with: text.utf8)
        }

        if bytes.starts(with: [0xFF, 0xD8]) {
            var segment = 2
            // The frame markers are C0 to CF, except for C4, C8 and CC.
            while !(0xC0...0xCF).contains(big(segment + 1, 1))
                || [0xC4, 0xC8, 0xCC].contains(big(segment + 1, 1))
            {
                guard segment < bytes.count, bytes[segment] == 0xFF else { return nil }
                segment += big(segment + 1, 1) == 0xFF ? 1 : 2 + big(segment + 2, 2)
            }
            width = big(segment + 7, 2)
            height = big(segment + 5, 2)
        } else if has("PNG", at: 1) {
            width = big(16, 4)
            height = big(20, 4)
        } else if has("GIF8", at: 0) {
            width = little(6, 2)
            height = little(8, 2)
        } else if has("WEBPVP8X", at: 8) {
            width = little(24, 3) + 1
            height = little(27, 3) + 1
        } else if has("WEBPVP8L", at: 8) {
            width = little(21, 4) & 0x3FFF + 1
            height = little(21, 4) >> 14 & 0x3FFF + 1
        } else if has("WEBPVP8 ", at: 8) {
            width = little(26, 2) & 0x3FFF
            height = little(28, 2) & 0x3FFF
        } else if has("ftyp", at: 4) {
            func end(ofBoxAt start: Int) -> Int {
                // A length of 1 says that a longer field follows, and 0 that the box runs to the
                // end.
                let length = big(start, 4) == 1 ? big(start + 10, 6) : big(start, 4)
                return length < 8 ? bytes.count : min(start + length, bytes.count)
            }
            var box = 0
            while box < bytes.count, !has("meta", at: box + 4) { box = end(ofBoxAt: box) }
            let meta = bytes[box..<end(ofBoxAt: box)]
            description = meta
            // Each tile and thumbnail has a size too, and the largest is the picture's.
            let sizes = meta.indices.filter { has("ispe", at: $0) }.map {
                (big($0 + 8, 4), big($0 + 12, 4))
            }
            width = sizes.map(\.0).max() ?? 0
            height = sizes.map(\.1).max() ?? 0
        } else {
            return nil
        }
        guard width > 0, height > 0 else { return nil }
    }
}
