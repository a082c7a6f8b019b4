import CMicroHTTPD
import Foundation

/// Serves a site from memory as a static host would, and tells its open pages when it changes.
package final class PreviewServer {
    package let port: Int
    package let site = LiveSite()
    private let responder: Responder
    private var daemon: UnsafeMutableRawPointer?

    /// - Parameter port: The port to listen on. Zero takes any free port.
    package init(host: String, port: Int) throws(PreviewFault) {
        let listener = try Listener(host: host, port: port)
        self.port = listener.port
        responder = Responder(site: site, isForThisMachineOnly: listener.isLoopback)
        daemon = carte_http_start(
            listener.socket, answer, Unmanaged.passUnretained(responder).toOpaque())
        guard daemon != nil else {
            close(listener.socket)
            throw PreviewFault(
                "the preview needs libmicrohttpd. Install it with: sudo apt-get install libmicrohttpd12"
            )
        }
    }

    deinit {
        site.close()
        daemon.map(carte_http_stop)
    }
}

package struct PreviewFault: Error, CustomStringConvertible {
    package let description: String

    init(_ description: String) { self.description = description }
}

private func answer(
    context: UnsafeMutableRawPointer?, connection: UnsafeMutableRawPointer?,
    method: UnsafePointer<CChar>?,
    path: UnsafePointer<CChar>?
) {
    guard let context, let method, let path else { return }
    let request = Request(
        method: String(cString: method), path: String(cString: path),
        header: { carte_http_header(connection, $0).map(String.init(cString:)) },
        parameter: { carte_http_parameter(connection, $0).map(String.init(cString:)) })
    let response = Unmanaged<Responder>.fromOpaque(context).takeUnretainedValue()
        .response(to: request)
    carte_http_respond(
        connection, response.status, response.type, response.location, response.body,
        response.body.count)
}
