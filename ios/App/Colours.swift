import RoundstoneKit
import SwiftUI

extension Color {
    /// The launch screen's colour too.
    static let parchment: UInt32 = 0xFFFB_F1D9
    // A red and a grey with more than 4.5:1 contrast on a form's rows, which the system's own lack.
    static let alert: UInt32 = 0xFFB3_261E
    static let muted: UInt32 = 0xFF66_6666

    init(argb: UInt32) {
        let parts = Channels(argb: argb)
        self.init(.sRGB, red: parts.red, green: parts.green, blue: parts.blue, opacity: parts.alpha)
    }
}
