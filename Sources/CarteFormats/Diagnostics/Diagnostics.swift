/// Collects what is wrong with the content, so that one run can report it all.
package final class Diagnostics {
    package enum Severity: String, Sendable { case error, warning, note }

    package struct Entry {
        let severity: Severity
        package let position: Position
        package let message: String
        /// The line of code that reported the entry. Entries from the same line count as alike.
        package let kind: Kind
    }

    package struct Kind: Hashable {
        package let file: String
        package let line: Int
    }

    /// How many entries of one kind are listed. The rest are only counted.
    private let mostAlike: Int
    private let isStrict: Bool
    package private(set) var files: [(path: String, bytes: [UInt8])] = []
    package private(set) var entries: [Entry] = []
    package private(set) var unlisted: [Kind: Int] = [:]
    private var listed: [Kind: Int] = [:]
    private var seen: [Kind: Set<Position>] = [:]
    package private(set) var errorCount = 0
    /// The number of errors met, including repeated and withheld ones. Callers compare it before
    /// and after reading something, to tell whether that was faulty.
    package private(set) var faultsMet = 0
    /// The number of values met that couldn't be understood but don't fail the build.
    private var doubtsMet = 0
    /// The plain number in each workbook cell whose format adds words or a currency to it.
    package var storedNumbers: [Position: String] = [:]
    /// The number as it is shown, in each workbook cell whose format puts zeros in front of it.
    package var paddedNumbers: [Position: String] = [:]
    /// The workbook cells that hold zero, and show a dash or nothing for it.
    package var hiddenZeros: Set<Position> = []
    /// For each file that is a workbook's sheet: where each of its cells starts, row after row.
    var cellStarts: [Int32: [Int32]] = [:]
    /// The files that are sheets of a shop's workbook, each with the titles that it has for keys.
    /// No earlier release read those sheets, so nothing in them is taken leniently.
    package var shopSheets: [Int32: [String: String]] = [:]
    /// For each value in a Shop sheet, the title of a key that belongs with it. Beside the second
    /// printer's station, `address` is `Printer 2 address` and not the shop's own.
    package var titlesBesideCells: [Position: (_ key: String) -> String?] = [:]
    /// The messages that `quietly` is holding back. Nil outside it.
    private var withheld: [String]?
    /// Whether `leniently` is running.
    private var isLenient = false

    package init(isStrict: Bool = false, mostAlike: Int = 40) {
        self.isStrict = isStrict
        self.mostAlike = mostAlike
    }

    /// Whether nothing at all has been reported.
    package var isEmpty: Bool { seen.isEmpty }

    /// Makes a file known, so that positions can point into it.
    package func add(_ path: String, bytes: [UInt8] = []) -> Source {
        files.append((path, bytes))
        return Source(bytes: bytes, start: Position(file: Int32(files.count - 1), offset: 0))
    }

    package func error(
        _ message: @autoclosure () -> String, at position: Position, file: String = #fileID,
        line: Int = #line
    ) {
        guard !isLenient || isInShopWorkbook(position) else {
            doubtsMet += 1
            return warn(message(), at: position, file: file, line: line)
        }
        faultsMet += 1
        record(.error, message, position, Kind(file: file, line: line))
    }

    package func warn(
        _ message: @autoclosure () -> String, at position: Position, file: String = #fileID,
        line: Int = #line
    ) {
        record(isStrict ? .error : .warning, message, position, Kind(file: file, line: line))
    }

    /// A warning that `--strict` lets pass, for content that an earlier release took without one.
    package func caution(
        _ message: @autoclosure () -> String, at position: Position, file: String = #fileID,
        line: Int = #line
    ) {
        record(.warning, message, position, Kind(file: file, line: line))
    }

    /// Reports a value that an earlier release misread: as a caution that `watchingForDoubt`
    /// notices, or as an error in the shop's workbook.
    package func doubt(
        _ message: @autoclosure () -> String, at position: Position, file: String = #fileID,
        line: Int = #line
    ) {
        guard !isInShopWorkbook(position) else {
            return error(message(), at: position, file: file, line: line)
        }
        doubtsMet += 1
        caution(message(), at: position, file: file, line: line)
    }

    /// Tells whether `read` met a value that it couldn't understand, and that doesn't fail the
    /// build. The caller then keeps the dish or the offer from being ordered.
    package func watchingForDoubt<Result>(_ read: () -> Result) -> (result: Result, isInDoubt: Bool)
    {
        let doubtsBefore = doubtsMet
        return (read(), doubtsMet > doubtsBefore)
    }

    /// Says something that is no fault, even under `--strict`.
    package func note(
        _ message: @autoclosure () -> String, at position: Position, file: String = #fileID,
        line: Int = #line
    ) {
        record(.note, message, position, Kind(file: file, line: line))
    }

    /// Runs a parser, and reports its fault.
    @discardableResult
    package func attempt<Result>(
        at position: Position, file: String = #fileID, line: Int = #line,
        _ parse: () throws -> Result
    ) -> Result? {
        do {
            return try parse()
        } catch {
            let fault = error as? Fault ?? Fault("\(error)")
            self.error(
                fault.message, at: position.advanced(by: fault.offset), file: file, line: line)
            return nil
        }
    }

    /// Runs `body`, and reports its errors as warnings. This is for keys that an earlier release
    /// ignored, whose content must still build.
    package func leniently<Result>(_ body: () -> Result) -> Result {
        let outer = isLenient
        isLenient = true
        defer { isLenient = outer }
        return body()
    }

    /// Runs `body` without reporting anything, and returns its first errors and warnings instead.
    package func quietly<Result>(_ body: () -> Result) -> (result: Result, messages: [String]) {
        let outer = withheld
        withheld = []
        defer { withheld = outer }
        return (body(), withheld ?? [])
    }

    /// Records an entry once for each kind and position. A shared group is checked for each item,
    /// and content for each language, so the same fault is met many times.
    private func record(
        _ severity: Severity, _ message: () -> String, _ position: Position, _ kind: Kind
    ) {
        guard withheld == nil else {
            if severity != .note, withheld?.count ?? 0 < 2 * mostAlike {
                withheld?.append(message())
            }
            return
        }
        guard seen[kind, default: []].insert(position).inserted else { return }
        if severity == .error { errorCount += 1 }
        guard listed[kind, default: 0] < mostAlike else {
            unlisted[kind, default: 0] += 1
            return
        }
        listed[kind, default: 0] += 1
        entries.append(
            Entry(
                severity: severity, position: position,
                message: inWorkbookTerms(message(), at: position), kind: kind))
    }
}
