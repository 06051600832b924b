import RoundstoneCore
import SwiftUI

/// A chart that the core has laid out, centred in its row and scaled down if the row is narrower.
struct FigureView: View {
    let size: CGSize
    let layers: [Layer]
    let sprites: Sprites

    var body: some View {
        Color.clear
            .aspectRatio(size.width / max(size.height, 1), contentMode: .fit)
            .overlay {
                GeometryReader { box in
                    Layers(layers: layers, size: size, sprites: sprites)
                        .scaleEffect(box.size.width / max(size.width, 1))
                        .position(CGPoint(x: box.size.width / 2, y: box.size.height / 2))
                }
            }
            .frame(maxWidth: size.width)
            .frame(maxWidth: .infinity)
            .environment(\.layoutDirection, .leftToRight)
            .accessibilityElement(children: .ignore)
    }
}
