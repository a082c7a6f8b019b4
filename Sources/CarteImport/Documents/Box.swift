/// A rectangle on a page.
struct Box {
    var left: Int
    var top: Int
    var right: Int
    var bottom: Int

    var height: Int { bottom - top }
    var centre: Int { (left + right) / 2 }

    func overlapsHorizontally(_ other: Box) -> Bool { left < other.right && other.left < right }

    /// Whether the two boxes stand on one line, even in fonts of different sizes.
    func isLevel(with other: Box) -> Bool {
        (min(bottom, other.bottom) - max(top, other.top)) * 2 > min(height, other.height)
    }

    func joined(with other: Box) -> Box {
        Box(
            left: min(left, other.left), top: min(top, other.top), right: max(right, other.right),
            bottom: max(bottom, other.bottom))
    }
}
