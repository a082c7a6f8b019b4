import CarteFiles

// Each of these functions returns nil after it has reported a fault.
extension Diagnostics {
    /// Reads and decodes a text file.
    package func read(_ path: String) -> Source? {
        bytes(of: path).flatMap { decode($0, path: path) }
    }

    package func bytes(of path: String) -> [UInt8]? {
        let limit = FormatLimits.textFileBytes
        do {
            // A pipe has no size, and is judged once it is read.
            let size = FileSystem.status(path)?.size ?? 0
            let bytes = size > limit ? [] : try FileSystem.read(path, limit: limit + 1)
            if max(size, bytes.count) <= limit { return bytes }
            error(
                "this file is larger than the limit of \(limit >> 20) MB. Split it up",
                at: add(path).start)
        } catch {
            self.error("can't be read: \(error.reason)", at: add(path).start)
        }
        return nil
    }

    package func decode(_ bytes: [UInt8], path: String) -> Source? {
        do throws(Fault) {
            if let format = BinaryFormat(bytes) { throw format.fault }
            guard !Sheet.isWorkbook(bytes) else {
                throw Fault("this is a workbook, not text. In menu/, end its name in .xlsx")
            }
            let decoded = try DecodedText(bytes)
            let source = add(path, bytes: decoded.bytes)
            if let offset = decoded.legacyOffset {
                warn(
                    "this file is not UTF-8, and was read as Windows-1252. "
                        + "Check its accents, and save it as UTF-8",
                    at: source.start.advanced(by: offset))
            }
            return source
        } catch {
            self.error(error.message, at: add(path).start)
            return nil
        }
    }
}
