import Foundation
import Synchronization

extension RandomAccessCollection where Self: Sendable, Index == Int {
    /// Stops soon after a failure, and throws the one of the earliest element, so that the same
    /// input gives the same error.
    package func forEachOnAllCores(_ body: @Sendable (Element) throws -> Void) throws {
        let failure = Mutex<(index: Int, error: any Error)?>(nil)
        shareAmongCores { run in
            guard failure.withLock({ run.lowerBound < $0?.index ?? .max }) else { return }
            for index in run {
                do { try body(self[index]) } catch {
                    return failure.withLock { if index < $0?.index ?? .max { $0 = (index, error) } }
                }
            }
        }
        if let error = failure.withLock({ $0?.error }) { throw error }
    }

    /// The results are in the elements' order.
    package func mapOnAllCores<Result: Sendable>(_ transform: @Sendable (Element) -> Result)
        -> [Result]
    {
        let runs = Mutex<[(start: Int, results: [Result])]>([])
        shareAmongCores { run in
            let results = run.map { transform(self[$0]) }
            runs.withLock { $0.append((run.lowerBound, results)) }
        }
        return runs.withLock { $0 }.sorted { $0.start < $1.start }.flatMap(\.results)
    }

    /// Neighbours share folders and data, so each core takes a run of them at a time.
    private func shareAmongCores(_ work: @Sendable (Range<Int>) -> Void) {
        let workers = Swift.min(count, coreCount)
        let length = Swift.max(1, count / (coreCount * 64))
        let next = Atomic(startIndex)
        DispatchQueue.concurrentPerform(iterations: workers) { _ in
            while case let start = next.add(length, ordering: .relaxed).oldValue, start < endIndex {
                work(start..<Swift.min(start + length, endIndex))
            }
        }
    }
}

private let coreCount = ProcessInfo.processInfo.activeProcessorCount
