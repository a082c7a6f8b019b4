/// Why some text can't be read, with how to fix it.
package struct Fault: Error, Equatable {
    package let message: String
    /// Where the fault is, in bytes from the start of the text.
    package var offset = 0

    package init(_ message: String, at offset: Int = 0) {
        self.message = message
        self.offset = offset
    }
}

extension Fault {
    package static let emptyFile = Fault("this file is empty. Fill it in, or remove it")
}
