/// The browser's code for one kind of page: a file of `Scripts/pages/`, bundled with all that it
/// imports.
package struct PageScript: Sendable {
    package let code: [UInt8]
    /// The English of the interface text that it says.
    package let phrases: [String]

    /// Nil when there is no such file.
    package init?(named name: String) {
        guard let code = Embedded.files[name + ".js"],
            let phrases = Embedded.files[name + ".phrases"]
        else {
            return nil
        }
        self.code = Array(code.utf8)
        self.phrases = phrases.utf8.split(separator: UInt8(ascii: "\n")).map {
            String(Substring($0))
        }
    }
}
