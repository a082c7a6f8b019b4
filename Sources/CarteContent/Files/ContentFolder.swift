import CarteSite

/// The files under `content/`. Whatever is read is looked up in this list, so nothing outside can be reached.
final class ContentFolder {
    struct File {
        /// From the top of the content, such as `menu/drinks.md`.
        let path: String
        /// As the user would type it.
        let location: String
    }

    let root: String
    private let diagnostics: Diagnostics
    private var files: [File] = []
    private var claimed: Set<String> = []
    private var sources: [String: Source?] = [:]

    init(_ root: String, diagnostics: Diagnostics) {
        self.root = root.count > 1 && root.hasSuffix("/") ? String(root.dropLast()) : root
        self.diagnostics = diagnostics
        if let real = FileSystem.realPath(root) { list(self.root, as: "", within: real) }
        files.sort { $0.path.precedesNaturally($1.path) }
    }

    /// A file at the top, whatever its letter case.
    func file(named name: String) -> File? {
        let file = files.first { $0.path == name } ?? files.first { $0.path.lowercased() == name }
        if let file { claimed.insert(file.path) }
        return file
    }

    /// The files in a folder and below it, in order. With no endings given, all of them.
    func files(in folder: String, endings: [String] = []) -> [File] {
        let found = files.filter { file in
            file.path.lowercased().utf8.starts(with: (folder + "/").utf8)
                && (endings.isEmpty || endings.contains(file.path.fileExtension))
        }
        claimed.formUnion(found.map(\.path))
        return found
    }

    /// Nil when the file can't be read, which has then been reported.
    func source(of file: File) -> Source? {
        if let known = sources[file.path] { return known }
        let source = diagnostics.read(file.location)
        sources[file.path] = source
        return source
    }

    /// For a fault in a file as a whole.
    func position(of file: File) -> Position { diagnostics.add(file.location).start }

    func warnOfUnreadFiles() {
        let tops = """
            site.json options.json theme.css welcome.md menu purchases pages translations images static
            """.words
        let takes = [
            "menu": ".md, .json, .csv and .tsv", "purchases": ".json", "pages": ".md", "translations": ".json",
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

    private func list(_ folder: String, as prefix: String, within realRoot: String) {
        func refuse(_ message: String, _ location: String) {
            diagnostics.error(message, at: diagnostics.add(location).start)
        }
        let names: [String]
        do { names = try FileSystem.names(in: folder) } catch {
            return refuse("can't be read: \(error.reason)", folder)
        }
        var seen: Set<String> = []
        for name in names.sorted() where !Self.isLitter(name, isStatic: prefix.lowercased().hasPrefix("static/")) {
            let location = folder + "/" + name
            guard FileSystem.status(location) != nil else {
                refuse("this file's name is not in UTF-8. Rename it", location)
                continue
            }
            guard seen.insert(name).inserted else {
                refuse("two files here have this name, with its accents encoded in two ways. Keep one", location)
                continue
            }
            guard let real = FileSystem.realPath(location), real.isWithin(realRoot) else {
                refuse("this link leads to nothing inside the content folder. Put the file itself here", location)
                continue
            }
            switch FileSystem.status(real)?.kind {
            case .file:
                files.append(File(path: prefix + name.composed, location: location))
            // Only top folders may be links: deeper ones can multiply a listing without end.
            case .folder where FileSystem.status(location)?.kind == .folder || (prefix.isEmpty && real != realRoot):
                list(location, as: prefix + name.composed + "/", within: realRoot)
            case .folder:
                refuse("this link to a folder could lead in circles. Put the folder itself here", location)
            default:
                refuse("this is not an ordinary file. Remove it", location)
            }
        }
    }

    /// What editors and systems leave behind. In `static/`, other dot files such as `.htaccess` are meant.
    static func isLitter(_ name: String, isStatic: Bool = false) -> Bool {
        let lowered = name.lowercased()
        return [".ds_store", "thumbs.db", "desktop.ini", "__macosx", ".git", ".gitkeep", "icon\r"].contains(lowered)
            || ["._", "~$", ".~lock.", ".#"].contains(where: name.hasPrefix)
            || ["~", ".swp", ".swo", ".swx"].contains(where: name.hasSuffix)
            || (name.hasPrefix("#") && name.hasSuffix("#")) || (name.hasPrefix(".") && !isStatic)
    }
}

extension FileSystem {
    /// Whether a folder holds nothing that would be read, as after an `init` that was killed.
    package static func holdsOnlyLitter(_ folder: String) -> Bool {
        guard let names = try? names(in: folder) else { return false }
        return names.allSatisfy { ContentFolder.isLitter($0) || holdsOnlyLitter(folder + "/" + $0) }
    }
}

extension Diagnostics {
    /// Reads and decodes a text file, and reports why if it can't.
    func read(_ path: String) -> Source? {
        do {
            // A pipe has no size, and is judged once it is read.
            let size = FileSystem.status(path)?.size ?? 0
            let raw = size > Limits.textFileBytes ? [] : try FileSystem.read(path, limit: Limits.textFileBytes + 1)
            guard max(size, raw.count) <= Limits.textFileBytes else {
                throw Fault("this file is larger than the limit of \(Limits.textFileBytes >> 20) MB. Split it up")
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
            let message = (error as? Fault)?.message ?? "can't be read: \((error as? SystemFault)?.reason ?? "")"
            self.error(message, at: add(path).start)
            return nil
        }
    }
}
