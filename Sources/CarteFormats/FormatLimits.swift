/// Bounds on a file, far above real use, so that none takes long to read or fills the memory.
package enum FormatLimits {
    /// How deep lists, objects and quotations may be nested.
    package static let nesting = 64
    package static let textFileBytes = 64 << 20
    package static let markdownBytes = 4 << 20
    static let unpackedBytes = 256 << 20
    static let documentPages = 60
    /// The pieces of text in a PDF or a Word document.
    static let textRuns = 40_000
    package static let sheets = 200
    /// The values of one JSON file, or the cells of one table.
    package static let values = 5_000_000
    static let yamlValues = 100_000
    /// How deep the tags of a page may be nested, which is also where browsers stop.
    package static let htmlNesting = 512
}
