/// How an order is posted to the owner's `send.post`.
package struct Posting: Sendable {
    package enum Encoding: String, CaseIterable, Sendable {
        /// JSON labelled `text/plain`, which a browser delivers to any receiver.
        case text
        /// JSON labelled `application/json`, which a browser sends only to a receiver that allows
        /// it.
        case json
        case form
        /// A chat message for a Discord webhook.
        case discord
    }

    /// The names of the fields that every post holds, in order.
    package static let orderFields =
        ["reference", "change", "link", "text", "mode", "time", "table"]
        + CustomerField.usual.map(\.id) + ["purchase"]

    /// The field by which Netlify tells a site's forms apart.
    package static let netlifyFormField = "form-name"

    package var encoding = Encoding.text
    /// What the owner adds to every post.
    package var fields: [(name: String, value: String)] = []
    /// The service that the address was recognised as.
    package var service: String?
    /// The origins that the cart may post to, as the content security policy lists them.
    package var sources: [String] = []

    package init() {}

    /// The service and the encoding in words, such as "Formspree, as JSON". Nil for an unknown
    /// service.
    package var summary: String? {
        let manner =
            switch encoding {
            case .text: "JSON labelled as text"
            case .json: "JSON"
            case .form: "a form"
            case .discord: "a chat message"
            }
        return service.map { "\($0), as \(manner)" }
    }
}
