import CarteFiles
import Foundation

/// Runs `pdftohtml`, within limits on its time and its output.
enum Poppler {
    private static let seconds = 10
    private static let mostOutputBytes = 16 << 20

    /// Converts a PDF to XML. It reads one page past the limit, so that the caller can tell when
    /// there are too many.
    static func xml(of pdf: [UInt8]) throws -> [UInt8] {
        guard let program = FileSystem.program(named: "pdftohtml") else {
            throw Fault(
                "reading a PDF needs the program pdftohtml. Install poppler: "
                    + "'sudo apt-get install poppler-utils', or on a Mac 'brew install poppler'")
        }
        let folder = try FileSystem.makePrivateFolder()
        defer { try? FileSystem.remove(folder) }
        try FileSystem.create(folder + "/menu.pdf", bytes: pdf)
        for name in ["xml", "log"] { try FileSystem.create("\(folder)/\(name)", bytes: []) }

        let process = Process()
        process.executableURL = URL(filePath: program)
        // `-hidden` is needed because text from OCR lies hidden behind its scan.
        let options = "-xml -i -hidden -stdout -fontfullname -zoom 1 -enc UTF-8 -l".words
        process.arguments = options + [String(FormatLimits.documentPages + 1), "menu.pdf"]
        process.currentDirectoryURL = URL(filePath: folder)
        process.standardOutput = FileHandle(forWritingAtPath: folder + "/xml")
        process.standardError = FileHandle(forWritingAtPath: folder + "/log")
        try run(process, writingTo: folder)

        guard process.terminationStatus != 0 else { return try FileSystem.read(folder + "/xml") }
        let said = String(try FileSystem.read(folder + "/log", limit: 1 << 16)[...]).lowercased()
        guard said.contains("password") || said.contains("not allowed") else {
            throw PDFText.damaged
        }
        throw Fault(
            "this PDF is locked, by a password or against copying. Save it without that, and import the copy"
        )
    }

    private static func run(_ process: Process, writingTo folder: String) throws {
        let ended = try process.start()
        let deadline = DispatchTime.now() + .seconds(seconds)
        var fault: Fault?
        var hasEnded = false
        while !hasEnded {
            hasEnded = ended.wait(timeout: .now() + .milliseconds(20)) == .success
            let sizes = ["xml", "log"].map { FileSystem.status("\(folder)/\($0)")?.size ?? 0 }
            if sizes[0] > mostOutputBytes { fault = PDFText.tooMuchText }
            if sizes[1] > mostOutputBytes { fault = PDFText.damaged }
            if !hasEnded, DispatchTime.now() > deadline {
                fault = Fault(
                    "this PDF takes more than \(seconds) seconds to read. "
                        + "Print its menu to a new PDF, and import that")
            }
            if !hasEnded, fault != nil || Interruption.isRequested {
                kill(process.processIdentifier, SIGKILL)
            }
        }
        if let fault { throw fault }
    }
}
