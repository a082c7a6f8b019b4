import CarteFiles
import CarteSite
import Foundation

/// The GitHub workflows of a new shop. They are this repository's own, which the build embeds.
struct Workflows {
    private static let sourceFile = ".github/carte-source"

    /// The host to publish to. Nil leaves the choice to whichever host's secrets are set.
    let host: Host?
    /// The repository and the commit of this carte, which `make install` and the packages put beside it.
    private let source: String? = {
        guard let program = Bundle.main.executablePath.flatMap(FileSystem.realPath),
            let bytes = try? FileSystem.read(program.parentFolder + "/../share/carte/source")
        else { return nil }
        return String(decoding: bytes, as: UTF8.self).trimmed
    }()

    init(host: Host?) { self.host = host }

    /// The workflows and their scripts, by their paths in the shop's folder.
    var files: [(path: String, text: String)] {
        let own = Embedded.files(in: "../../.github/").map { path, text in
            (
                ".github/" + path,
                text.replacing(#"CARTE_HOST: """#, with: #"CARTE_HOST: "\#(host?.rawValue ?? "")""#)
            )
        }
        let explanation = """
            # The workflows build Carte from this source, and from no other until you change it here.
            # It is one line: the address of Carte's repository, a space, and the 40 characters of a commit.

            """
        return own + [(Self.sourceFile, explanation + (source.map { $0 + "\n" } ?? ""))]
    }

    /// What the owner has to add before the workflows can run.
    var missing: String? {
        guard source == nil else { return nil }
        return
            "the workflows don't know yet where Carte's source is. Before you put the shop on GitHub, "
            + "add a line to \(Self.sourceFile) with the address of Carte's repository, a space, "
            + "and the 40 characters of a commit"
    }
}
