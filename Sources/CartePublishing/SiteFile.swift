import CarteFiles
import CarteSupport

/// A file of the site, with what tells it from an earlier version.
struct SiteFile: Sendable {
    let output: OutputFile
    let size: Int
    private let digest: UInt64

    /// Measures and hashes the file without keeping its bytes. The few files that have changed are
    /// rendered again.
    init(_ output: OutputFile) throws {
        guard output.path == output.path.withoutControls else {
            throw Refusal("\(output.path.quoted) has a control character in its name. Rename it")
        }
        let bytes = try Self.bytes(of: output)
        self.output = output
        size = bytes.count
        digest = SHA256(bytes).prefix
    }

    var path: String { output.path }
    var isPage: Bool { path.fileExtension == "html" }
    var entry: PublishRecord.Entry { .file(digest: digest, size: size) }

    func bytes() throws -> [UInt8] { try Self.bytes(of: output) }

    private static func bytes(of file: OutputFile) throws -> [UInt8] {
        switch file.contents {
        case .rendered(let render): try render()
        case .copy(let source): try FileSystem.read(source)
        }
    }
}

extension String {
    /// The folders that this relative path lies in, the innermost first.
    var enclosingFolders: [String] {
        Array(sequence(first: parentFolder, next: \.parentFolder).prefix { $0 != "." && $0 != "/" })
    }
}
