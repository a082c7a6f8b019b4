extension Embedded {
    /// The embedded files of one folder, by their paths in that folder.
    static func files(in folder: String) -> [String: String] {
        let found = files.filter { $0.key.hasPrefix(folder) }
        return Dictionary(found.map { (String($0.dropFirst(folder.count)), $1) }) { first, _ in
            first
        }
    }
}
