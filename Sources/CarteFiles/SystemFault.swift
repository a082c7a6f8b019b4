import Foundation

/// A call to the system that failed.
package struct SystemFault: Error, CustomStringConvertible {
    package let action: String
    package let path: String
    package let code: Int32

    package init(_ action: String, _ path: String, code: Int32 = errno) {
        self.action = action
        self.path = path
        self.code = code
    }

    package var reason: String { String(cString: strerror(code)).lowercased() }
    package var description: String { "can't \(action) \(path): \(reason)" }
}
