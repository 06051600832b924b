import CoreGraphics
import Foundation
import RoundstoneKit
import SwiftUI

typealias Sprites = SpriteCache<CGImage>

struct SpriteView: View {
    let key: SpriteKey
    let sprites: Sprites

    /// Stays up while the next picture is made, so nothing blinks when a die turns or the iPad rotates.
    @State private var latest: CGImage?

    var body: some View {
        ZStack {
            Color.clear
            if let picture = sprites.cached(key) ?? latest {
                Image(decorative: picture, scale: 1).resizable()
            }
        }
        .task(id: key) {
            let picture = await sprites.picture(key)
            if !Task.isCancelled { latest = picture }
        }
    }
}

extension CGImage {
    /// Wraps the core's premultiplied RGBA rows.
    static func sprite(_ key: SpriteKey, pixels: Data) -> CGImage? {
        guard let space = CGColorSpace(name: CGColorSpace.sRGB), let provider = CGDataProvider(data: pixels as CFData)
        else { return nil }
        return CGImage(
            width: key.width, height: key.height, bitsPerComponent: 8, bitsPerPixel: 32, bytesPerRow: key.width * 4,
            space: space, bitmapInfo: CGBitmapInfo(rawValue: CGImageAlphaInfo.premultipliedLast.rawValue),
            provider: provider, decode: nil, shouldInterpolate: true, intent: .defaultIntent)
    }
}
