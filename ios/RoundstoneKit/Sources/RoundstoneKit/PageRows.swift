import Foundation
import RoundstoneCore

/// A row with an identity that outlasts updates, so that a field keeps the keyboard when a note appears above it.
public struct ListedRow: Identifiable {
    public enum ID: Hashable {
        case control(String)
        case content(position: Int)
    }

    public let id: ID
    public let row: PageRow
}

extension PageSection {
    public var listedRows: [ListedRow] {
        rows.enumerated().map { position, row in
            switch row {
            case .note, .table, .figure, .progress:
                ListedRow(id: .content(position: position), row: row)
            case .button(let id, _, _), .toggle(let id, _, _), .choice(let id, _, _, _), .field(let id, _, _, _),
                .link(let id, _, _, _):
                ListedRow(id: .control(id), row: row)
            }
        }
    }
}

/// The widths of a table's columns. The first is twice as wide as each other one.
public func columnWidths(count: Int, in width: CGFloat, gap: CGFloat) -> [CGFloat] {
    let share = max(width - gap * CGFloat(count - 1), 0) / CGFloat(count + 1)
    return (0..<count).map { $0 == 0 ? 2 * share : share }
}

/// A table's row as a screen reader says it: each cell after its heading, since the headings are rows away.
public func spokenRow(_ cells: [String], under columns: [String]) -> String {
    zip(columns, cells).filter { !$1.isEmpty }.map { $0.isEmpty ? $1 : "\($0): \($1)" }.joined(separator: ", ")
}
