import CarteContent
import CarteSite

/// What a pull changes in the shop's settings, and which changes the owner must confirm.
struct SettingChanges {
    /// The settings that decide where money and orders go. A change to them needs `--trust`, since
    /// more people can edit a sheet than a repository.
    /// The site's own address is in the QR codes, and the currency decides what every price is
    /// worth.
    private static let guardedPaths = [
        "ordering.pay", "ordering.send", "ordering.kitchen", "sources", "url", "currency",
    ]
    /// The summary says that a longer value has changed, but doesn't show it.
    private static let longestShown = 60

    private let changes: [(path: String, old: String?, new: String?)]

    init(from before: ShopOutline, to after: ShopOutline) {
        let paths = Set(before.settings.keys).union(after.settings.keys).sorted()
        changes = paths.map { ($0, before.settings[$0], after.settings[$0]) }.filter {
            $0.old != $0.new
        }
    }

    var summary: [String] {
        var seen: Set<String> = []
        return changes.map { path, old, new in
            let isShown = ![old, new].contains { $0.map(Self.isPlain) == false }
            let part = path.split(separator: ".").prefix(2).joined(separator: ".")
            let title = ShopOutline.title(ofSetting: isShown ? Self.withoutMainKey(path) : part)
            return isShown ? "\(title): \(Self.word(old)) → \(Self.word(new))" : "\(title): changed"
        }.filter { seen.insert($0).inserted }
    }

    var doubts: [String] {
        changes.filter { change in
            Self.guardedPaths.contains { change.path == $0 || change.path.hasPrefix($0 + ".") }
        }
        .map { path, old, new in
            "this affects where money or orders go: \(ShopOutline.title(ofSetting: path).quoted) would change "
                + "from \(Self.word(old).prefix(300)) to \(Self.word(new).prefix(300))"
        }
    }

    private static func isPlain(_ text: String) -> Bool {
        text.count <= longestShown && !text.hasPrefix("{") && !text.hasPrefix("[")
    }

    /// The Shop sheet's `Pickup` stands for `ordering.pickup.leadMinutes`.
    private static func withoutMainKey(_ path: String) -> String {
        [".leadminutes", ".count"].first(where: path.hasSuffix).map {
            String(path.dropLast($0.count))
        } ?? path
    }

    private static func word(_ value: String?) -> String {
        value.map { ["true": "yes", "false": "no"][$0] ?? $0 } ?? "nothing"
    }
}
