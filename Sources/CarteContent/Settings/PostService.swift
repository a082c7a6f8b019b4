import CarteSite

/// A well-known service that orders can be posted to, recognised by its address.
enum PostService: String {
    case formspree = "Formspree"
    case web3Forms = "Web3Forms"
    case netlify = "Netlify Forms"
    case discord = "Discord"
    case appsScript = "Google Apps Script"

    init?(_ link: WebLink) {
        func isAt(_ domains: String...) -> Bool {
            domains.contains { link.host == $0 || link.host.hasSuffix("." + $0) }
        }
        if isAt("formspree.io") {
            self = .formspree
        } else if isAt("web3forms.com") {
            self = .web3Forms
        } else if isAt("discord.com", "discordapp.com") {
            self = .discord
        } else if isAt("script.google.com") {
            self = .appsScript
        } else {
            return nil
        }
    }

    var encoding: Posting.Encoding {
        switch self {
        case .formspree, .web3Forms: .json
        case .netlify: .form
        case .discord: .discord
        case .appsScript: .text
        }
    }

    /// Why the service wouldn't take an order that is posted like this, with how to fix it.
    func objection(to posting: Posting, at link: WebLink?) -> String? {
        let path = link?.path ?? ""
        let encodings: [Posting.Encoding] =
            switch self {
            case .formspree, .web3Forms: [.json, .form]
            case .appsScript: [.text, .form]
            case .netlify, .discord: [encoding]
            }
        if !encodings.contains(posting.encoding) {
            return "\(rawValue) can't take orders in this way. Leave out 'postAs' and 'postAsJSON'"
        }
        switch self {
        case .formspree where !path.contains("/f/"):
            return "this is not a form's address. Write it like https://formspree.io/f/YOUR-ID"
        case .web3Forms where !path.hasPrefix("/submit"):
            return "Web3Forms takes orders at https://api.web3forms.com/submit"
        case .web3Forms
        where path == "/submit" && !posting.fields.contains { $0.name == "access_key" }:
            return #"Web3Forms needs your key. Add "fields": {"access_key": "…"} to 'send'"#
        case .discord where !path.contains("/webhooks/"):
            return "this is not a webhook. Copy its address from the channel's Integrations"
        case .appsScript where !path.hasSuffix("/exec"):
            return "this is not a deployed web app. Use the address that ends in /exec"
        default:
            return nil
        }
    }
}
