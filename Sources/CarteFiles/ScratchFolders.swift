import Foundation

extension FileSystem {
    /// Makes a temporary folder that no other user can enter. The caller removes it.
    package static func makePrivateFolder() throws(SystemFault) -> String {
        let folder = "\(NSTemporaryDirectory())/carte-\(UUID().uuidString)"
        guard mkdir(folder, 0o700) == 0 else { throw SystemFault("make the folder", folder) }
        return folder
    }

    /// A folder of this name in Carte's cache. It is in the first usual place that can be written.
    package static func cacheFolder(_ name: String) -> String {
        let environment = ProcessInfo.processInfo.environment
        let places = [
            environment["CARTE_CACHE"],
            environment["XDG_CACHE_HOME"].map { $0 + "/carte" },
            environment["HOME"].map { $0 + "/.cache/carte" },
        ]
        let folders = places.compactMap { $0 }.filter { !$0.isEmpty }.map { $0 + "/" + name }
        let usable = folders.first { (try? makeFolders($0)) != nil && access($0, W_OK) == 0 }
        return usable ?? "\(NSTemporaryDirectory())/carte-\(getuid())/\(name)"
    }
}
