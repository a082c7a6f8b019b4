import CarteContent
import CarteFiles
import CarteSite

/// Fetches the photos that the content names by links, where they are new or have changed.
/// A link that fails holds up nothing: its dish keeps the photo that it had, or has none.
struct PhotoPull {
    /// The file that stores each photo's `Curl.Version`, so that its server can answer "not
    /// changed".
    private static let versionsPath = LinkedPhoto.folder + "/versions.json"
    private static let format = 1

    let content: ContentReader
    let curl: Curl
    let sources: [HostedFile]

    /// The files to write, by their paths in the content.
    private(set) var drafts: [String: [UInt8]] = [:]
    /// The reason for each link that gave no photo.
    private(set) var failures: [String: String] = [:]
    /// The paths of earlier photos whose links are gone.
    private(set) var unused: [String] = []
    private(set) var summary: [String] = []
    /// The version of each photo, by its file name.
    private var versions: [String: Curl.Version] = [:]
    private var timedOutOrigins: Set<String> = []

    init(content: ContentReader, curl: Curl, sources: [HostedFile]) {
        self.content = content
        self.curl = curl
        self.sources = sources
    }

    mutating func run() {
        let known = storedVersions()
        let links = content.photoLinks
        var fetched: [(link: String, reply: Curl.Reply)] = []
        for (link, _) in links {
            let path = LinkedPhoto.path(for: link)
            let earlier = stored(path)
            versions[path.lastComponent] =
                earlier == nil ? nil : known[path.lastComponent] ?? Curl.Version()
            do {
                guard let reply = try fetch(link, version: versions[path.lastComponent]) else {
                    continue
                }
                if reply.body == earlier {
                    versions[path.lastComponent] = reply.version
                } else {
                    fetched.append((link, reply))
                }
            } catch {
                failures[link] = error.message
            }
        }
        for ((link, reply), fault) in zip(
            fetched, content.faults(inPhotos: fetched.map(\.reply.body)))
        {
            failures[link] = fault.map { "it " + $0.message }
            guard fault == nil else { continue }
            let path = LinkedPhoto.path(for: link)
            drafts[path] = reply.body
            versions[path.lastComponent] = reply.version
        }
        for (link, position) in links
        where versions[LinkedPhoto.path(for: link).lastComponent] != nil {
            guard let reason = failures[link] else { continue }
            content.diagnostics.caution(
                "the last copy of this photo is kept, since \(reason)", at: position)
        }
        if !drafts.isEmpty { summary = ["Fetched \(counted(drafts.count, "photo"))"] }
        unused = known.keys.filter { versions[$0] == nil }.map { LinkedPhoto.folder + "/" + $0 }
        if versions != known { drafts[Self.versionsPath] = Array(versionsText.utf8) }
    }

    /// Fetches one photo. Nil where the server says that the photo hasn't changed.
    private mutating func fetch(_ written: String, version: Curl.Version?) throws(Fault) -> Curl
        .Reply?
    {
        // Whoever can edit a hosted sheet must not be able to send requests to this machine.
        let allowsLoopback = sources.allSatisfy { WebLink($0.address)?.isLoopback == true }
        guard let link = WebLink(written), link.isLoopback ? allowsLoopback : link.isSecure else {
            throw Fault("its link is not a public one that starts with https://")
        }
        guard !timedOutOrigins.contains(link.origin) else {
            throw Fault("its server doesn't answer")
        }
        let reply: Curl.Reply
        do {
            reply = try curl.following(GoogleSheet.photoAddress(for: written), unless: version)
        } catch {
            if error == curl.timedOut { timedOutOrigins.insert(link.origin) }
            throw error
        }
        if reply.status == 304, version != nil { return nil }
        guard reply.status == 200 else {
            throw Fault("its server answered \(reply.status). Check the link")
        }
        guard !reply.isPage, !reply.body.starts(with: "<svg".utf8) else {
            throw Fault(
                "its link leads to a page or a drawing. Link to the JPEG or PNG itself, and share it with everyone"
            )
        }
        return reply
    }

    private func stored(_ path: String) -> [UInt8]? {
        try? FileSystem.read(content.folder.root + "/" + path)
    }

    private func storedVersions() -> [String: Curl.Version] {
        let diagnostics = Diagnostics()
        let file = stored(Self.versionsPath).flatMap {
            diagnostics.json(diagnostics.add("", bytes: $0))
        }
        // These names are later removed, so they must be those of photos that a pull wrote.
        let entries = (file?["photos"]?.members ?? []).filter {
            $0.key.wholeMatch(of: #/[0-9a-f]{12}\.jpg/#) != nil
        }
        return Dictionary(
            entries.map {
                (
                    $0.key,
                    Curl.Version(tag: $0.value["etag"]?.scalar, time: $0.value["modified"]?.scalar)
                )
            }
        ) { first, _ in first }
    }

    private var versionsText: String {
        let photos = versions.sorted { $0.key < $1.key }.map { name, version -> (String, JSON?) in
            (name, ["etag": version.tag.map(JSON.text), "modified": version.time.map(JSON.text)])
        }
        let file: JSON = ["format": .integer(Self.format), "photos": .object(photos)]
        return file.readable
    }
}
