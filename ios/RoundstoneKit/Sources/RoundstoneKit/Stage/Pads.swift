import Foundation
import Observation
import RoundstoneCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// The strokes on each drawing pad. They never reach the core.
@MainActor
@Observable
public final class Pads {
    /// Points are fractions of the pad's size, so turning the iPad loses none of a child's working.
    private var strokes: [String: [[CGPoint]]] = [:]
    @ObservationIgnored private var touched: Set<String> = []

    /// Each stroke has at least two points, so a touch that never moved is drawn as a dot.
    public func strokes(on id: String, sized size: CGSize) -> [[CGPoint]] {
        strokes[id, default: []].map { stroke in stroke.map { CGPoint(x: $0.x * size.width, y: $0.y * size.height) } }
    }

    /// A finger that went down at `start` is now at `point`.
    public func draw(on id: String, sized size: CGSize, from start: CGPoint, to point: CGPoint) {
        let fraction = { (point: CGPoint) in CGPoint(x: point.x / size.width, y: point.y / size.height) }
        let (start, point) = (fraction(start), fraction(point))
        // A cancelled touch is never lifted, so another start also begins another stroke.
        if touched.insert(id).inserted || strokes[id]?.last?.first != start {
            strokes[id, default: []].append([start])
        }
        let last = strokes[id, default: []].count - 1
        strokes[id]?[last].append(point)
    }

    public func lift(from id: String) {
        touched.remove(id)
    }

    /// Wipes every pad that is not among `items`.
    func keep(_ items: [Item]) {
        for id in strokes.keys where !items.contains(where: { $0.id == id }) {
            strokes[id] = nil
            touched.remove(id)
        }
    }
}
