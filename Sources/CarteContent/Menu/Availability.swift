extension Reader {
    /// Whether the owner has taken this off the site, with either `hidden` or `visible`.
    func isHidden(_ fields: Fields<some HasVisibility>) -> Bool {
        diagnostics.leniently {
            if fields[.hidden]?.saysHidden == true || fields[.visible]?.saysHidden == true {
                return true
            }
            return flag(fields[.hidden]) == true || flag(fields[.visible]) == false
        }
    }

    /// Whether this is sold out. To be safe, it also counts as sold out if a value or key about its
    /// availability wasn't understood, which has been warned about.
    func isSoldOut(_ fields: Fields<some HasStock & HasVisibility>) -> Bool {
        let (isMarked, isInDoubt) = diagnostics.watchingForDoubt {
            _ = isHidden(fields)
            return flag(fields[.soldOut]) == true
                || diagnostics.leniently { flag(fields[.available]) } == false
        }
        return isMarked || isInDoubt || MenuColumns.hide(fields.ignored)
            || fields.ignored.contains { ItemKey.isSlipForTerms($0.key) }
    }
}

extension ItemKey {
    /// Whether a key or a column's title was likely meant to limit when or how a dish is sold.
    static func isSlipForTerms(_ name: String) -> Bool {
        let keys: [ItemKey] = [.leadMinutes, .deposit, .hidden, .visible, .available]
        let form = ColumnNames.form(name)
        return table.position(of: name) == nil
            && (form == "mode" || noticeWords.contains(where: form.contains)
                || name.nearest(in: keys.map(\.rawValue)) != nil)
    }

    /// Parts of titles such as `Days' notice` and `Order in advance`. They are model-translated.
    private static let noticeWords = """
        notice leadtime leadday leadhour leadweek inadvance orderahead daysahead hoursahead preorder
        vorlauf vorbestell preavis antelacion preavviso
        """.words
}

extension Value {
    /// Whether this is a status such as "draft", which other programs export for a hidden item.
    var saysHidden: Bool { scalar.map { Self.hiddenWords.contains(ColumnNames.form($0)) } ?? false }

    /// Whether this is a status such as "active", which other programs export for an item on sale.
    var saysOnSale: Bool { scalar.map { Self.onSaleWords.contains(ColumnNames.form($0)) } ?? false }

    private static let hiddenWords = ColumnNames.forms(
        ofWords:
            """
            hidden unavailable private draft archived inactive disabled discontinued unlisted unpublished
            deleted removed retired offline off-menu not-available not-for-sale entwurf archiviert inaktiv
            versteckt brouillon archivé inactif masqué borrador archivado inactivo oculto 非公開 下書き 下架 草稿
            """)
    private static let onSaleWords = ColumnNames.forms(
        ofWords:
            """
            active visible published public available enabled live online listed in-stock on-sale for-sale on-menu
            ok normal regular new popular featured special bestseller aktiv sichtbar verfügbar veröffentlicht
            actif disponible publié activo publicado attivo ativo 公開 販売中 上架 在售
            """)
}
