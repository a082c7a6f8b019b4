enum MediaType {
    static let html = "text/html; charset=utf-8"

    static func of(_ path: String) -> String {
        byEnding[path.split(separator: ".").last?.lowercased() ?? ""] ?? "application/octet-stream"
    }

    private static let byEnding = [
        "html": html,
        "htm": html,
        "css": "text/css; charset=utf-8",
        "js": "text/javascript; charset=utf-8",
        "txt": "text/plain; charset=utf-8",
        "json": "application/json",
        "xml": "application/xml",
        "webmanifest": "application/manifest+json",
        "pdf": "application/pdf",
        "svg": "image/svg+xml",
        "webp": "image/webp",
        "avif": "image/avif",
        "png": "image/png",
        "jpg": "image/jpeg",
        "jpeg": "image/jpeg",
        "gif": "image/gif",
        "ico": "image/x-icon",
        "woff": "font/woff",
        "woff2": "font/woff2",
        "mp4": "video/mp4",
    ]
}
