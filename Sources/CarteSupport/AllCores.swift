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

    /// Maps the elements on all cores. The results keep the elements' order.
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

    /// Deals the elements out to the cores. Neighbouring elements share folders and data, which
    /// cores would contend for.
    /// So each takes a run of them at a time, and runs that follow each other lie far apart.
    private func shareAmongCores(_ work: @Sendable (Range<Int>) -> Void) {
        let regions = Swift.min(count, coreCount)
        guard regions > 1 else { return work(startIndex..<endIndex) }
        let runsInRegion = Swift.min(count / regions, 64)
        let runs = regions * runsInRegion
        let turns = Atomic(0)
        DispatchQueue.concurrentPerform(iterations: regions) { _ in
            while case let turn = turns.add(1, ordering: .relaxed).oldValue, turn < runs {
                let run = turn % regions * runsInRegion + turn / regions
                work(startIndex + count * run / runs..<startIndex + count * (run + 1) / runs)
            }
        }
    }
}

extension Array {
    /// The elements in batches of this size. The last batch may be smaller.
    package func batches(of size: Int) -> [[Element]] {
        stride(from: 0, to: count, by: size).map { Array(self[$0...].prefix(size)) }
    }
}

private let coreCount = ProcessInfo.processInfo.activeProcessorCount
