import CarteFiles

/// What has to be sent and removed, so that a destination holds the site.
package struct UploadPlan {
    /// Files are renamed into place in this order, so that nothing is there before what it needs.
    enum Stage: CaseIterable {
        case newAssets, changedAssets, newPages, changedPages
    }

    private var stages: [Stage: [SiteFile]] = [:]
    /// Carte's old files that are removed last.
    private(set) var staleFiles: [String] = []
    /// Carte's old files that have to go first, since the new site needs their places.
    private(set) var blockingFiles: [String] = []
    /// The folders that hold nothing once those files are gone.
    private(set) var emptiedFolders: [String] = []
    /// The paths of the site at which there is a file that `publish` didn't put there.
    private(set) var foreignFiles: [String] = []
    /// Other people's files where the site needs a folder, and their folders where it needs a file.
    private(set) var obstacles: [String] = []
    package private(set) var unchangedCount = 0

    init(site: [SiteFile], listing: WebSpace.Listing, record: PublishRecord) {
        let paths = Set(site.map(\.path))
        // Some servers take Logo.png and logo.png for one file.
        let places = Set(paths.map { $0.lowercased() })
        let emptyPlaces = Set(paths.filter { listing.files[$0] == nil }.map { $0.lowercased() })
        let folders = Set(places.flatMap(\.enclosingFolders))
        var keptFolders = Set(paths.flatMap(\.enclosingFolders))

        for (path, size) in listing.files.sorted(by: { $0.key < $1.key }) {
            let place = path.lowercased()
            let isOfOtherKind =
                folders.contains(place) || place.enclosingFolders.contains(where: places.contains)
            if !record.owns(path, size: size) {
                keptFolders.formUnion(path.enclosingFolders)
                if isOfOtherKind { obstacles.append(path) }
                if paths.contains(path) || emptyPlaces.contains(place) { foreignFiles.append(path) }
            } else if !paths.contains(path) {
                if isOfOtherKind || places.contains(place) {
                    blockingFiles.append(path)
                } else {
                    staleFiles.append(path)
                }
            }
        }
        emptiedFolders = Set(removedPaths.flatMap(\.enclosingFolders)).subtracting(keptFolders)
            .sorted()

        for file in site.sorted(by: { $0.path < $1.path }) {
            let size = listing.files[file.path]
            guard size != file.size || record[file.path] != file.entry else {
                unchangedCount += 1
                continue
            }
            let stage: Stage =
                switch (isPage: file.isPage, isNew: size == nil) {
                case (false, true): .newAssets
                case (false, false): .changedAssets
                case (true, true): .newPages
                case (true, false): .changedPages
                }
            stages[stage, default: []].append(file)
        }
    }

    subscript(stage: Stage) -> [SiteFile] { stages[stage] ?? [] }

    /// The paths to upload, in the order in which they are renamed into place.
    package var sentPaths: [String] { Stage.allCases.flatMap { self[$0].map(\.path) } }
    package var removedPaths: [String] { blockingFiles + staleFiles }
}
