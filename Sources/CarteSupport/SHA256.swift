import CMessageDigest

/// A SHA-256 digest, for naming things by their content.
/// It comes from libmd, which is small and so quick to load at each start.
package struct SHA256: Sendable {
    package let bytes: [UInt8]

    package init(_ message: some Sequence<UInt8>) {
        let message = Array(message)
        var context = SHA2_CTX()
        var digest = [UInt8](repeating: 0, count: Int(SHA256_DIGEST_LENGTH))
        SHA256Init(&context)
        SHA256Update(&context, message, message.count)
        SHA256Final(&digest, &context)
        bytes = digest
    }

    /// The first 64 bits of the digest.
    package var prefix: UInt64 { bytes.prefix(8).reduce(0) { $0 << 8 | UInt64($1) } }

    /// Twelve hexadecimal digits, for a file name.
    package var shortName: String { String(String(prefix >> 16 | 1 << 48, radix: 16).dropFirst()) }
}
