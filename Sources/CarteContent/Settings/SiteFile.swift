import CarteFiles
import CarteSite

/// Finds `site.json`.
extension ContentReader {
    package func hasSiteFile() -> Bool {
        if let missing = folder.missingLayer {
            diagnostics.error(
                "there is no such folder. Name the shared one with --base, and the branch's with --content",
                at: diagnostics.add(missing).start)
            return false
        }
        guard folder.file(named: "site.json") == nil else { return true }
        let mend =
            FileSystem.realPath(folder.root) == nil
            ? "there is no folder \(folder.root.quoted). Run carte in the shop's folder, name one with --content, "
                + "or start one with 'carte init'"
            : "this file is missing. Start it with {\"name\": \"My shop\", \"currency\": \"USD\"}"
        diagnostics.error(mend, at: diagnostics.add(folder.root + "/site.json").start)
        return false
    }

    /// A branch's `site.json` replaces the base's key by key.
    func mergedSettings() -> Value? {
        let own = folder.file(named: "site.json").flatMap(json)
        guard let shared = folder.replacedFile(named: "site.json").flatMap(json) else { return own }
        guard let own, let members = own.members else { return own }
        guard let inherited = shared.members else { return shared }
        let keys = Set(members.map(\.key.keyForm))
        let kept = inherited.filter { !keys.contains($0.key.keyForm) }
        return Value(.object(kept + members), at: own.position)
    }
}
