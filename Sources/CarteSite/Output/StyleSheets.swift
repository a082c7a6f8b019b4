/// The theme's CSS and the owner's, as files.
struct StyleSheets {
    let common: OutputFile
    let beyondMenu: OutputFile
    let board: OutputFile?
    let owners: OutputFile?

    init(of site: Site, theme: Theme) {
        func file(_ stem: String, _ css: String) -> OutputFile {
            OutputFile(stem: stem, ending: "css", text: css)
        }
        let shop = site.shop
        common = file("assets/site", theme.stylesheet(shop))
        beyondMenu = file("assets/more", theme.beyondMenuStylesheet(shop))
        board = shop.ordering.kitchen.map { _ in
            file("assets/kitchen", theme.kitchenStylesheet(shop))
        }
        // The owner's sheet lies at the top of the site, so that its `url()`s reach pictures and
        // static files as written.
        owners = site.ownerStyles.map { file("theme", $0) }
    }

    var all: [OutputFile] { [common, beyondMenu, board, owners].compactMap { $0 } }
}
