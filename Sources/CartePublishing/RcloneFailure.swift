import Foundation

/// A run of rclone that failed, in words that say what to do.
struct RcloneFailure: Error, CustomStringConvertible {
    let exitCode: Int32
    /// The last error in rclone's log, with its secrets removed.
    let lastError: String
    let destination: Destination

    /// Whether the folder that was to be listed isn't there.
    var isMissingFolder: Bool { exitCode == 3 }
    /// Whether an FTP server has refused the command MLSD.
    var isMLSDRefused: Bool { mentions(": 501 ") }
    /// Whether the server may have refused to rename a file over another, as OpenSSH and some FTP
    /// servers do.
    var mayBeRefusedRename: Bool {
        !isLostConnection && mentions("rename failed", "move failed", "412 precondition")
    }

    var isLostConnection: Bool {
        Self.tellsOfLostConnection(lastError) && !isFullDisk && !mentions("update stor")
    }
    /// Whether a connection that was open went silent.
    var isStall: Bool { mentions("i/o timeout") && !mentions("dial tcp", "update stor") }

    static func tellsOfLostConnection(_ line: String) -> Bool {
        let signs = [
            "connection lost", "connection reset", "connection refused", "i/o timeout", ": EOF",
        ]
        return signs.contains(where: line.contains)
    }

    var description: String {
        let reason = lastError.replacing(#/^[\d\/]+ [\d:.]+ /#, with: "").prefix(400)
        return "can't publish to \(destination.name): \(advice)."
            + (reason.isEmpty ? "" : " rclone said: \(reason)")
    }

    private var isFullDisk: Bool {
        mentions(
            "no space left", "quota exceeded", "disk full", "disk space", "insufficient storage",
            " 452 ", " 552 ",
            "failure writing to local file")
    }

    private var advice: String {
        if mentions(
            "unable to authenticate", ": 530 ", "401 unauthorized", "invalidaccesskeyid",
            "signaturedoesnotmatch", "ssh-agent")
        {
            "the server refused the sign-in. Check the user name and the password"
                + (destination.server == nil ? "" : ", which goes in CARTE_PASSWORD")
        } else if mentions("x509:") {
            "the server's certificate is not valid for that name. Ask your host which server name to use"
        } else if mentions("tls:", #""auth" not understood"#, "http response to https", ": 534 ") {
            "the server doesn't speak this kind of connection. Ask your host whether it offers SFTP, or FTP with TLS"
        } else if isFullDisk {
            "its disk is full. Make room there, and publish again"
        } else if mentions("permission denied", "403 forbidden", "accessdenied", "read-only") {
            "you may not write there. Check the folder's name with your host"
        } else if mentions("ssh_fx_failure", "405 method not allowed", " 426 ", "update stor") {
            // SFTP has no code for a full disk, and not every WebDAV or FTP server uses the one
            // that it has.
            "the server would not store a file, most likely since its disk is full. "
                + "Make room there, and publish again"
        } else if mentions("didn't find section") {
            "rclone has no remote of that name. Set one up with 'rclone config'"
        } else if mentions(#"backend called "combine""#) {
            "this rclone is too old. Install version 1.60 or later"
        } else if mentions("no such host", "connection refused", "i/o timeout", "no route to") {
            "the server can't be reached. Check its address and your network, and publish again"
        } else {
            "the upload stopped. Publish again to finish it"
        }
    }

    private func mentions(_ signs: String...) -> Bool {
        signs.contains(where: lastError.lowercased().contains)
    }
}
