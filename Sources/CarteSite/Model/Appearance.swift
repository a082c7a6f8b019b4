/// How the owner wants the site to look.
public struct Appearance: Sendable {
    public enum Look: String, CaseIterable, Sendable { case classic, modern, bold }

    public package(set) var look = Look.classic
    public package(set) var accent: Color?
    public package(set) var logo: Picture?
    public package(set) var cover: Picture?
}
