/// The tag of the installed voice that should speak `language`, or nil if none can.
///
/// The user's own accent comes first, then the core's exact tag, then the language's home (`de-DE`), then any.
public func accent(for language: String, user: String, installed: [String]) -> String? {
    let primary = { (tag: String) in tag.prefix { $0 != "-" }.lowercased() }
    let able = installed.filter { primary($0) == primary(language) }
    let home = "\(primary(language))-\(primary(language).uppercased())"
    return [user, language, home, "en-GB"].first(where: able.contains) ?? able.min()
}
