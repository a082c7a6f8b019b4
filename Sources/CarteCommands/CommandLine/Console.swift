import CarteContent
import CarteFiles
import Foundation

/// Where a command's words go. Tests pass their own.
package struct Console: Sendable {
    let write: @Sendable ([UInt8]) throws -> Void
    /// Writes to standard error.
    let complain: @Sendable (String) -> Void
    /// Whether someone is watching standard error, so that progress is worth showing.
    var isTerminal = false
    /// Reads a typed line. Nil where nobody is there to ask.
    var listen: (@Sendable () -> String?)?

    package init(
        write: @escaping @Sendable ([UInt8]) throws -> Void,
        complain: @escaping @Sendable (String) -> Void
    ) {
        self.write = write
        self.complain = complain
    }

    static var standard: Console {
        var console = Console(
            write: { bytes in
                // A reader such as `head` may stop listening, which is no fault.
                guard !FileSystem.write(bytes, to: STDOUT_FILENO), errno != EPIPE else { return }
                throw SystemFault("write", "the output")
            },
            complain: { _ = FileSystem.write(Array($0.utf8), to: STDERR_FILENO) })
        console.isTerminal = isatty(STDERR_FILENO) == 1
        if console.isTerminal, isatty(STDIN_FILENO) == 1 { console.listen = { readLine() } }
        return console
    }

    /// Keeps one line of a terminal up to date with how far something is, and clears it at the end.
    func progress(_ what: String) -> @Sendable (Int, Int) -> Void {
        { done, total in
            guard isTerminal, done == total || total < 1000 || done.isMultiple(of: total / 50)
            else { return }
            complain("\r\u{1B}[K" + (done == total ? "" : "\(what) \(done) of \(total)"))
        }
    }

    func say(_ line: String) throws { try write(Array((line + "\n").utf8)) }
}
