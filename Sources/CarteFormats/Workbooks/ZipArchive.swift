import CMinizip
import Foundation

/// Reads files out of a zip with minizip, up to a limit on what they unpack to in all.
final class ZipArchive {
    static let damaged = Fault("this workbook is damaged or cut short. Save it again")

    private let zip: unzFile
    /// Where each file is and how large it unpacks, by its name in lower case.
    private var entries: [String: (place: unz64_file_pos, size: UInt64)] = [:]
    private var room = FormatLimits.unpackedBytes

    init(_ bytes: [UInt8]) throws(Fault) {
        // minizip reads from a stream, which it closes. The spare byte takes the stream's final
        // zero.
        guard let stream = fmemopen(nil, bytes.count + 1, "w+b") else { throw Self.damaged }
        fwrite(bytes, 1, bytes.count, stream)
        var functions = zlib_filefunc64_def()
        fill_fopen64_filefunc(&functions)
        functions.opaque = UnsafeMutableRawPointer(stream)
        functions.zopen64_file = { stream, _, _ in stream }
        guard let zip = unzOpen2_64("", &functions) else { throw Self.damaged }
        self.zip = zip

        var status = unzGoToFirstFile(zip)
        while status == UNZ_OK {
            var name = [CChar](repeating: 0, count: 1024)
            var info = unz_file_info64()
            var place = unz64_file_pos()
            unzGetCurrentFileInfo64(zip, &info, &name, UInt(name.count - 1), nil, 0, nil, 0)
            unzGetFilePos64(zip, &place)
            let path = String(
                decoding: name.prefix { $0 != 0 }.map(UInt8.init(truncatingIfNeeded:)),
                as: UTF8.self)
            entries[path.replacing("\\", with: "/").lowercased()] = (place, info.uncompressed_size)
            status = unzGoToNextFile(zip)
        }
        guard status == UNZ_END_OF_LIST_OF_FILE else { throw Self.damaged }
    }

    deinit { unzClose(zip) }

    func has(_ name: String) -> Bool { entries[name.lowercased()] != nil }

    /// Unpacks a file, or returns nil if the archive has none with this name.
    func contents(of name: String) throws(Fault) -> [UInt8]? {
        guard var entry = entries[name.lowercased()] else { return nil }
        guard entry.size <= room else {
            throw Fault(
                "this workbook unpacks to more than the limit of "
                    + "\(FormatLimits.unpackedBytes >> 20) MB. Split it up")
        }
        var contents = [UInt8](repeating: 0, count: Int(entry.size))
        room -= contents.count
        // Closing the file checks its checksum.
        guard unzGoToFilePos64(zip, &entry.place) == UNZ_OK, unzOpenCurrentFile(zip) == UNZ_OK,
            unzReadCurrentFile(zip, &contents, UInt32(entry.size)) == entry.size,
            unzCloseCurrentFile(zip) == UNZ_OK
        else { throw Self.damaged }
        return contents
    }
}
