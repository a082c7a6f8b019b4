/// Gives out names for new files in the content.
package struct FreeNames {
    /// The paths in use. They are in lower case, since many disks can't tell `Menu.md` from
    /// `menu.md`.
    private var taken: Set<String>
    private var lastNumbers: [String: Int] = [:]

    package init(besides files: [FolderListing.File]) {
        taken = Set(files.map { $0.path.lowercased() })
    }

    /// Reserves the first free name: `menu/a.md`, or else `menu/a-2.md`, and so on.
    package mutating func take(_ stem: String, ending: String) -> String {
        while true {
            let number = lastNumbers[stem, default: 0] + 1
            lastNumbers[stem] = number
            let path = "\(stem)\(number == 1 ? "" : "-\(number)").\(ending)"
            if taken.insert(path.lowercased()).inserted { return path }
        }
    }
}
