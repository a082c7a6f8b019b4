import Foundation

/// A value that another core makes while this one goes on.
package final class BackgroundTask<Value>: @unchecked Sendable {
    private let lock = NSLock()
    private let make: @Sendable () -> Value
    private var made: Value?

    package init(_ make: @escaping @Sendable () -> Value) {
        self.make = make
        DispatchQueue.global().async { _ = self.value }
    }

    /// The value. Reading it waits for the other core, or makes it here if none has begun.
    package var value: Value {
        lock.withLock {
            let value = made ?? make()
            made = value
            return value
        }
    }
}
