import Foundation

/// The last good build, and what is wrong with the content since.
/// Every access holds the condition's lock.
package final class LiveSite: @unchecked Sendable {
    package enum File: Sendable {
        case bytes([UInt8])
        /// A file that is read when it is requested, since static files may be large.
        case onDisk(String)
    }

    struct State {
        var files: [String: File] = [:]
        /// The build's id. It is random, so that pages also notice a server that was started again.
        var build = UUID().uuidString
        var errors = ""
        var isClosed = false

        var tag: String { "\(build)-\(errors.hashValue)" }
    }

    private let condition = NSCondition()
    private var state = State()

    package func publish(_ files: [String: File]) { change { $0 = State(files: files) } }
    package func report(errors: String) { change { $0.errors = errors } }
    func close() { change { $0.isClosed = true } }

    var current: State { condition.withLock { state } }

    /// Waits for a state other than the one with this tag, but not so long that the connection is
    /// dropped.
    func state(after tag: String) -> State {
        condition.withLock {
            let deadline = Date(timeIntervalSinceNow: 25)
            while state.tag == tag, !state.isClosed, condition.wait(until: deadline) {}
            return state
        }
    }

    private func change(_ change: (inout State) -> Void) {
        condition.withLock {
            change(&state)
            condition.broadcast()
        }
    }
}
