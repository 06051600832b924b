import RoundstoneCore
import RoundstoneKit
import XCTest

final class PageTests: XCTestCase {
    func testAFieldKeepsItsIdentityWhenANoteAppearsAboveIt() {
        let field = PageRow.field(id: "pin", label: "PIN", text: "", typing: .pin)
        let note = PageRow.note(text: "Wrong", alert: true)
        let ids = PageSection(heading: "", rows: [note, note, field]).listedRows.map(\.id)
        XCTAssertEqual(Set(ids).count, 3)
        XCTAssertEqual(ids.last, PageSection(heading: "", rows: [field]).listedRows.last?.id)
    }

    func testATablesFirstColumnIsTwiceAsWideAndTheyFillTheRow() {
        XCTAssertEqual(columnWidths(count: 3, in: 420, gap: 10), [200, 100, 100])
        XCTAssertEqual(columnWidths(count: 1, in: 420, gap: 10), [420])
        XCTAssertEqual(columnWidths(count: 3, in: 0, gap: 10), [0, 0, 0])
    }

    func testATablesRowIsSpokenWithItsHeadings() {
        XCTAssertEqual(spokenRow(["Gwen", "7", ""], under: ["", "Right", "Wrong"]), "Gwen, Right: 7")
    }
}
