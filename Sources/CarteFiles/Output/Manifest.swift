import CarteSupport

/// Which files in the output carte wrote, and so may replace or remove.
///
/// It holds digests rather than paths.
/// The file gets published with the site, and must not reveal unlisted receipts; and however it is
/// edited, it can't name anything outside the output.
struct Manifest: Equatable {
    static let fileName = ".carte-manifest"
    private static let header = "carte-manifest 1"

    private var digests: Set<UInt64> = []

    var isEmpty: Bool { digests.isEmpty }

    init(paths: [String]) { digests = Set(paths.mapOnAllCores(Self.digest)) }

    /// A folder with no manifest holds nothing of carte's.
    init(in folder: String) throws {
        let path = folder + "/" + Self.fileName
        guard FileSystem.status(path)?.kind == .file else { return }
        let lines = try FileSystem.read(path).split {
            $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r")
        }
        guard lines.first?.elementsEqual(Self.header.utf8) == true else {
            throw Refusal(
                "\(path) is damaged, or comes from a newer carte, so carte can't tell its own files from yours. "
                    + "Keep what you need from that folder, empty it, and run this again")
        }
        digests = Set(
            lines.dropFirst().compactMap { UInt64(String(decoding: $0, as: UTF8.self), radix: 16) })
    }

    func contains(_ path: String) -> Bool {
        path == Self.fileName || digests.contains(Self.digest(path))
    }

    func union(_ other: Manifest) -> Manifest {
        var union = self
        union.digests.formUnion(other.digests)
        return union
    }

    var bytes: [UInt8] {
        let lines = [Self.header] + digests.sorted().map { String($0, radix: 16) }
        return Array((lines.joined(separator: "\n") + "\n").utf8)
    }

    private static func digest(_ path: String) -> UInt64 { SHA256(path.utf8).prefix }
}
