/// A SHA-256 digest (FIPS 180-4), for naming things by their content.
/// Written out because loading a crypto library would add more to each start than all hashing
/// takes.
package struct SHA256: Sendable {
    private var state = SIMD8<UInt32>(
        0x6a09_e667, 0xbb67_ae85, 0x3c6e_f372, 0xa54f_f53a, 0x510e_527f, 0x9b05_688c, 0x1f83_d9ab,
        0x5be0_cd19)

    package init(_ message: some Sequence<UInt8>) {
        let message = Array(message)
        let whole = message.count / 64 * 64
        var tail = Array(message[whole...])
        tail.append(0x80)
        tail += repeatElement(0, count: (120 - tail.count) % 64)
        withUnsafeBytes(of: UInt64(message.count * 8).bigEndian) { tail += $0 }
        message[..<whole].withUnsafeBytes { absorb($0) }
        tail.withUnsafeBytes { absorb($0) }
    }

    package var bytes: [UInt8] {
        (0..<32).map { UInt8(truncatingIfNeeded: state[$0 / 4] >> (24 - $0 % 4 * 8)) }
    }

    /// The first 64 bits.
    package var prefix: UInt64 { UInt64(state[0]) << 32 | UInt64(state[1]) }

    /// Twelve hexadecimal digits, for a file name.
    package var shortName: String { String(String(prefix >> 16 | 1 << 48, radix: 16).dropFirst()) }

    private mutating func absorb(_ blocks: UnsafeRawBufferPointer) {
        func rotate(_ word: UInt32, _ count: UInt32) -> UInt32 {
            word &>> count | word &<< (32 &- count)
        }
        let constants = Self.roundConstants
        withUnsafeTemporaryAllocation(of: UInt32.self, capacity: 64) { w in
            for start in stride(from: 0, to: blocks.count, by: 64) {
                for t in 0..<16 {
                    w[t] =
                        blocks.loadUnaligned(fromByteOffset: start &+ t &* 4, as: UInt32.self)
                        .bigEndian
                }
                for t in 16..<64 {
                    let low = rotate(w[t - 15], 7) ^ rotate(w[t - 15], 18) ^ w[t - 15] >> 3
                    let high = rotate(w[t - 2], 17) ^ rotate(w[t - 2], 19) ^ w[t - 2] >> 10
                    w[t] = w[t - 16] &+ low &+ w[t - 7] &+ high
                }
                var a = state[0]
                var b = state[1]
                var c = state[2]
                var d = state[3]
                var e = state[4]
                var f = state[5]
                var g = state[6]
                var h = state[7]
                for t in 0..<64 {
                    let mixE = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)
                    let mixA = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)
                    let choice = (e & f) ^ (~e & g)
                    let majority = (a & b) ^ (a & c) ^ (b & c)
                    let carried = h &+ mixE &+ choice &+ constants[t] &+ w[t]
                    h = g
                    g = f
                    f = e
                    e = d &+ carried
                    d = c
                    c = b
                    b = a
                    a = carried &+ mixA &+ majority
                }
                state &+= SIMD8(a, b, c, d, e, f, g, h)
            }
        }
    }

    private static let roundConstants: [UInt32] = [
        0x428a_2f98, 0x7137_4491, 0xb5c0_fbcf, 0xe9b5_dba5, 0x3956_c25b, 0x59f1_11f1, 0x923f_82a4,
        0xab1c_5ed5,
        0xd807_aa98, 0x1283_5b01, 0x2431_85be, 0x550c_7dc3, 0x72be_5d74, 0x80de_b1fe, 0x9bdc_06a7,
        0xc19b_f174,
        0xe49b_69c1, 0xefbe_4786, 0x0fc1_9dc6, 0x240c_a1cc, 0x2de9_2c6f, 0x4a74_84aa, 0x5cb0_a9dc,
        0x76f9_88da,
        0x983e_5152, 0xa831_c66d, 0xb003_27c8, 0xbf59_7fc7, 0xc6e0_0bf3, 0xd5a7_9147, 0x06ca_6351,
        0x1429_2967,
        0x27b7_0a85, 0x2e1b_2138, 0x4d2c_6dfc, 0x5338_0d13, 0x650a_7354, 0x766a_0abb, 0x81c2_c92e,
        0x9272_2c85,
        0xa2bf_e8a1, 0xa81a_664b, 0xc24b_8b70, 0xc76c_51a3, 0xd192_e819, 0xd699_0624, 0xf40e_3585,
        0x106a_a070,
        0x19a4_c116, 0x1e37_6c08, 0x2748_774c, 0x34b0_bcb5, 0x391c_0cb3, 0x4ed8_aa4a, 0x5b9c_ca4f,
        0x682e_6ff3,
        0x748f_82ee, 0x78a5_636f, 0x84c8_7814, 0x8cc7_0208, 0x90be_fffa, 0xa450_6ceb, 0xbef9_a3f7,
        0xc671_78f2,
    ]
}
