/// A kind of file that Carte can't read, known by its first bytes.
struct BinaryFormat {
    private let name: String
    private let fix: String

    var fault: Fault {
        Fault(
            "this is \(name), which Carte can't read\(fix == Self.importIt ? " here" : ""). \(fix)")
    }

    private static let export = "Save it as .xlsx or as CSV"
    private static let copy = "Copy its text into a text file or a spreadsheet"
    private static let importIt = "If it is a menu, convert it with 'carte import menu'"
    private static let unpack = "Unpack it, and name the file that is in it"
    private static let retype = "Type the menu into a spreadsheet"

    /// Recognises a file by its first bytes. Fails for text, for a workbook, and for unknown
    /// formats.
    init?(_ bytes: [UInt8]) {
        func starts(_ signature: UInt8...) -> Bool { bytes.starts(with: signature) }
        func starts(_ text: String) -> Bool { bytes.starts(with: text.utf8) }

        if starts(0xD0, 0xCF, 0x11, 0xE0) {
            name = "an old Office file (.xls or .doc), or one with a password"
            fix = Self.export + ", with no password"
        } else if starts("%PDF-") {
            (name, fix) = ("a PDF", Self.importIt)
        } else if starts("{\\rtf") {
            (name, fix) = ("a Rich Text document", Self.copy)
        } else if starts(0xFF, 0xD8, 0xFF) || starts(0x89, 0x50, 0x4E, 0x47) || starts("GIF89a") {
            (name, fix) = ("a picture", Self.retype)
        } else if starts("SQLite format 3") {
            (name, fix) = ("an SQLite database", "Export its table as CSV")
        } else if starts(0x1F, 0x8B) {
            (name, fix) = ("a gzip archive", Self.unpack)
        } else if starts("PK\u{3}\u{4}"), let archive = try? ZipArchive(bytes),
            !archive.has("xl/workbook.xml")
        {
            (name, fix) = Self.kind(of: archive, bytes: bytes)
        } else {
            return nil
        }
    }

    private static func kind(of archive: ZipArchive, bytes: [UInt8]) -> (String, String) {
        if archive.has("xl/workbook.bin") { return ("a binary workbook (.xlsb)", export) }
        if archive.has("word/document.xml") { return ("a Word document", importIt) }
        if archive.has("Index/Document.iwa") { return ("a Numbers or Pages document", export) }
        guard archive.has("content.xml") else { return ("a zip archive", unpack) }
        return bytes.prefix(200).contains("spreadsheet".utf8)
            ? ("an OpenDocument spreadsheet (.ods)", export) : ("an OpenDocument text", copy)
    }
}
