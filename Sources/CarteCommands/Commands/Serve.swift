import CarteContent
import CarteFiles
import CartePreview
import CarteSite
import Foundation
import Synchronization

private let isInterrupted = Atomic(false)

extension Command {
    static let serve = Command(
        name: "serve", summary: "Preview the site, rebuilding it on every save",
        options: [.content, .base, .port, .host]
    ) {
        arguments, context in
        let host = arguments[.host] ?? "127.0.0.1"
        let port = try arguments.integer(.port, in: 0...65535) ?? 8000
        if arguments.contentFolders.contains(where: { FileSystem.realPath($0) == nil }) {
            _ = try context.read(arguments) { $0.site() }
        }
        let server = try PreviewServer(host: host, port: port)
        for number in [SIGINT, SIGTERM] {
            signal(number) { _ in isInterrupted.store(true, ordering: .relaxed) }
        }

        let watcher = ContentWatcher(folders: arguments.contentFolders)
        try rebuild(server.site, for: arguments, context: context)
        let reachable = host == "0.0.0.0" || host == "::" ? networkAddress() ?? "127.0.0.1" : host
        let url = "http://\(reachable.contains(":") ? "[\(reachable)]" : reachable):\(server.port)/"
        if arguments.isGiven(.host), let code = QRCode(url) {
            try context.console.say(code.terminalText(isColoured: context.console.isTerminal))
        }
        try context.console.say("Previewing at \(url) (Ctrl-C stops it).")

        while !isInterrupted.load(ordering: .relaxed) {
            if watcher.hasChanged() {
                try rebuild(server.site, for: arguments, context: context)
            }
        }
    }

    /// Builds the preview again. A fault leaves the last good build in place.
    private static func rebuild(_ live: LiveSite, for arguments: Arguments, context: Context) throws
    {
        let diagnostics = Diagnostics()
        let site = context.reader(for: arguments, diagnostics: diagnostics).site()
        var report = diagnostics.report
        defer { context.console.complain(report) }
        guard let site else { return live.report(errors: report) }
        let files = Mutex<[String: LiveSite.File]>([:])
        do {
            try context.files(of: site).forEachOnAllCores { file in
                let made: LiveSite.File =
                    switch file.contents {
                    case .rendered(let render): .bytes(try render())
                    case .copy(let source): .onDisk(source)
                    }
                files.withLock { $0[file.path] = made }
            }
        } catch {
            report += "carte: error: \(error)\n"
            return live.report(errors: report)
        }
        live.publish(files.withLock { $0 })
        try context.console.say("Built \(site.summary).")
    }
}

extension Command.Option {
    fileprivate static let port = Self(
        name: "port", value: "N", help: "The port (default: 8000; 0 takes any free one)")
    fileprivate static let host = Self(
        name: "host", value: "ADDRESS",
        help:
            "Listen here instead of 127.0.0.1, and print a QR code. 0.0.0.0 lets a phone on your network in"
    )
}
