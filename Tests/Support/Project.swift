import CarteContent
import CarteFiles

package enum Project {
    package static let root = #filePath.parentFolder.parentFolder.parentFolder
    package static let fixtures = root + "/Tests/Fixtures"
    /// Other people's files, which can't be committed.
    /// Tests that need them are skipped where they are absent.
    package static let realFiles = root.parentFolder + "/shared/real"
    package static let hasRealFiles = FileSystem.status(realFiles) != nil
    package static let shops = ["cupcakes", "diner", "pizzeria", "tea"]
}
