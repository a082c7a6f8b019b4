import CarteSite

/// Reads where a shop is and how it is reached.
struct ContactReader {
    private static let mostLinks = 100

    let reader: Reader
    let language: Language
    private var diagnostics: Diagnostics { reader.diagnostics }

    func read(_ fields: Fields<SiteKey>, into profile: inout Profile) {
        profile.phone = reader.text(fields[.phone])
        if fields[.address]?.members != nil {
            let parts = reader.fields(fields[.address], AddressKey.self).map(address)
            profile.address = parts?.text(in: language)
            profile.postalAddress = profile.address == nil ? nil : parts
        } else {
            profile.address = reader.text(fields[.address])
            profile.postalAddress = profile.address.map { PostalAddress(parting: $0, in: language) }
        }
        diagnostics.leniently {
            profile.email = email(fields[.email])
            profile.links = namedLinks(fields[.links])
            profile.bookingLink = link(fields[.booking])
            profile.ownMapLink = link(fields[.map])
            // Branches may share one list of all branches, so the link to this one is removed.
            let own = profile.url
            profile.branches = namedLinks(fields[.branches]).filter {
                $0.url != own && $0.url + "/" != own
            }
        }
    }

    private func address(_ fields: Fields<AddressKey>) -> PostalAddress {
        var address = PostalAddress(street: reader.text(fields[.street]))
        address.city = reader.text(fields[.city])
        address.region = reader.text(fields[.region])
        address.postcode = reader.text(fields[.postcode])
        address.country = reader.text(fields[.country])
        return address
    }

    private func email(_ value: Value?) -> String? {
        reader.checked(value) { text throws(Fault) in try Receivers.address(text, for: .email) }
    }

    private func namedLinks(_ value: Value?) -> [Profile.NamedLink] {
        let entries = reader.entries(value, #"names and their links, like {"Name": "https://…"}"#)
        if let extra = entries.dropFirst(Self.mostLinks).first {
            diagnostics.error(
                "the limit is \(Self.mostLinks) links. Use fewer", at: extra.position)
        }
        return entries.prefix(Self.mostLinks).compactMap { entry in
            let name = reader.words(Value(.text(entry.key), at: entry.position))
            return link(entry.value).map { Profile.NamedLink(name: name ?? $0, url: $0) }
        }
    }

    private func link(_ value: Value?) -> String? {
        guard let value, let text = reader.text(value) else { return nil }
        guard let link = WebLink(text), !link.hasLogin else {
            diagnostics.error(
                "\(text.quoted) is not the address of a page. Write it like https://example.com/page",
                at: value.position)
            return nil
        }
        return text.asLink
    }
}
