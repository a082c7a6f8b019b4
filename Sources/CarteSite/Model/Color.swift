import Foundation

/// An sRGB colour.
public struct Color: Hashable, Sendable {
    private static let white = Color(0xFFFFFF)
    private static let black = Color(0x000000)

    private let channels: [Int]

    /// Makes a colour from a literal such as `0xB4451F`.
    public init(_ rgb: Int) { channels = [rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255] }

    /// The colour as CSS writes it, such as `#a8411c`.
    public var css: String {
        "#" + channels.map { String($0 + 256, radix: 16).dropFirst() }.joined()
    }

    /// The contrast ratio of WCAG 2, from 1 to 21.
    public func contrast(with other: Color) -> Double {
        (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
    }

    /// Black or white, whichever reads better on this colour.
    public var ink: Color { contrast(with: .white) >= contrast(with: .black) ? .white : .black }

    /// This colour, darkened or lightened just enough to be read as text on `background`.
    public func readable(on background: Color) -> Color {
        let target = background.ink
        let shades = (0...100).lazy.map { mixed(with: target, percent: $0) }
        return shades.first { $0.contrast(with: background) >= 4.6 } ?? target
    }

    private func mixed(with other: Color, percent: Int) -> Color {
        Color(
            zip(channels, other.channels).reduce(0) {
                $0 << 8 | ($1.0 * (100 - percent) + $1.1 * percent) / 100
            })
    }

    private var luminance: Double {
        zip(channels, [0.2126, 0.7152, 0.0722]).reduce(0) { sum, pair in
            let level = Double(pair.0) / 255
            return sum + pair.1
                * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4))
        }
    }
}
