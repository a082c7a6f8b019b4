/// A hidden form that declares the order's fields to Netlify. Netlify accepts only the forms and
/// fields that it found in the site's HTML on deployment.
struct NetlifyForm: Component {
    let posting: Posting

    var body: Node {
        if let form = posting.fields.first(where: { $0.name == Posting.netlifyFormField }) {
            Form(
                .name(form.value), Attribute("method", "post"), .data("netlify", "true"), .hidden()
            ) {
                for name in Posting.orderFields + posting.fields.map(\.name)
                where name != form.name {
                    // Netlify's emails and lists show the first text area as the message.
                    name == "text" ? TextArea(.name(name)) : Input(.type("text"), .name(name))
                }
            }
        }
    }
}
