import Foundation

/// A listening socket. It is made here, not by libmicrohttpd, so that a failure can say why.
struct Listener {
    let socket: Int32
    let port: Int
    let isLoopback: Bool

    init(host: String, port: Int) throws(PreviewFault) {
        var hints = addrinfo()
        var found = UnsafeMutablePointer<addrinfo>(nil as OpaquePointer?)
        hints.ai_family = host.contains(":") ? AF_INET6 : AF_INET
        hints.ai_protocol = Int32(IPPROTO_TCP)
        guard getaddrinfo(host, String(port), &hints, &found) == 0, let address = found?.pointee
        else {
            throw PreviewFault(
                "'\(host)' is not an address. "
                    + "To let other devices open the preview, use --host 0.0.0.0")
        }
        defer { freeaddrinfo(found) }

        let socket = Foundation.socket(address.ai_family, address.ai_socktype, address.ai_protocol)
        var isOn = Int32(1)
        var length = address.ai_addrlen
        _ = fcntl(socket, F_SETFD, FD_CLOEXEC)
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &isOn, socklen_t(MemoryLayout<Int32>.size))
        guard bind(socket, address.ai_addr, length) == 0, listen(socket, 64) == 0,
            getsockname(socket, address.ai_addr, &length) == 0
        else {
            let code = errno
            close(socket)
            throw PreviewFault(
                code == EADDRINUSE
                    ? "port \(port) is in use. Stop what is using it, or choose another with --port"
                    : "can't listen on \(host), port \(port): \(String(cString: strerror(code)).lowercased())"
            )
        }
        let bound = numericName(of: address.ai_addr, length: length)
        self.socket = socket
        self.port = bound.port
        isLoopback = bound.host.hasPrefix("127.") || bound.host == "::1"
    }
}

/// This machine's address on its network, for a phone to reach a server that listens on all of
/// them.
package func networkAddress() -> String? {
    var first: UnsafeMutablePointer<ifaddrs>?
    guard getifaddrs(&first) == 0, let first else { return nil }
    defer { freeifaddrs(first) }
    return sequence(first: first) { $0.pointee.ifa_next }
        .compactMap(\.pointee.ifa_addr).filter { $0.pointee.sa_family == sa_family_t(AF_INET) }
        .map { numericName(of: $0, length: socklen_t(MemoryLayout<sockaddr_in>.size)).host }
        .first { !$0.hasPrefix("127.") }
}

private func numericName(of address: UnsafePointer<sockaddr>?, length: socklen_t) -> (
    host: String, port: Int
) {
    var host = [CChar](repeating: 0, count: 64)
    var port = [CChar](repeating: 0, count: 8)
    getnameinfo(
        address, length, &host, socklen_t(host.count), &port, socklen_t(port.count),
        NI_NUMERICHOST | NI_NUMERICSERV)
    let texts = [host, port].map {
        String(decoding: $0.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
    }
    return (texts[0], Int(texts[1]) ?? 0)
}
