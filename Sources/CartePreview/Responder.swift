import CarteHTML
import Foundation

struct Request {
    let method: String
    /// The requested path, with its percent-escapes decoded.
    let path: String
    let header: (String) -> String?
    let parameter: (String) -> String?
}

struct Response {
    var status: UInt32 = 200
    var type = "text/plain; charset=utf-8"
    var location = ""
    var body: [UInt8] = []
}

/// Decides each answer. A path is only ever looked up among the site's files, never on disk.
final class Responder: Sendable {
    private let site: LiveSite
    private let isForThisMachineOnly: Bool

    init(site: LiveSite, isForThisMachineOnly: Bool) {
        self.site = site
        self.isForThisMachineOnly = isForThisMachineOnly
    }

    func response(to request: Request) -> Response {
        guard request.method == "GET" || request.method == "HEAD" else {
            return Response(status: 405)
        }
        guard !isForThisMachineOnly || Self.isLocal(host: request.header("Host") ?? "localhost")
        else {
            return Response(
                status: 403,
                body: Array("Open the preview at 127.0.0.1, or start it with --host.\n".utf8))
        }
        switch request.path {
        case "/.carte/events":
            return event(
                site.state(
                    after: request.header("Last-Event-ID") ?? request.parameter("seen") ?? ""))
        case "/.carte/reload.js": return script("reload.js")
        case "/sw.js": return script("retire-worker.js")
        default: return file(for: request)
        }
    }

    private func file(for request: Request) -> Response {
        let state = site.current
        let path = String(request.path.unicodeScalars.dropFirst())
        let name = request.path.utf8.last == UInt8(ascii: "/") ? path + "index.html" : path
        if let body = state.files[name]?.bytes {
            let type = MediaType.of(name)
            return Response(
                type: type, body: type == MediaType.html ? withReloading(body, state) : body)
        }
        if state.files[path + "/index.html"] != nil {
            let table =
                request.parameter("table").map { "?table=" + $0.percentEncoded(keeping: "") } ?? ""
            return Response(status: 301, location: "/" + path.asURLPath + "/" + table)
        }
        let page =
            state.files["404.html"]?.bytes
            ?? Array("<!doctype html><meta charset=\"utf-8\"><title>Carte</title><body>".utf8)
        return Response(
            status: state.files.isEmpty ? 500 : 404, type: MediaType.html,
            body: withReloading(page, state))
    }

    private func withReloading(_ page: [UInt8], _ state: LiveSite.State) -> [UInt8] {
        var renderer = Renderer()
        renderer.write(
            Tag("script")(
                Attribute("src", "/.carte/reload.js"), .data("preview", state.build),
                .data("seen", state.tag),
                .data("errors", state.errors)))
        let ending = Array("</body></html>".utf8)
        let end =
            page.suffix(ending.count).elementsEqual(ending) ? page.count - ending.count : page.count
        return page[..<end] + renderer.bytes + page[end...]
    }

    /// One server-sent event.
    /// The stream then ends, and the browser comes straight back for the next.
    private func event(_ state: LiveSite.State) -> Response {
        let data =
            ([state.build] + state.errors.split(whereSeparator: \.isNewline).map(String.init)).map {
                "data: \($0)\n"
            }
        let text = "retry: \(state.isClosed ? 1000 : 10)\nid: \(state.tag)\n\(data.joined())\n"
        return Response(type: "text/event-stream", body: Array(text.utf8))
    }

    private func script(_ name: String) -> Response {
        Response(
            type: MediaType.of(name), body: Array((Embedded.files["Scripts/" + name] ?? "").utf8))
    }

    /// Another site can point its own name at 127.0.0.1, and must not get to read the preview that
    /// way.
    private static func isLocal(host: String) -> Bool {
        let name = host.prefix { $0 != ":" }
        return host.hasPrefix("[") || name == "localhost" || name.hasSuffix(".localhost")
            || name.allSatisfy { $0.isNumber || $0 == "." }
    }
}

extension LiveSite.File {
    fileprivate var bytes: [UInt8]? {
        switch self {
        case .bytes(let bytes): bytes
        case .onDisk(let path): FileManager.default.contents(atPath: path).map(Array.init)
        }
    }
}
