/// A published picture, in one or more widths.
public struct Picture: Sendable {
    /// The published sizes of the picture, the narrowest first.
    package let sources: [(address: Address, width: Int)]
    package let address: Address
    private let size: (width: Int, height: Int)?

    package init(
        address: Address, size: (width: Int, height: Int)?,
        sources: [(address: Address, width: Int)] = []
    ) {
        self.address = address
        self.size = size
        self.sources = sources
    }

    /// Whether the picture is over twice as wide as it is high, as a logo with lettering is.
    public var isWide: Bool { size.map { $0.width > 2 * $0.height } ?? false }

    package var smallest: Address { sources.first?.address ?? address }

    /// An `<img>` that keeps its place while it loads.
    /// - Parameters:
    ///   - alt: What the picture shows. Leave it empty where the name stands beside it.
    ///   - sizes: How wide the picture is shown, as a value for the `sizes` attribute.
    ///   - isLazy: False for a picture on the first screen.
    ///   - title: A tooltip.
    public func image(alt: String = "", sizes: String, isLazy: Bool = true, title: String? = nil)
        -> Node
    {
        Image(
            Attribute("src", address), Attribute("alt", alt), Attribute("title", title),
            .sourceSet(sources), Attribute("sizes", sources.count > 1 ? sizes : nil),
            Attribute("width", size.map { String($0.width) }),
            Attribute("height", size.map { String($0.height) }),
            Attribute("loading", isLazy ? "lazy" : nil))
    }
}
