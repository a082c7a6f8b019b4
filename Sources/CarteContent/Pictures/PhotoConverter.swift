import CarteFiles
import CarteSite
import Foundation
import Synchronization

/// Makes upright WebP copies of photos with `vipsthumbnail`.
struct PhotoConverter: Sendable {
    static let widths = [400, 800, 1600]
    private static let longestSide = 2400
    private static let format = "[Q=75,effort=2,strip]"
    /// Starting the tool takes about as long as converting a photo, so each run converts several.
    private static let mostInABatch = 8

    private struct Job: Sendable {
        let file: String
        let digest: String
        let hasColourProfile: Bool
        let isHEIF: Bool
    }

    let cache: PhotoCache
    let progress: @Sendable (Int, Int) -> Void

    /// Gives, for each file, the digest under which its copies are cached, or what is wrong with
    /// it.
    func convert(_ files: [String]) -> [String: Result<String, Fault>] {
        let results = Mutex<[String: Result<String, Fault>]>([:])
        let waiting = Mutex<[Job]>([])
        try? files.forEachOnAllCores { file in
            let job = Result { () throws(Fault) in try inspect(file) }
            results.withLock { $0[file] = job.map(\.digest) }
            if case .success(let job) = job, cache.copies(of: job.digest) == nil {
                waiting.withLock { $0.append(job) }
            }
        }

        let jobs = waiting.withLock { $0 }.sorted { $0.file < $1.file }
        let cores = ProcessInfo.processInfo.activeProcessorCount
        let size = max(1, min(Self.mostInABatch, (jobs.count + cores - 1) / cores))
        let batches = [jobs.filter(\.hasColourProfile), jobs.filter { !$0.hasColourProfile }]
            .flatMap { $0.batches(of: size) }
        let done = Mutex(0)
        if !jobs.isEmpty { progress(0, jobs.count) }
        cache.working {
            try? batches.forEachOnAllCores { batch in
                let faults = faults(converting: batch)
                results.withLock { for (file, fault) in faults { $0[file] = .failure(fault) } }
                done.withLock {
                    $0 += batch.count
                    progress($0, jobs.count)
                }
            }
        }
        return results.withLock { $0 }
    }

    /// Converts a batch, and returns the faults by file. The tool doesn't say which photo failed,
    /// so a batch that fails is converted again one photo at a time.
    private func faults(converting batch: [Job]) -> [String: Fault] {
        guard (try? run(batch)) == nil else { return [:] }
        var faults: [String: Fault] = [:]
        for job in batch {
            do {
                try run([job])
            } catch let fault as Fault {
                faults[job.file] = job.isHEIF && fault == Vips.damaged ? Self.unreadableHEIF : fault
            } catch {
                faults[job.file] = Fault("can't be converted: \(error)")
            }
        }
        return faults
    }

    private func inspect(_ file: String) throws(Fault) -> Job {
        let note = cache.note(for: file)
        guard let bytes = try? FileSystem.read(file, limit: Limits.photoBytes + 1) else {
            throw Fault("can't be read. Check its permissions")
        }
        guard let header = PhotoHeader(bytes) else { throw Vips.damaged }
        guard bytes.count <= Limits.photoBytes, header.width <= Limits.photoPixels / header.height
        else {
            throw Fault(
                "is too large. The limits are \(Limits.photoPixels / 1_000_000) megapixels and "
                    + "\(Limits.photoBytes >> 20) MB. Make it smaller"
            )
        }
        let digest = SHA256(bytes).shortName
        cache.remember(digest, in: note)
        let start = Data(header.description ?? bytes.prefix(1 << 18))
        let hasProfile = ["ICC_PROFILE", "iCCP", "ICCP", "colrprof"].contains {
            start.range(of: Data($0.utf8)) != nil
        }
        return Job(
            file: file, digest: digest, hasColourProfile: hasProfile,
            isHEIF: header.description != nil)
    }

    private func run(_ batch: [Job]) throws {
        let names = batch.indices.map { "\($0).photo" }
        try cache.inWorkFolder(linking: batch.map(\.file), as: names) {
            try convert(batch, named: names, in: $0)
        }
    }

    /// Decodes each photo once, into an uncompressed copy of the largest width, and makes all
    /// widths from that.
    private func convert(_ batch: [Job], named names: [String], in work: String) throws {
        func size(_ width: Int) -> [String] { ["--size", "\(width)x\(Self.longestSide)>"] }
        let colours = batch[0].hasColourProfile ? ["--export-profile", "srgb"] : []
        try Vips.thumbnail(
            names + size(Self.widths.max() ?? 0) + colours + ["-o", "%s.v"], in: work)
        for width in Self.widths {
            let output = ["--no-rotate", "-o", "%s.\(width).webp" + Self.format]
            try Vips.thumbnail(batch.indices.map { "\($0).v" } + size(width) + output, in: work)
        }
        for (index, job) in batch.enumerated() {
            for width in Self.widths {
                let made = WebP.withoutMetadata(
                    try FileSystem.read("\(work)/\(index).\(width).webp"))
                try FileSystem.replace("\(work)/clean", bytes: made)
                guard rename("\(work)/clean", cache.path(of: job.digest, width: width)) == 0 else {
                    throw SystemFault("write", cache.folder)
                }
            }
        }
    }

    private static let unreadableHEIF = Fault(
        "can't be decoded by this machine's libheif. Many photos from iOS 18 and later need libheif 1.18 or newer. "
            + "Upgrade that, or export the photo as JPEG")
}
