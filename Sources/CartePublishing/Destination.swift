import CarteFiles
import CarteSupport
import Foundation

/// Where a site is published: a folder, a remote of rclone's, or the address of a server.
///
/// The text may hold a password. So rclone gets it through the environment, since anyone on the
/// machine can read a program's arguments, and messages show only `name`.
package struct Destination {
    /// A server that is named by its address, and so needs no configuration of rclone's.
    struct Server {
        /// rclone's options for it, by their names, apart from the password.
        var options: [String: String]
        var password: String?
    }

    /// The destination's name in messages, which holds no password.
    package private(set) var name: String
    /// The folder's absolute path. Nil unless the destination is a folder on this machine.
    package private(set) var localFolder: String?
    /// The destination in rclone's notation. For a `server`, this is the path on that server.
    private(set) var path: String
    private(set) var server: Server?
    /// Texts to keep out of rclone's messages.
    private(set) var secrets: [String] = []

    private static let example = "sftp://user@example.com/~/public_html"

    /// - Parameter password: The password to use if the address holds none.
    package init(_ text: String, password: String?) throws(Refusal) {
        if let address = text.wholeMatch(of: #/([A-Za-z]+):\/\/(.*)/#) {
            try self.init(scheme: address.1.lowercased(), rest: address.2, password: password)
        } else if text.prefixMatch(of: #/[^\/:]*[@:]/#) != nil {
            try self.init(remote: text)
        } else if FileSystem.status(text) == nil,
            text.contains(#/^~|^\w[\w-]*\.\w|^\w+\/\/|^[^\/].*@/#)
        {
            // A control panel shows a server by its bare name.
            throw Refusal(
                "the destination looks like a server. Write that like \(Self.example). "
                    + "For a new folder on this machine, start its path with ./")
        } else {
            self.init(folder: text)
        }
    }

    /// A folder within this destination, as for a branch's site.
    package func appending(_ folder: String) -> Destination {
        func joined(_ start: String) -> String {
            start + ([nil, "/", ":"].contains(start.last) ? "" : "/") + folder
        }
        var inner = self
        inner.path = joined(path)
        inner.name = joined(name)
        inner.localFolder = localFolder.map(joined)
        return inner
    }

    private init(folder: String) {
        path = FileSystem.resolved(folder)
        localFolder = path
        name = "the folder " + path
    }

    private init(remote: String) throws(Refusal) {
        let hasOptions = remote.prefixMatch(of: #/:?[^:]*,/#) != nil
        guard let remoteName = remote.prefixMatch(of: #/(:?[\w. +-]+)[,:]/#)?.1,
            hasOptions || !remote.contains("@")
        else {
            throw Refusal(
                "the destination is not a folder, an address or an rclone remote. "
                    + "Write a server like \(Self.example)"
            )
        }
        path = remote
        name = hasOptions ? remoteName + ":…" : remote
        guard hasOptions else { return }
        let secretOption = #/(?:pass|secret|token|key)\w*=(?:'([^']*)'|"([^"]*)"|([^,:]*))/#
        secrets =
            [remote]
            + remote.matches(of: secretOption).compactMap {
                ($0.1 ?? $0.2 ?? $0.3).map(String.init)
            }
    }

    private init(scheme: String, rest: Substring, password: String?) throws(Refusal) {
        // The last @ ends the sign-in, since user names and passwords often hold one.
        let parts = #/(?:([^:]*)(?::(.*))?@)?([\w.-]+|\[[\da-fA-F:]+\])(?::(\d+))?(\/[^@]*)?/#
        guard let (_, user, written, host, port, folder) = rest.wholeMatch(of: parts)?.output else {
            throw Refusal("the destination's address can't be read. Write it like \(Self.example)")
        }
        let origin = "\(scheme)://\(host)" + (port.map { ":" + $0 } ?? "")
        var options = ["host": String(host)]
        options["port"] = port.map(String.init)
        var path = Self.decoded(folder ?? "/")
        switch scheme {
        case "sftp":
            options["type"] = "sftp"
            if path == "/" || (path + "/").hasPrefix("/~/") { path = String(path.dropFirst(3)) }
        case "ftp", "ftps":
            options["type"] = "ftp"
            if scheme == "ftps" { options[port == "990" ? "tls" : "explicit_tls"] = "true" }
            path.removeFirst()
        case "http", "https":
            options = ["type": "webdav", "url": origin]
            path.removeFirst()
        default:
            throw Refusal(
                "an address must start with sftp://, ftps://, ftp:// or, for WebDAV, https://. "
                    + "For any other kind, set up a remote with 'rclone config'")
        }
        options["user"] = user.map(Self.decoded)
        let server = Server(options: options, password: written.map(Self.decoded) ?? password)
        guard server.password != nil || options["type"] != "ftp" else {
            throw Refusal("FTP needs a password. Put it in the variable CARTE_PASSWORD")
        }
        self.path = path
        self.server = server
        name = origin + (folder ?? "")
        secrets = [written.map(String.init), server.password].compactMap { $0 }
    }

    private static func decoded(_ part: Substring) -> String {
        part.removingPercentEncoding ?? String(part)
    }
}
