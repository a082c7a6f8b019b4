import Foundation

extension Process {
    /// Starts the program, and returns a semaphore that is signalled when it ends.
    package func start() throws -> DispatchSemaphore {
        let ended = DispatchSemaphore(value: 0)
        terminationHandler = { _ in ended.signal() }
        try run()
        return ended
    }
}

extension FileSystem {
    /// Where a program is on the `PATH`.
    package static func program(named name: String) -> String? {
        let search = ProcessInfo.processInfo.environment["PATH"] ?? "/usr/local/bin:/usr/bin"
        return search.split(separator: ":").map { "\($0)/\(name)" }.first { access($0, X_OK) == 0 }
    }
}
