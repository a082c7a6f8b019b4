import CarteSite

/// Reads how orders are posted, from `send` in `site.json`.
struct PostingReader {
    let reader: Reader
    private var diagnostics: Diagnostics { reader.diagnostics }

    /// - Parameter address: The checked value of `post`.
    func posting(_ send: Fields<SendKey>, to address: String?) -> Posting {
        let isLabelledJSON = reader.flag(send[.postAsJSON]) == true
        var posting = Posting()
        guard let address else { return posting }

        let link = WebLink(address)
        posting.sources = link.map(Receivers.sources) ?? []
        posting.fields = diagnostics.leniently { fields(send[.fields]) }
        let namesForm = posting.fields.contains { $0.name == Posting.netlifyFormField }
        let service = namesForm || link == nil ? .netlify : link.flatMap(PostService.init)
        if service == .netlify, !namesForm {
            posting.fields.append((Posting.netlifyFormField, "order"))
        }
        let named: Posting.Encoding? = diagnostics.leniently { reader.keyword(send[.postAs]) }
        let usual = isLabelledJSON && service != .discord ? .json : service?.encoding
        posting.encoding = named ?? usual ?? .text
        posting.service = service?.rawValue

        let position = send[.post]?.position ?? send.position
        if let objection = service?.objection(to: posting, at: link) {
            diagnostics.warn(objection, at: position)
        }
        if service == nil, let link, link.host.hasSuffix(".netlify.app"), link.path.count <= 1 {
            diagnostics.warn(#"for Netlify Forms, write "post": "netlify""#, at: position)
        }
        return posting
    }

    private func fields(_ value: Value?) -> [(name: String, value: String)] {
        reader.entries(value, #"names and texts, like {"subject": "New order"}"#).compactMap {
            guard !Posting.orderFields.contains($0.key) else {
                diagnostics.error(
                    "the order itself has a field \($0.key.quoted). Give this one another name",
                    at: $0.position)
                return nil
            }
            return ($0.key, reader.text($0.value) ?? "")
        }
    }
}
