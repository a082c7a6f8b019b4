import CarteSite

/// A line icon from `Styles/icons.css`, in the colour of the text. Screen readers pass over it.
struct Icon: Component {
    enum Shape: String {
        case bag, plus, minus, close, search, filter, back, bin, pencil, slip, check, globe
    }

    let shape: Shape

    init(_ shape: Shape) { self.shape = shape }

    var body: Node { Span(.class("i " + shape.rawValue)) }
}
