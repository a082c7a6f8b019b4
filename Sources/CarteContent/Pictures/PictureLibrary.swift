import CarteFiles
import CarteSite
import Foundation

/// The pictures and static files of a site. A picture is published only when the content names it.
final class PictureLibrary {
    let photos = PhotoLibrary()
    /// Whether the shop has hosted tables, so that `carte pull` runs before each build.
    var areLinksPulled = false
    /// The reason why the running pull could not fetch a photo, by the photo's link.
    var linkFailures: [String: String] = [:]
    private let diagnostics: Diagnostics
    private let folder: ContentFolder
    private let images: [String: ContentFolder.File]
    /// The files of `static/`, by the path at which they are published.
    private let staticFiles: [String: ContentFolder.File]
    private var pictures: [String: Picture] = [:]
    /// The pictures that lie in a workbook's cells, by the names that `add` gave them.
    private(set) var embedded: [String: [UInt8]] = [:]
    /// Each link to a photo that the content has, with where it first stands.
    private(set) var links: [String: Position] = [:]
    private var publishedPaths: Set<String> = []
    private(set) var published: [(output: OutputFile, source: ContentFolder.File)] = []

    init(folder: ContentFolder, diagnostics: Diagnostics) {
        func byPath(in top: String, under prefix: String) -> [String: ContentFolder.File] {
            let paths = folder.files(in: top).map {
                (prefix + $0.path.dropFirst(top.count + 1), $0)
            }
            return Dictionary(paths, uniquingKeysWith: { first, _ in first })
        }
        self.diagnostics = diagnostics
        self.folder = folder
        images = byPath(in: "images", under: "images/")
        staticFiles = byPath(in: "static", under: "")
        published = staticFiles.sorted { $0.key < $1.key }.map {
            (OutputFile($0, copying: $1.location), $1)
        }
        publishedPaths = Set(staticFiles.keys)
    }

    /// What to publish, with the file that each comes from.
    var files: [(output: OutputFile, position: Position)] {
        published.map { ($0, folder.position(of: $1)) }
    }

    func publish(_ output: OutputFile, madeFrom source: ContentFolder.File) {
        if publishedPaths.insert(output.path).inserted { published.append((output, source)) }
    }

    func staticFile(named path: String) -> Address? {
        [path, path + "/index.html", String(path.trimmingPrefix("static/"))].first {
            staticFiles[$0] != nil
        }
        .map { Address(file: $0) }
    }

    func picture(_ value: Value?, reader: Reader) -> Picture? {
        guard let value, let name = reader.text(value) else { return nil }
        return picture(named: name, at: value.position)
    }

    /// - Returns: A name by which the content can refer to the picture.
    func add(embedded bytes: [UInt8]) -> String {
        let name = "picture-in-cell:" + SHA256(bytes).shortName
        embedded[name] = bytes
        return name
    }

    private func picture(linkedAs link: String, at position: Position) -> Picture? {
        links[link] = links[link] ?? position
        let path = LinkedPhoto.path(for: link)
        guard images[path] == nil else { return picture(at: path, namedAt: position) }
        if let reason = linkFailures[link] {
            diagnostics.caution("this photo is left out, since \(reason)", at: position)
            return nil
        }
        let message =
            "a picture on another site is left out, so that visitors load nothing from elsewhere. "
            + "Run 'carte pull' to fetch it, or save it in images/"
        // In a hosted table, a link that can't be fetched must not hold up the prices.
        if areLinksPulled {
            diagnostics.caution(message, at: position)
        } else {
            diagnostics.warn(message, at: position)
        }
        return nil
    }

    func picture(named name: String, at position: Position) -> Picture? {
        guard WebLink(name) == nil, !name.hasPrefix("//") else {
            return picture(linkedAs: name, at: position)
        }
        guard embedded[name] == nil else {
            // An earlier release ignored the pictures of a workbook in `menu/`.
            return diagnostics.leniently { picture(at: name, namedAt: position) }
        }
        let spellings = [name, name.removingPercentEncoding ?? name].map { spelling in
            spelling.composed.replacing("\\", with: "/").pathComponents.drop {
                $0 == "." || $0 == ".."
            }.joined(
                separator: "/")
        }
        // A cell may hold just the name of a file in `images/`.
        let inImages = diagnostics.isInTable(position) ? spellings.map { "images/" + $0 } : []
        let isStatic = spellings.contains { staticFile(named: $0) != nil }
        if let path = (spellings + (isStatic ? [] : inImages)).first(where: { images[$0] != nil }) {
            return picture(at: path, namedAt: position)
        }
        if let address = spellings.lazy.compactMap(staticFile).first {
            return Picture(address: address, size: nil)
        }
        diagnostics.error(
            "there is no picture \(name.quoted). \(fix(for: spellings[1]))", at: position)
        return nil
    }

    private func picture(at path: String, namedAt position: Position) -> Picture? {
        if let known = pictures[path] { return known }
        do throws(Fault) {
            guard let file = try original(at: path),
                let (picture, outputs) = try prepared(
                    file, at: embedded[path] == nil ? path : file.path)
            else { return nil }
            for output in outputs { publish(output, madeFrom: file) }
            pictures[path] = picture
            return picture
        } catch {
            let subject = embedded[path] == nil ? path.quoted : "the picture in this row"
            diagnostics.error("\(subject) \(error.message)", at: position)
            return nil
        }
    }

    /// The file that holds a picture's original. The converter reads files, so a photo that is only
    /// in memory is first put into the cache. It gets a photo's ending whatever it holds, so it is
    /// never published without being encoded again.
    private func original(at path: String) throws(Fault) -> ContentFolder.File? {
        guard let bytes = embedded[path] ?? images[path].flatMap(folder.draft) else {
            return images[path]
        }
        return ContentFolder.File(
            path: images[path]?.path ?? "images/photo.jpg",
            location: try photos.cache.keep(original: bytes))
    }

    private func prepared(_ file: ContentFolder.File, at path: String) throws(Fault) -> (
        picture: Picture, files: [OutputFile]
    )? {
        if PhotoLibrary.endings.contains(path.fileExtension) { return try photos.picture(of: file) }
        guard path.fileExtension == "svg" else {
            throw Fault("is not a picture that Carte can show. Save it as JPEG, PNG or SVG")
        }
        let size = (try? FileSystem.read(file.location, limit: 4096)).flatMap(SVG.size)
        return (
            Picture(address: Address(file: path), size: size),
            [OutputFile(path, copying: file.location)]
        )
    }

    private func fix(for path: String) -> String {
        let paths = images.keys.sorted()
        if let real = paths.first(where: { $0.lowercased() == path.lowercased() }) {
            return
                "The file is \(real.quoted), and capital and small letters matter on the web. "
                + "Write it that way"
        }
        let meant =
            paths.first { $0.fileStem.lowercased() == path.fileStem.lowercased() }
            ?? path.nearest(in: paths)
        return meant.map { "Did you mean \($0.quoted)?" }
            ?? "Put it in images/, and name it like images/tea.jpg"
    }
}
