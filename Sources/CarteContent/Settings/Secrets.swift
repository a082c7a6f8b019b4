extension Diagnostics {
    /// Anything in `site.json` may be read by anyone, so a key to an account must not be there.
    func warnOfSecrets(in value: Value, under key: String = "") {
        for member in value.members ?? [] where !Secrets.isPublic(member.key, under: key) {
            warnOfSecrets(in: member.value, under: member.key)
        }
        for element in value.elements ?? [] { warnOfSecrets(in: element, under: key) }
        guard let text = value.scalar,
            Secrets.hasSecretName(key, value: text) || Secrets.containsSecret(text)
        else { return }
        warn(
            "this looks like a secret token, and anyone can read the shop's settings. "
                + "Use an address that is meant to be public, and replace the token if it has been published",
            at: value.position)
    }
}

private enum Secrets {
    private static let names = [
        "token", "secret", "password", "apikey", "accesskey", "authorization", "auth",
    ]
    private static let prefixes =
        "sk_live_ sk_test_ rk_live_ sk- xoxb- xoxp- ghp_ github_pat_ glpat- AKIA AIza eyJ sq0atp-"
        .words
    /// Addresses that are themselves the key to a chat or a bot.
    private static let hooks = [
        "api.telegram.org/bot", "discord.com/api/webhooks/", "hooks.slack.com/services/",
    ]

    /// The board's key and that of Web3Forms are made to be published.
    static func isPublic(_ name: String, under parent: String) -> Bool {
        (parent.keyForm == "kitchen" && name.keyForm == "key")
            || (parent.keyForm == "fields" && name == "access_key")
    }

    static func hasSecretName(_ name: String, value: String) -> Bool {
        value.utf8.count >= 8
            && (name.keyForm == "key" || names.contains(where: name.keyForm.hasSuffix))
    }

    static func containsSecret(_ text: String) -> Bool {
        guard text.utf8.count >= 16 else { return false }
        let pairs = text.split { "?&#".contains($0) }.map {
            $0.split(separator: "=", maxSplits: 1).map(String.init)
        }
        let words = text.split { " /?&=:".contains($0) }
        return hooks.contains { text.contains($0) } || text.hasPrefix("Bearer ")
            || pairs.contains { $0.count == 2 && hasSecretName($0[0], value: $0[1]) }
            || words.contains { word in word.count >= 16 && prefixes.contains(where: word.hasPrefix)
            }
    }
}
