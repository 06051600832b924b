import RoundstoneCore

extension ScreenReader {
    /// Tells the reader what is new on `next`.
    func narrate(from previous: Screen?, to next: Screen) {
        if let previous, next.replaces(previous) { screenChanged() }
        let said = previous?.announcements ?? []
        for text in next.announcements where !text.isEmpty && !said.contains(text) {
            announce(text)
        }
    }
}

extension Screen {
    /// A game renames its screen at every step of a turn, and the cursor must not jump to the start each time.
    fileprivate func replaces(_ previous: Screen) -> Bool {
        name != previous.name && spokenItems.isDisjoint(with: previous.spokenItems)
    }

    private var spokenItems: Set<String> {
        Set(items.filter { !$0.label.isEmpty }.map(\.id))
    }

    fileprivate var announcements: [String] {
        switch body {
        case .play(let stage):
            [stage.announcement]
        case .form(let page):
            page.sections.flatMap(\.rows).compactMap { row in
                if case .note(let text, alert: true) = row { text } else { nil }
            }
        }
    }
}
