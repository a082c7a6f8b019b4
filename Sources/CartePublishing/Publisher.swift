import CarteFiles
import CarteSupport

/// Brings a destination up to date with a site.
///
/// Files go to an upload folder first, and are renamed into place when they are whole. The record
/// claims each file before it is there, so that an interrupted run can simply be started again.
package final class Publisher {
    /// New photos go in batches of about this many bytes, so that an interruption loses only the
    /// last batch.
    private static let bytesPerBatch = 8 << 20

    package let plan: UploadPlan
    private let site: [SiteFile]
    private let destination: Destination
    private let space: WebSpace
    private let scratch: String
    private let lock: FolderLock
    private let top: WebSpace.Listing
    private var record = PublishRecord()
    /// Whether the last run was interrupted between removing the old record and moving the new one
    /// into place.
    private var isRecordInUploadFolder = false

    /// Renders the site and looks at the destination, changing nothing there.
    package init(_ files: [OutputFile], to destination: Destination) throws {
        self.destination = destination
        // Runs on this machine take turns for each destination.
        scratch = FileSystem.cacheFolder("publish") + "/" + SHA256(destination.name.utf8).shortName
        try FileSystem.makeFolders(scratch)
        lock = FolderLock(scratch)
        space = try WebSpace(destination, scratch: scratch)
        site = try files.mapOnAllCores { file in Result { try SiteFile(file) } }.map {
            try $0.get()
        }

        top = try space.list()
        let name = PublishRecord.fileName
        if top.files[name] != nil {
            guard let stored = PublishRecord(bytes: try space.read(name)) else {
                throw Refusal(
                    "\(name) in \(destination.name) is damaged, or comes from a newer carte. "
                        + "Remove that file, and publish with --force")
            }
            record = stored
        } else if top.folders.contains(Rclone.uploadFolder),
            try space.list(Rclone.uploadFolder).files[name] != nil,
            let waiting = PublishRecord(bytes: try space.read(Rclone.uploadFolder + "/" + name))
        {
            record = waiting
            isRecordInUploadFolder = true
        }

        let topNames = Set(site.compactMap { $0.path.pathComponents.first?.lowercased() })
        let folders = top.folders.filter { [record] name in
            topNames.contains(name.lowercased()) || record.hasTopFolder(name)
        }
        let listing = folders.isEmpty ? top : try space.list(topFolders: folders.sorted())
        plan = UploadPlan(site: site, listing: listing, record: record)
    }

    deinit {
        for name in (try? FileSystem.names(in: scratch)) ?? [] {
            try? FileSystem.remove(scratch + "/" + name)
        }
    }

    /// Whether the destination was empty, which may mean that the folder's name is mistyped.
    package var wasEmpty: Bool { top.files.isEmpty && top.folders.isEmpty }
    /// Other people's files that the site replaces.
    package var foreignFiles: [String] { plan.foreignFiles }

    /// A page of an earlier website that the server may show in place of the shop's first page.
    package var rivalFrontPage: String? {
        ["index.php", "index.htm", "default.html", "default.aspx"].first { top.files[$0] != nil }
    }

    /// - Parameter isForced: Whether other people's files may be replaced.
    package func refuseFilesInTheWay(isForced: Bool) throws(Refusal) {
        if let obstacle = plan.obstacles.first {
            throw Refusal(
                "\(obstacle) in \(destination.name) is in the way of the site, and carte didn't put it there. "
                    + "Move it away, or publish to another folder")
        }
        guard !isForced, !plan.foreignFiles.isEmpty else { return }
        let (count, shown) = (plan.foreignFiles.count, plan.foreignFiles.prefix(5))
        throw Refusal(
            "\(destination.name) has \(counted(count, "file")) that carte didn't put there, and that the site "
                + "would replace: \(shown.joined(separator: ", "))\(count > shown.count ? ", …" : ""). "
                + "Nothing was changed. Keep a copy of what you need, and then add --force")
    }

    /// - Parameter progress: Called with the number of files that have been sent, and the total.
    package func publish(progress: (Int, Int) -> Void) throws {
        if isRecordInUploadFolder { try space.putInPlace([PublishRecord.fileName]) }
        if top.folders.contains(Rclone.uploadFolder) { try space.removeUploadFolder() }
        let finished = PublishRecord(of: site)
        guard record != finished || !plan.sentPaths.isEmpty else { return }

        if !plan.blockingFiles.isEmpty {
            try space.remove(plan.blockingFiles, folders: plan.emptiedFolders)
        }
        let total = plan.sentPaths.count
        var sent = 0
        for batch in batches {
            // The record goes with each batch, and isn't counted.
            let limit = sent + batch.joined().count
            try send(batch) {
                guard sent < limit else { return }
                sent += 1
                progress(sent, total)
            }
        }
        try space.remove(plan.staleFiles, folders: plan.emptiedFolders)
        record = finished
        try send([])
        try space.removeUploadFolder()
    }

    /// Each batch is a list of stages. The last holds all that a visitor would notice.
    private var batches: [[[SiteFile]]] {
        var early: [[SiteFile]] = [[]]
        var size = 0
        for file in plan[.newAssets] {
            if size > Self.bytesPerBatch {
                early.append([])
                size = 0
            }
            early[early.count - 1].append(file)
            size += file.size
        }
        let last = [early.removeLast()] + UploadPlan.Stage.allCases.dropFirst().map { plan[$0] }
        return early.map { [$0] } + [last]
    }

    private func send(_ stages: [[SiteFile]], fileDone: () -> Void = {}) throws {
        let files = Array(stages.joined())
        // Someone else's file becomes Carte's only once it has been replaced.
        let foreign = Set(plan.foreignFiles)
        for file in files where !foreign.contains(file.path) {
            record.note(.sending, for: file.path)
        }
        do {
            let recordFile = (path: PublishRecord.fileName, bytes: { [record] in record.bytes })
            try space.upload(files.map { ($0.path, $0.bytes) } + [recordFile], fileDone: fileDone)
        } catch let failure as RcloneFailure where !failure.isLostConnection {
            // On a full disk, this gives back what the upload took.
            try? space.removeUploadFolder()
            throw failure
        }
        try Interruption.deferred {
            try space.putInPlace([PublishRecord.fileName])
            for stage in stages { try space.putInPlace(stage.map(\.path)) }
        }
        for file in files { record.note(file.entry, for: file.path) }
    }
}
