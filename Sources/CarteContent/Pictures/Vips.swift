import CarteFiles
import Foundation

/// Runs `vipsthumbnail`, and tells a damaged photo from a failure of the tool or the machine.
enum Vips {
    static let damaged = Fault("is damaged, or is no photo. Export it again as JPEG")

    /// Messages that mean a damaged photo. For a truncated file the tool only warns with one of
    /// these, and fills the rest of the picture with grey.
    private static let signsOfDamage = [
        "premature end", "error in tile", "not enough data", "read error",
    ]
    /// Messages that mean a problem with the machine, not with the photo.
    private static let signsOfTrouble = [
        "out of memory", "shared libraries", "permission denied", "too many open",
    ]

    static func thumbnail(_ arguments: [String], in folder: String) throws {
        let log = folder + "/log"
        try FileSystem.replace(log, bytes: [])
        let process = Process()
        process.executableURL = URL(filePath: try program())
        process.arguments = arguments
        process.currentDirectoryURL = URL(filePath: folder)
        process.environment = ProcessInfo.processInfo.environment.merging([
            "VIPS_CONCURRENCY": "1", "LC_ALL": "C",
        ]) {
            $1
        }
        let output = FileHandle(forWritingAtPath: log)
        process.standardOutput = output
        process.standardError = output
        try wait(for: process)

        let printed = String(decoding: try FileSystem.read(log, limit: 1 << 16), as: UTF8.self)
            .lowercased()
        if process.terminationReason == .uncaughtSignal {
            throw stopped(by: process.terminationStatus)
        }
        if printed.contains("no space left") { throw SystemFault("write", folder, code: ENOSPC) }
        if signsOfDamage.contains(where: printed.contains) { throw damaged }
        guard process.terminationStatus != 0 else { return }
        guard printed.contains("unable to thumbnail"),
            !signsOfTrouble.contains(where: printed.contains)
        else {
            let reason =
                printed.isEmpty
                ? "exit code \(process.terminationStatus)" : printed.words.joined(separator: " ")
            throw Fault("could not be converted, since vipsthumbnail failed: \(reason.prefix(300))")
        }
        throw damaged
    }

    private static func program() throws(Fault) -> String {
        guard let program = FileSystem.program(named: "vipsthumbnail") else {
            throw Fault(
                "needs the program vipsthumbnail. Install it with: sudo apt-get install libvips-tools"
            )
        }
        return program
    }

    private static func wait(for process: Process) throws {
        guard !Interruption.isRequested else { throw stopped(by: SIGINT) }
        let ended = try process.start()
        while ended.wait(timeout: .now() + .milliseconds(50)) == .timedOut {
            // The tool runs in its own process group, which Ctrl-C doesn't reach.
            if Interruption.isRequested { kill(-process.processIdentifier, SIGKILL) }
        }
    }

    private static func stopped(by signal: Int32) -> Fault {
        let hint = signal == SIGKILL ? ", as when the machine runs out of memory" : ""
        return Fault(
            "could not be converted, since vipsthumbnail was killed by signal \(signal)\(hint). Try again"
        )
    }
}
