import CarteFiles
import CarteSupport
import Foundation

/// Runs the program `rclone`, with the destination set up as a remote.
final class Rclone {
    /// The top of the destination, in rclone's arguments.
    static let site = "cartesite:"
    /// Where files wait under their own paths until they are whole.
    static let uploadFolder = ".carte-upload"
    /// The top of the destination and its upload folder, as two folders of one remote.
    /// rclone 1.60 refuses to move files from a folder into its parent, and this remote hides that
    /// relation from it.
    static let (combinedSite, combinedUpload) = ("carteboth:site", "carteboth:upload")

    private static let commonArguments = [
        "--verbose", "--stats=0", "--ask-password=false", "--contimeout=20s", "--timeout=30s",
        // Servers ban an address that tries a wrong password over and over.
        "--retries=1", "--low-level-retries=2",
        // Shared hosts allow only a few connections.
        "--transfers=3", "--checkers=1",
    ]
    private static let errorMarkers = ["ERROR", "Fail", "Error:", "Fatal", "CRITICAL"]

    private let program: String
    private let destination: Destination
    /// A local folder for rclone's input and output.
    private let scratch: String
    private var environment = ProcessInfo.processInfo.environment
    private var secrets: [String]

    init(for destination: Destination, scratch: String) throws {
        guard let program = FileSystem.program(named: "rclone") else {
            throw Refusal(
                "publishing needs the program rclone. Install it with 'sudo apt-get install rclone', "
                    + "or on a Mac with 'brew install rclone'")
        }
        self.program = program
        self.destination = destination
        self.scratch = scratch
        secrets = destination.secrets
        secrets +=
            environment.filter { name, _ in
                name.hasPrefix("RCLONE_")
                    && ["PASS", "SECRET", "TOKEN"].contains(where: name.contains)
            }.values

        // Most web spaces run no commands over SSH, which rclone would try for each file's
        // checksum.
        environment.merge(["RCLONE_SFTP_DISABLE_HASHCHECK": "true"]) { own, _ in own }
        var path = destination.path
        if let server = destination.server {
            var options = server.options
            options["pass"] = try server.password.map(obscured)
            secrets += options["pass"].map { [$0] } ?? []
            define("carteserver", options)
            path = "carteserver:" + path
        }
        define("cartesite", ["type": "alias", "remote": path])
        let upstreams = "site=\(Self.site) upload=\(Self.site)\(Self.uploadFolder)"
        define("carteboth", ["type": "combine", "upstreams": upstreams])
    }

    /// - Parameters:
    ///   - paths: The only files to work on.
    ///   - fileDone: Called for each file that rclone has copied or moved.
    /// - Returns: The standard output.
    @discardableResult
    func run(_ arguments: [String], only paths: [String]? = nil, fileDone: () -> Void = {}) throws
        -> [UInt8]
    {
        var words = arguments + Self.commonArguments
        if let paths { words += ["--files-from-raw", try listFile(of: paths)] }
        do {
            return try launch(words, fileDone: fileDone)
        } catch let failure as RcloneFailure where failure.isMLSDRefused {
            // Some FTP servers answer MLSD of a missing folder in a way that rclone takes for a
            // fault.
            guard environment.updateValue("true", forKey: "RCLONE_FTP_DISABLE_MLSD") == nil else {
                throw failure
            }
            return try launch(words, fileDone: fileDone)
        } catch let failure as RcloneFailure where failure.isStall {
            // FTP opens a connection for each file and listing, and now and then one of them hangs.
            return try launch(words, fileDone: fileDone)
        }
    }

    /// Writes lines to a file for rclone to read, and returns its path.
    func listFile(of lines: [String]) throws -> String {
        let path = scratch + "/list"
        try FileSystem.replace(path, bytes: Array(lines.map { $0 + "\n" }.joined().utf8))
        return path
    }

    private func define(_ remote: String, _ options: [String: String]) {
        for (option, value) in options {
            environment["RCLONE_CONFIG_\(remote)_\(option)".uppercased()] = value
        }
    }

    /// A password in the form that rclone's configuration takes.
    private func obscured(_ password: String) throws -> String {
        String(decoding: try launch(["obscure", "-"], input: password + "\n"), as: UTF8.self)
            .trimmed
    }

    private func launch(_ arguments: [String], input: String = "", fileDone: () -> Void = {}) throws
        -> [UInt8]
    {
        let outputFile = scratch + "/output"
        try FileSystem.replace(outputFile, bytes: [])
        let (inputPipe, logPipe) = (Pipe(), Pipe())
        let process = Process()
        process.executableURL = URL(filePath: program)
        process.arguments = arguments
        process.environment = environment
        process.standardInput = inputPipe
        process.standardOutput = FileHandle(forWritingAtPath: outputFile)
        process.standardError = logPipe
        let ended = try process.start()
        _ = FileSystem.write(Array(input.utf8), to: inputPipe.fileHandleForWriting.fileDescriptor)
        try? inputPipe.fileHandleForWriting.close()

        var lastError = ""
        var isStopped = false
        FileSystem.readLines(from: logPipe.fileHandleForReading.fileDescriptor) { line in
            if line.contains("INFO  : ") {
                if line.contains(": Copied (") || line.contains(": Moved (") { fileDone() }
            } else if line.hasPrefix("\t*") {
                // An error message that lists several errors continues in such lines.
                lastError += " " + line.trimmed
            } else if Self.errorMarkers.contains(where: line.contains),
                !isStopped
            {
                lastError = line
                // Otherwise rclone would wait and try again for each file that is left.
                isStopped = RcloneFailure.tellsOfLostConnection(line)
                if isStopped { kill(process.processIdentifier, SIGKILL) }
            }
        }
        ended.wait()
        guard process.terminationStatus == 0 else {
            throw RcloneFailure(
                exitCode: process.terminationStatus, lastError: withoutSecrets(lastError),
                destination: destination)
        }
        return try FileSystem.read(outputFile)
    }

    private func withoutSecrets(_ line: String) -> String {
        secrets.filter { !$0.isEmpty }.sorted { $0.count > $1.count }.reduce(line) {
            $0.replacing($1, with: "…")
        }
    }
}
