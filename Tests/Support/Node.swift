import Foundation

extension Workspace {
    /// Runs a file of `Tests/Scripts/` on this workspace.
    /// - Returns: All that it printed.
    package func runInNode(_ script: String) throws -> String {
        let node = Process()
        let pipe = Pipe()
        node.executableURL = URL(filePath: "/usr/bin/env")
        node.arguments = ["node", Project.root + "/Tests/Scripts/" + script, root]
        node.standardOutput = pipe
        node.standardError = pipe
        try node.run()
        let output = pipe.fileHandleForReading.readDataToEndOfFile()
        node.waitUntilExit()
        return String(decoding: output, as: UTF8.self)
    }
}
