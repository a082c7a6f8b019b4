import Foundation
import Synchronization

/// Holds back SIGINT, SIGTERM and SIGHUP during work that has to finish, or to clear up after
/// itself.
package enum Interruption {
    private struct Handlers {
        var holders = 0
        var earlier: [Int32: sig_t?] = [:]
    }

    private static let caught = Atomic<Int32>(0)
    private static let handlers = Mutex(Handlers())

    /// Whether a signal is waiting, so that long work should give up.
    package static var isRequested: Bool { caught.load(ordering: .relaxed) != 0 }

    /// A signal that arrives during `body` takes effect after it.
    package static func deferred<Result>(_ body: () throws -> Result) rethrows -> Result {
        hold()
        defer { release() }
        return try body()
    }

    private static func hold() {
        handlers.withLock { handlers in
            handlers.holders += 1
            guard handlers.holders == 1 else { return }
            for number in [SIGINT, SIGTERM, SIGHUP] {
                let earlier = signal(number) { Interruption.caught.store($0, ordering: .relaxed) }
                handlers.earlier[number] = earlier
                // A signal that was ignored, as under `nohup`, stays ignored.
                let wasIgnored =
                    unsafeBitCast(earlier, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
                if wasIgnored { signal(number, SIG_IGN) }
            }
        }
    }

    private static func release() {
        handlers.withLock { handlers in
            handlers.holders -= 1
            guard handlers.holders == 0 else { return }
            for (number, earlier) in handlers.earlier { signal(number, earlier) }
            let waiting = caught.exchange(0, ordering: .relaxed)
            if waiting != 0 { raise(waiting) }
        }
    }
}
