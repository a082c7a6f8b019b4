import CarteFiles
import CarteSupport

/// The files at a destination, and the few things that publishing does with them.
final class WebSpace {
    struct Listing {
        /// The size of each file, by its path.
        var files: [String: Int] = [:]
        var folders: Set<String> = []
    }

    private let rclone: Rclone
    private let destination: Destination
    private let localUpload: String
    /// Whether the server renames a file over another. This is assumed until it refuses.
    private var renamesOverFiles = true

    init(_ destination: Destination, scratch: String) throws {
        rclone = try Rclone(for: destination, scratch: scratch)
        self.destination = destination
        localUpload = scratch + "/upload"
    }

    /// What lies directly in the destination, or in one of its folders.
    func list(_ folder: String = "") throws -> Listing {
        try listing([Rclone.site + folder])
    }

    /// Lists everything in these top-level folders. Other folders are skipped, since they may be
    /// large or unreadable.
    func list(topFolders: [String]) throws -> Listing {
        let rules = topFolders.map { "+ /\(Self.literal($0))/**" } + ["+ /*", "- **"]
        return try listing([
            Rclone.site, "--recursive", "--filter-from", rclone.listFile(of: rules),
        ])
    }

    func read(_ path: String) throws -> [UInt8] { try rclone.run(["cat", Rclone.site + path]) }

    /// Sends files to the upload folder, where no visitor looks for them.
    func upload(_ files: [(path: String, bytes: () throws -> [UInt8])], fileDone: () -> Void = {})
        throws
    {
        try FileSystem.remove(localUpload)
        for (path, bytes) in files {
            try FileSystem.makeFolders((localUpload + "/" + path).parentFolder)
            try FileSystem.create(localUpload + "/" + path, bytes: bytes())
        }
        try rclone.run(
            ["copy", localUpload, Rclone.site + Rclone.uploadFolder, "--no-check-dest"],
            fileDone: fileDone)
    }

    /// Renames uploaded files into their places.
    func putInPlace(_ paths: [String]) throws {
        guard !paths.isEmpty else { return }
        var count = 0
        func move(_ options: [String]) throws {
            let arguments = ["move", Rclone.combinedUpload, Rclone.combinedSite] + options
            try rclone.run(arguments, only: paths) { count += 1 }
        }
        if renamesOverFiles {
            do {
                // If rclone looked at the old file, it would remove that first.
                // The header has a WebDAV server replace it.
                try move(["--no-check-dest", "--header=Overwrite: T"])
            } catch let failure as RcloneFailure where failure.mayBeRefusedRename {
                renamesOverFiles = false
            }
        }
        if !renamesOverFiles { try move(["--ignore-times"]) }
        guard count > 0 else {
            throw Refusal(
                "can't publish to \(destination.name): the server doesn't list a file that it was sent. "
                    + "An FTP server may hide names that start with a dot. For that, set "
                    + "RCLONE_FTP_FORCE_LIST_HIDDEN=true, and publish again")
        }
    }

    /// Removes files, and then those of the folders that are empty.
    func remove(_ paths: [String], folders: [String]) throws {
        if !paths.isEmpty { try rclone.run(["delete", Rclone.site], only: paths) }
        guard !folders.isEmpty else { return }
        let rules = folders.map { "+ /\(Self.literal($0))/**" } + ["- **"]
        // An empty folder that stays does no harm.
        _ = try? rclone.run([
            "rmdirs", Rclone.site, "--leave-root", "--filter-from", rclone.listFile(of: rules),
        ])
    }

    func removeUploadFolder() throws {
        try rclone.run(["purge", Rclone.site + Rclone.uploadFolder])
    }

    private func listing(_ arguments: [String]) throws -> Listing {
        var listing = Listing()
        let output: [UInt8]
        do {
            output = try rclone.run(["lsf", "--format=sp"] + arguments)
        } catch let failure as RcloneFailure where failure.isMissingFolder {
            return listing
        }
        for line in output.split(separator: UInt8(ascii: "\n")) {
            let fields = line.split(separator: UInt8(ascii: ";"), maxSplits: 1)
            guard let size = fields.first, let path = fields.last else { continue }
            if path.last == UInt8(ascii: "/") {
                listing.folders.insert(String(decoding: path.dropLast(), as: UTF8.self))
            } else {
                listing.files[String(decoding: path, as: UTF8.self)] =
                    Int(String(decoding: size, as: UTF8.self)) ?? -1
            }
        }
        return listing
    }

    /// A path as a pattern of rclone's that matches nothing else.
    private static func literal(_ path: String) -> String {
        path.replacing(#/[\\*?\[\]{}]/#.matchingSemantics(.unicodeScalar)) { "\\" + $0.0 }
    }
}
