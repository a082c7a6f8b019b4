import Foundation

// Usage: EmbedTool OUTPUT ROOT FILE…
// String literals compile in a fraction of the time that SwiftPM's byte arrays take.
let arguments = CommandLine.arguments
let entries = try arguments.dropFirst(3).map { path in
    let text = try String(contentsOfFile: "\(arguments[2])/\(path)", encoding: .utf8)
    return "\(path.debugDescription): #####\"\"\"\n\(text)\n\"\"\"#####,\n"
}
let source = "enum Embedded {\nstatic let files: [String: String] = [\n\(entries.joined())]\n}\n"
try source.write(toFile: arguments[1], atomically: true, encoding: .utf8)
