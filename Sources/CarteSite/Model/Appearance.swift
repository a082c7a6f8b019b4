/// How the owner wants the site to look.
public struct Appearance: Sendable {
    /// The styles that `look` in `site.json` can name.
    public enum Look: String, CaseIterable, Sendable { case classic, modern, bold }

    /// The style that the owner chose.
    public package(set) var look = Look.classic
    /// The colour of buttons and links. Nil leaves it to the look.
    public package(set) var accent: Color?
    /// The picture beside the shop's name.
    public package(set) var logo: Picture?
    /// The wide picture at the top of the home page.
    public package(set) var cover: Picture?
}
