import CarteFiles
import CarteSite

/// The files under `content/`.
/// Whatever is read is looked up in this list, so nothing outside can be reached.
package final class ContentFolder {
    package typealias File = FolderListing.File

    package let root: String
    /// A folder that branches share. Its files are used where this folder has no file of the same
    /// name.
    package let base: String?
    /// The shared folder's files that a branch's file of the same name replaces.
    private var replaced: [File] = []
    private let sharedLocations: Set<String>
    private let diagnostics: Diagnostics
    private let files: [File]
    private var claimed: Set<String> = []
    private var sources: [String: Source?] = [:]

    private var workbooks: [String: Result<Workbook, Fault>] = [:]
    private var sheetsByPath: [String: [Sheet]?] = [:]
    private var reasonsToPassOver: [String: String?] = [:]
    private var reasonsUnread: [String: String] = [:]
    private let drafts: [String: [UInt8]]

    /// - Parameter drafts: Files to read as if they were in the folder, by their paths in it.
    package init(
        _ root: String, base: String? = nil, diagnostics: Diagnostics,
        drafts: [String: [UInt8]] = [:]
    ) {
        func trimmed(_ path: String) -> String {
            path.count > 1 && path.hasSuffix("/") ? String(path.dropLast()) : path
        }
        self.root = trimmed(root)
        self.base = base.map(trimmed)
        self.diagnostics = diagnostics
        self.drafts = drafts
        let listing = FolderListing(self.root, without: base)
        let shared = self.base.map { FolderListing($0, without: root) }
        var files = listing.files(adding: Array(drafts.keys), under: self.root)
        if let shared {
            let names = Set(files.map { $0.path.lowercased() })
            replaced = shared.files.filter { names.contains($0.path.lowercased()) }
            files += shared.files.filter { !names.contains($0.path.lowercased()) }
            files.sort { $0.path.precedesNaturally($1.path) }
        }
        self.files = files
        sharedLocations = Set(shared?.files.map(\.location) ?? [])
        for (location, message) in listing.faults + (shared?.faults ?? []) {
            diagnostics.error(message, at: diagnostics.add(location).start)
        }
    }

    var paths: [String] { files.map(\.path) }

    /// The path of the branch's folder or of its base, if one of the two doesn't exist.
    var missingLayer: String? {
        base.flatMap { base in
            [base, root].first {
                FileSystem.realPath($0).flatMap(FileSystem.status)?.kind != .folder
            }
        }
    }

    /// The shared file of this name, if the branch replaces it with a file of its own.
    func replacedFile(named name: String) -> File? {
        replaced.first { $0.path.lowercased() == name.lowercased() }
    }

    /// Whether the file is in the shared folder, which a branch's commands never change.
    package func isShared(_ file: File) -> Bool { sharedLocations.contains(file.location) }

    /// Finds a file at the top of the folder in any letter case, and marks it as used.
    package func file(named name: String) -> File? {
        let file = files.first { $0.path == name } ?? files.first { $0.path.lowercased() == name }
        if let file { claimed.insert(file.path) }
        return file
    }

    /// Lists the files in a folder and below it, in order, and marks them as used. An empty
    /// `endings` matches every file.
    package func files(in folder: String, endings: [String] = []) -> [File] {
        let found = files.filter { file in
            file.path.lowercased().utf8.starts(with: (folder + "/").utf8)
                && (endings.isEmpty || endings.contains(file.path.fileExtension))
        }
        claimed.formUnion(found.map(\.path))
        return found
    }

    /// The file's text. Returns nil, after reporting why, when the file can't be read.
    package func source(of file: File) -> Source? {
        if let known = sources[file.location] { return known }
        let source = bytes(of: file).flatMap { diagnostics.decode($0, path: file.location) }
        sources[file.location] = source
        return source
    }

    func sheets(of file: File) -> [Sheet]? {
        if let known = sheetsByPath[file.path] { return known }
        let sheets = bytes(of: file).flatMap { bytes in
            let workbook = workbooks.removeValue(forKey: file.path) ?? Workbook.open(bytes)
            return diagnostics.sheets(in: workbook, path: file.location)
        }
        sheetsByPath[file.path] = sheets
        return sheets
    }

    /// The reason why a workbook in `menu/` is not part of the menu, since owners keep other
    /// workbooks there too. Returns nil for a workbook that should be read. That includes a damaged
    /// one, so that reading it reports the damage.
    func reasonToPassOver(_ workbook: File, beside texts: [File]) -> String? {
        if let known = reasonsToPassOver[workbook.path] { return known }
        let contents = diagnostics.quietly { ([workbook] + texts).map { bytes(of: $0) ?? [] } }
            .result
        let stem = workbook.path.dropLast("xlsx".count)
        let hasNamesake = texts.contains { $0.path == stem + $0.path.fileExtension }
        var reason: String? = "the menu has another file of its name. Remove one of the two"
        if !hasNamesake {
            let opened = Workbook.open(contents[0])
            workbooks[workbook.path] = opened
            reason = StrayWorkbook.reason(
                contents[0], read: opened, beside: Array(contents.dropFirst()))
        }
        reasonsToPassOver[workbook.path] = .some(reason)
        return reason
    }

    func bytes(of file: File) -> [UInt8]? {
        draft(of: file) ?? diagnostics.bytes(of: file.location)
    }

    /// The contents of a file that is only a draft in memory. Nil for a file on disk.
    func draft(of file: File) -> [UInt8]? { isShared(file) ? nil : drafts[file.path] }

    func leaveUnread(_ file: File, since reason: String) { reasonsUnread[file.path] = reason }

    /// The position at which to report a fault in the file as a whole.
    package func position(of file: File) -> Position { diagnostics.add(file.location).start }

    /// Where an import lists the prices that it did not take. Only the owner reads those lists.
    package static let importNotes = "imports"

    func warnOfUnreadFiles() {
        let tops = """
            site.json shop.xlsx options.json offers.json overrides.json theme.css home.md welcome.md
            menu purchases pages translations images static
            """.words
        let takes = [
            "menu": ".md, .json, .csv, .tsv and .xlsx", "purchases": ".json", "pages": ".md",
            "translations": ".json",
        ]
        for file in files {
            if let reason = reasonsUnread[file.path] {
                diagnostics.warn("this file is not used, since \(reason)", at: position(of: file))
            }
            guard !claimed.contains(file.path), !file.path.hasPrefix(Self.importNotes + "/") else {
                continue
            }
            let top = file.path.pathComponents[0]
            let fix =
                takes[top].map { "\(top)/ takes \($0) files" }
                ?? top.nearest(in: tops).map { "Did you mean \($0.quoted)?" }
                ?? "To publish it as it is, move it to static/"
            diagnostics.warn("this file is not used. \(fix)", at: position(of: file))
        }
    }
}

extension ContentFolder.File {
    package var isWorkbook: Bool { path.fileExtension == "xlsx" }
}
