import CarteFiles
import CarteSite

/// The files under `content/`.
/// Whatever is read is looked up in this list, so nothing outside can be reached.
package final class ContentFolder {
    package typealias File = FolderListing.File

    package let root: String
    private let diagnostics: Diagnostics
    private let files: [File]
    private var claimed: Set<String> = []
    private var sources: [String: Source?] = [:]

    package init(_ root: String, diagnostics: Diagnostics) {
        self.root = root.count > 1 && root.hasSuffix("/") ? String(root.dropLast()) : root
        self.diagnostics = diagnostics
        let listing = FolderListing(self.root)
        files = listing.files
        for (location, message) in listing.faults {
            diagnostics.error(message, at: diagnostics.add(location).start)
        }
    }

    /// A file at the top, whatever its letter case.
    package func file(named name: String) -> File? {
        let file = files.first { $0.path == name } ?? files.first { $0.path.lowercased() == name }
        if let file { claimed.insert(file.path) }
        return file
    }

    /// The files in a folder and below it, in order. With no endings given, all of them.
    package func files(in folder: String, endings: [String] = []) -> [File] {
        let found = files.filter { file in
            file.path.lowercased().utf8.starts(with: (folder + "/").utf8)
                && (endings.isEmpty || endings.contains(file.path.fileExtension))
        }
        claimed.formUnion(found.map(\.path))
        return found
    }

    /// Nil when the file can't be read, which has then been reported.
    package func source(of file: File) -> Source? {
        if let known = sources[file.path] { return known }
        let source = diagnostics.read(file.location)
        sources[file.path] = source
        return source
    }

    /// For a fault in a file as a whole.
    package func position(of file: File) -> Position { diagnostics.add(file.location).start }

    func warnOfUnreadFiles() {
        let tops = """
            site.json options.json offers.json theme.css welcome.md menu purchases pages translations images static
            """.words
        let takes = [
            "menu": ".md, .json, .csv and .tsv", "purchases": ".json", "pages": ".md",
            "translations": ".json",
        ]
        for file in files where !claimed.contains(file.path) {
            let top = file.path.pathComponents[0]
            let mend =
                takes[top].map { "\(top)/ takes \($0) files" }
                ?? top.nearest(in: tops).map { "Did you mean \($0.quoted)?" }
                ?? "To publish it as it is, move it to static/"
            diagnostics.warn("this file is not used. \(mend)", at: position(of: file))
        }
    }

}

extension Diagnostics {
    /// Reads and decodes a text file, and reports why if it can't.
    package func read(_ path: String) -> Source? {
        do {
            // A pipe has no size, and is judged once it is read.
            let size = FileSystem.status(path)?.size ?? 0
            let raw =
                size > Limits.textFileBytes
                ? [] : try FileSystem.read(path, limit: Limits.textFileBytes + 1)
            guard max(size, raw.count) <= Limits.textFileBytes else {
                throw Fault(
                    "this file is larger than the limit of \(Limits.textFileBytes >> 20) MB. Split it up"
                )
            }
            let decoded = try DecodedText(raw)
            let source = add(path, bytes: decoded.bytes)
            if let offset = decoded.legacyOffset {
                warn(
                    "this file is not UTF-8, and was read as Windows-1252. Check its accents, and save it as UTF-8",
                    at: source.start.advanced(by: offset))
            }
            return source
        } catch {
            let message =
                (error as? Fault)?.message
                ?? "can't be read: \((error as? SystemFault)?.reason ?? "")"
            self.error(message, at: add(path).start)
            return nil
        }
    }
}
