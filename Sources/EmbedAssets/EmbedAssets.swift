import Foundation
import PackagePlugin

/// Compiles a target's text assets into it as `Embedded.files`, so that the binary works wherever
/// it is copied.
@main
struct EmbedAssets: BuildToolPlugin {
    private static let assetFolders = ["Scripts", "Phrases", "Styles", "Starters"]

    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        let root = target.directoryURL
        let paths = Self.assetFolders.flatMap { folder in
            (FileManager.default.subpaths(atPath: root.appending(path: folder).path) ?? []).map {
                "\(folder)/\($0)"
            }
        }
        let files = paths.sorted().filter { path in
            (try? root.appending(path: path).resourceValues(forKeys: [.isRegularFileKey]))?
                .isRegularFile == true
                && !path.hasSuffix(".DS_Store")
        }
        let output = context.pluginWorkDirectoryURL.appending(path: "Embedded.swift")
        return [
            .buildCommand(
                displayName: "Embedding the assets of \(target.name)",
                executable: try context.tool(named: "EmbedTool").url,
                arguments: [output.path, root.path] + files,
                inputFiles: files.map { root.appending(path: $0) },
                outputFiles: [output]
            )
        ]
    }
}
