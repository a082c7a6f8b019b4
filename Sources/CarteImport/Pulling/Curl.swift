import CarteContent
import CarteFiles
import CarteSite
import Foundation

/// Fetches an address with the `curl` program.
/// Its settings go through a pipe, since anyone on the machine can read a program's arguments.
struct Curl {
    /// A file's `ETag` and `Last-Modified` headers, by which its server can later tell whether it
    /// has changed.
    struct Version: Equatable {
        var tag: String?
        var time: String?
    }

    struct Reply {
        let status: Int
        let redirect: String
        let isPage: Bool
        let body: [UInt8]
        /// Whether the server said where the body ends, so that curl would notice a cut.
        let hasMarkedEnd: Bool
        let version: Version
    }

    private static let mostRedirects = 8

    /// The time limit for each request.
    let seconds: Int

    var timedOut: Fault { Fault("the download didn't finish within \(seconds) seconds. Try again") }

    /// Fetches a table. Throws if the server refuses, or sends a web page instead.
    func file(at address: String) throws(Fault) -> Reply { try Self.checked(following(address)) }

    /// Follows redirects itself, so that none leads to an address that `sources` couldn't name.
    /// - Parameter version: The server may answer 304 if the file is still this one.
    func following(_ address: String, unless version: Version? = nil) throws(Fault) -> Reply {
        var next = address
        let isLocal = WebLink(address)?.isLoopback == true
        for _ in 0...Self.mostRedirects {
            let reply = try fetch(next, unless: version)
            guard !reply.redirect.isEmpty else { return reply }
            guard let link = WebLink(reply.redirect), link.isLoopback ? isLocal : link.isSecure
            else {
                throw Fault("it redirects to an address that is not a public https one")
            }
            next = reply.redirect
        }
        throw Fault(
            "it redirects more than \(Self.mostRedirects) times. Use a direct link to the file")
    }

    private static func checked(_ reply: Reply) throws(Fault) -> Reply {
        let fix = "Share the table with anyone who has the link, or publish it as CSV"
        if [401, 403].contains(reply.status) { throw Fault("it asks to sign in. \(fix)") }
        guard reply.status == 200 else {
            throw Fault("the answer was \(reply.status). Check the address, or try again later")
        }
        guard !reply.isPage else {
            throw Fault("it is not a table but a web page, such as one to sign in. \(fix)")
        }
        return reply
    }

    /// One request, with no redirect followed.
    func fetch(_ address: String, token: String? = nil, unless version: Version? = nil)
        throws(Fault) -> Reply
    {
        var settings = [
            "silent", "show-error", "globoff", #"proto = "=http,https""#,
            "url = \"\(address)\"", "max-time = \(seconds)",
            "max-filesize = \(FormatLimits.textFileBytes)", #"dump-header = "/dev/stderr""#,
            #"write-out = "%{stderr}\n%{http_code}\n%{redirect_url}""#,
        ]
        if let token { settings.append("header = \"Authorization: Bearer \(token)\"") }
        for case (let name, let text?) in [
            ("If-None-Match", version?.tag), ("If-Modified-Since", version?.time),
        ] {
            let escaped = text.withoutControls.replacing("\\", with: "\\\\").replacing(
                "\"", with: "\\\"")
            settings.append("header = \"\(name): \(escaped)\"")
        }
        if WebLink(address)?.isLoopback == true { settings.append(#"noproxy = "*""#) }

        let (code, body, log) = try run(settings: settings.joined(separator: "\n") + "\n")
        let lines = log.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
            .map(String.init)
        switch code {
        case 0: break
        case 18: throw Fault("the answer was cut short. Try again")
        case 28: throw timedOut
        case 63: throw Self.tooLarge
        default:
            let reason = lines.first { $0.hasPrefix("curl:") } ?? "curl's code \(code)"
            throw Fault("it could not be fetched (\(reason.prefix(200))). Try again")
        }
        let opening = String(body.prefix(500)).lowercased().drop {
            $0.isWhitespace || $0 == "\u{FEFF}"
        }
        return Reply(
            status: Int(lines.dropLast().last ?? "") ?? 0, redirect: lines.last ?? "",
            isPage: ["<!doctype", "<html", "<head", "<?xml", "<body", "<script", "<meta"]
                .contains(where: opening.hasPrefix),
            body: body, hasMarkedEnd: Self.marksEnd(headers: lines),
            version: Version(
                tag: Self.header("etag", in: lines), time: Self.header("last-modified", in: lines)))
    }

    private static func header(_ name: String, in lines: [String]) -> String? {
        lines.last { $0.lowercased().hasPrefix(name + ":") }.map {
            $0.dropFirst(name.count + 1).prefix(200).trimmed
        }
    }

    /// Whether the reply marks the end of its body. HTTP/1 needs a length or chunks for that, and
    /// later versions always do.
    private static func marksEnd(headers: [String]) -> Bool {
        // A proxy's own answer comes before the server's.
        let start = headers.lastIndex { $0.hasPrefix("HTTP/") } ?? 0
        let marks = ["http/2", "http/3", "content-length:", "transfer-encoding:chunked"]
        return headers[start...].contains { header in
            marks.contains(where: header.lowercased().filter { $0 != " " }.hasPrefix)
        }
    }

    private static let tooLarge = Fault(
        "it is larger than the limit of \(FormatLimits.textFileBytes >> 20) MB. Split it up")

    private func run(settings: String) throws(Fault) -> (code: Int32, body: [UInt8], log: String) {
        guard let program = FileSystem.program(named: "curl") else {
            throw Fault("this needs the program curl. Install it with: sudo apt-get install curl")
        }
        let (input, output, errors) = (Pipe(), Pipe(), Pipe())
        let process = Process()
        process.executableURL = URL(fileURLWithPath: program)
        // With `-q` first, curl ignores the user's own settings file.
        process.arguments = ["-q", "--config", "-"]
        process.environment = ProcessInfo.processInfo.environment.filter {
            $0.key != AirtableTable.tokenName
        }
        process.standardInput = input
        process.standardOutput = output
        process.standardError = errors
        guard let ended = try? process.start() else { throw Fault("curl could not be started") }

        _ = FileSystem.write(Array(settings.utf8), to: input.fileHandleForWriting.fileDescriptor)
        try? input.fileHandleForWriting.close()
        var body: [UInt8] = []
        // curl's own limit holds only where the size is announced.
        while body.count <= FormatLimits.textFileBytes,
            let chunk = try? output.fileHandleForReading.read(upToCount: 1 << 20), !chunk.isEmpty
        {
            body += chunk
        }
        if body.count > FormatLimits.textFileBytes { kill(process.processIdentifier, SIGKILL) }
        let log = (try? errors.fileHandleForReading.readToEnd()) ?? Data()
        ended.wait()
        guard body.count <= FormatLimits.textFileBytes else { throw Self.tooLarge }
        return (process.terminationStatus, body, String(decoding: log, as: UTF8.self))
    }
}
