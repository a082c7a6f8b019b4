import CarteContent

extension ShopOutline {
    /// What has changed since an earlier state of the shop, a line for each thing, as a pull says
    /// it.
    package func changes(since earlier: ShopOutline) -> [String] {
        MenuChanges(from: earlier.shop, to: shop).summary
            + SettingChanges(from: earlier, to: self).summary
    }
}
