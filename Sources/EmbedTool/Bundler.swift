import Foundation

/// Has esbuild make one classic script of each page's modules, since `file://` forbids modules.
struct Bundler {
    struct Failure: Error, CustomStringConvertible {
        let description: String
    }

    private struct Script {
        let name: String
        let code: String
        let phrases: [String]
    }

    /// What esbuild says that it made, and of what.
    private struct Report: Decodable {
        struct Output: Decodable {
            struct Input: Decodable {}
            let inputs: [String: Input]
        }
        let outputs: [String: Output]
    }

    /// The oldest browsers that can order.
    private static let targets = "safari15,chrome100,firefox115"

    let root: String
    let scratch: String

    /// Globals that the scripts test. Where one is true, esbuild drops the code behind it.
    private static let switches = [
        "NO_OFFERS", "NO_RICH_CHOICES", "NO_LOCAL_RULES", "NO_RELAY", "NO_CHOICES", "NO_LARGE_MENU",
    ]

    /// The file `set-N` has a line for each page: its name, and the number of its bundle for that set
    /// of features. `NUMBER.js` is the script, and `NUMBER.say` has the English of its phrases.
    /// Names this short need no memory of their own, so a start doesn't touch every bundle.
    func bundle(_ entryPoints: [String]) throws -> [String: String] {
        var files: [String: String] = [:]
        var numbers: [String: Int] = [:]
        for features in 0..<(1 << Self.switches.count) {
            let definitions = Self.switches.enumerated().map { bit, name in
                "--define:globalThis.\(name)=\(features & (1 << bit) == 0)"
            }
            var lines: [String] = []
            for script in try scripts(entryPoints, options: definitions) {
                // All of one length, so that those of a set stay together when they are sorted.
                let number = numbers[script.code] ?? 1000 + numbers.count
                numbers[script.code] = number
                lines.append("\(script.name) \(number)")
                files["\(number).js"] = script.code
                files["\(number).say"] = script.phrases.joined(separator: "\n")
            }
            files["set-\(features)"] = lines.joined(separator: "\n")
        }
        return files
    }

    private func scripts(_ entryPoints: [String], options: [String]) throws -> [Script] {
        let reportPath = scratch + "/report.json"
        let process = Process()
        process.executableURL = URL(filePath: try Self.program())
        process.currentDirectoryURL = URL(filePath: root)
        process.arguments =
            entryPoints + options + [
                "--bundle", "--minify", "--format=iife", "--target=" + Self.targets,
            ]
            + ["--outdir=" + scratch, "--metafile=" + reportPath, "--log-level=warning"]
        try process.run()
        process.waitUntilExit()
        guard process.terminationStatus == 0 else {
            throw Failure(description: "esbuild could not bundle the scripts")
        }

        let report = try JSONDecoder()
            .decode(Report.self, from: Data(contentsOf: URL(filePath: reportPath)))
        return try report.outputs.sorted { $0.key < $1.key }.map { path, output in
            let name = URL(filePath: path).deletingPathExtension().lastPathComponent
            let code = try String(contentsOfFile: "\(scratch)/\(name).js", encoding: .utf8)
            let said = try Set(output.inputs.keys.flatMap(phrases)).filter {
                Self.isKept($0, in: code)
            }
            return Script(name: name, code: code, phrases: said.sorted())
        }
    }

    /// It goes by the phrase's start, since esbuild writes other than ASCII as escapes.
    private static func isKept(_ phrase: String, in code: String) -> Bool {
        code.withCString { strstr($0, String(phrase.prefix(while: \.isASCII))) != nil }
    }

    private func phrases(in module: String) throws -> [String] {
        let calls = try String(contentsOfFile: "\(root)/\(module)", encoding: .utf8).components(
            separatedBy: "say(")
        return calls.dropFirst().compactMap { call in
            let argument = call.drop(while: \.isWhitespace)
            return argument.hasPrefix("\"")
                ? String(argument.dropFirst().prefix { $0 != "\"" }) : nil
        }
    }

    private static func program() throws -> String {
        let folders = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
        guard
            let path = folders.map({ String($0) + "/esbuild" })
                .first(where: FileManager.default.isExecutableFile)
        else {
            throw Failure(
                description:
                    "building Carte needs esbuild 0.17 or later, which is not on the PATH. "
                    + "'make' installs it, and so does 'sudo apt-get install esbuild'")
        }
        return path
    }
}
