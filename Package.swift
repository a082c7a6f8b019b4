// swift-tools-version: 6.1
import PackageDescription

let embedding: [Target.PluginUsage] = ["EmbedAssets"]

let package = Package(
    name: "Carte",
    platforms: [.macOS(.v15)],
    products: [
        .executable(name: "carte", targets: ["carte"]),
        .library(name: "CarteKit", targets: ["CarteSite", "CarteTemplates", "CarteCommands"]),
    ],
    targets: [
        .target(name: "CarteOrdering"),
        .target(name: "CarteHTML"),
        .target(name: "CarteWeb", exclude: ["Scripts"], plugins: embedding),
        .target(
            name: "CarteSite",
            dependencies: ["CarteOrdering", "CarteHTML", "CarteWeb", "CQREncode"],
            exclude: ["Phrases"], plugins: embedding),
        .target(name: "CarteFiles", dependencies: ["CarteSite", "CSystem"]),
        .target(
            name: "CarteContent",
            dependencies: ["CarteSite", "CarteFiles", "CCMark", "CYAML", "CZlib", "CExpat"]),
        .target(name: "CarteImport", dependencies: ["CarteContent"]),
        .target(
            name: "CartePreview", dependencies: ["CarteHTML", "CMicroHTTPD"], exclude: ["Scripts"],
            plugins: embedding),
        .target(
            name: "CarteCommands", dependencies: ["CarteContent", "CarteImport", "CartePreview"],
            exclude: ["Starters", "Styles"], plugins: embedding),
        .target(
            name: "CarteTemplates", dependencies: ["CarteSite"], path: "templates",
            exclude: ["Styles"], plugins: embedding),
        .executableTarget(name: "carte", dependencies: ["CarteCommands", "CarteTemplates"]),
        .executableTarget(name: "generate", dependencies: ["CarteCommands", "CarteTemplates"]),

        .systemLibrary(name: "CCMark", providers: [.apt(["libcmark-dev"]), .brew(["cmark"])]),
        .systemLibrary(name: "CYAML", providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]),
        .systemLibrary(
            name: "CQREncode", providers: [.apt(["libqrencode-dev"]), .brew(["qrencode"])]),
        // macOS has these two of its own.
        .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
        .systemLibrary(name: "CExpat", providers: [.apt(["libexpat1-dev"])]),
        .target(name: "CMicroHTTPD"),
        .target(name: "CSystem"),
        .executableTarget(name: "EmbedTool"),
        .plugin(
            name: "EmbedAssets", capability: .buildTool(), dependencies: ["EmbedTool"],
            path: "Sources/EmbedAssets"),

        .target(
            name: "TestSupport", dependencies: ["CarteCommands", "CarteTemplates"],
            path: "Tests/Support"),
        .testTarget(name: "CarteOrderingTests", dependencies: ["TestSupport"]),
        .testTarget(name: "CarteHTMLTests", dependencies: ["CarteHTML"]),
        .testTarget(name: "CarteSiteTests", dependencies: ["TestSupport"]),
        .testTarget(name: "CarteContentTests", dependencies: ["TestSupport"]),
        .testTarget(name: "CarteCommandsTests", dependencies: ["TestSupport"]),
    ]
)
