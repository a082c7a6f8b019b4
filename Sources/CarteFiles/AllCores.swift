import Foundation
import Synchronization

extension Array where Element: Sendable {
    /// Stops soon after a failure, and throws the one of the earliest element, so that the same
    /// input gives the same error.
    package func forEachOnAllCores(_ body: @Sendable (Element) throws -> Void) throws {
        let workers = Swift.min(count, ProcessInfo.processInfo.activeProcessorCount)
        // Neighbours share folders and data, so each core takes a run of them.
        let batch = Swift.max(1, count / (Swift.max(workers, 1) * 32))
        let next = Atomic(0)
        let failure = Mutex<(index: Int, error: any Error)?>(nil)
        DispatchQueue.concurrentPerform(iterations: workers) { _ in
            while failure.withLock({ $0 == nil }),
                case let start = next.add(batch, ordering: .relaxed).oldValue,
                start < count
            {
                for index in start..<Swift.min(start + batch, count) {
                    do { try body(self[index]) } catch {
                        return failure.withLock {
                            if index < $0?.index ?? .max { $0 = (index, error) }
                        }
                    }
                }
            }
        }
        if let error = failure.withLock({ $0?.error }) { throw error }
    }
}
