import Foundation

// Usage: EmbedTool OUTPUT ROOT FILE…
// Scripts with a `pages` folder are embedded as one bundle for each page, and all else as it is.
let arguments = CommandLine.arguments
let root = arguments[2]
let paths = arguments.dropFirst(3)
let entryPoints = paths.filter { $0.hasPrefix("Scripts/pages/") }

do {
    var files: [String: String] = [:]
    if entryPoints.isEmpty {
        for path in paths {
            files[path] = try String(contentsOfFile: "\(root)/\(path)", encoding: .utf8)
        }
    } else {
        files = try Bundler(root: root, scratch: arguments[1] + ".bundles").bundle(entryPoints)
    }
    // String literals compile in a fraction of the time that SwiftPM's byte arrays take.
    let entries = files.sorted { $0.key < $1.key }.map {
        "\($0.debugDescription): #####\"\"\"\n\($1)\n\"\"\"#####,\n"
    }
    let source =
        "enum Embedded {\nstatic let files: [String: String] = [\n\(entries.joined())]\n}\n"
    try source.write(toFile: arguments[1], atomically: true, encoding: .utf8)
} catch {
    FileHandle.standardError.write(Data("error: \(error)\n".utf8))
    exit(1)
}
