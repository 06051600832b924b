import RoundstoneKit
import SwiftUI

/// Takes and draws the strokes of a finger or a pencil.
struct DrawingPad: View {
    let id: String
    let size: CGSize
    let ink: Color
    let pads: Pads

    var body: some View {
        let strokes = pads.strokes(on: id, sized: size)
        Path { path in
            for stroke in strokes {
                path.addLines(stroke)
            }
        }
        .stroke(ink, style: StrokeStyle(lineWidth: 4, lineCap: .round, lineJoin: .round))
        .clipped()
        .contentShape(Rectangle())
        .gesture(
            DragGesture(minimumDistance: 0)
                .onChanged { drag in pads.draw(on: id, sized: size, from: drag.startLocation, to: drag.location) }
                .onEnded { _ in pads.lift(from: id) }
        )
    }
}
