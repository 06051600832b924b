import Foundation
import Observation
import RoundstoneCore

/// Knows which items are moving, and since when. While none is, it holds no timer.
@MainActor
@Observable
public final class Motions {
    private var starts: [String: Date] = [:]
    @ObservationIgnored private var serials: [String: UInt32] = [:]
    @ObservationIgnored private(set) var timers: [String: Task<Void, Never>] = [:]

    /// The stage's items, each with all that its view depends on.
    public func place(_ stage: Stage, scene: UInt32) -> [PlacedItem] {
        stage.items.enumerated().map { position, item in
            let priority: Int = item.label.isEmpty ? 0 : stage.items.count - position
            let scene: UInt32 = item.touch == .inert ? 0 : scene
            return PlacedItem(item: item, scene: scene, readingPriority: Double(priority), movingSince: starts[item.id])
        }
    }

    /// Starts the motions that are new, and forgets those that are gone.
    func show(_ items: [Item], at now: Date = Date()) {
        var seen: [String: UInt32] = [:]
        for item in items {
            guard let motion = item.motion else { continue }
            seen[item.id] = motion.serial
            if serials[item.id] != motion.serial { begin(item.id, lasting: .milliseconds(motion.durationMs), at: now) }
        }
        serials = seen
        for id in timers.keys where seen[id] == nil {
            end(id)
        }
    }

    private func begin(_ id: String, lasting duration: Duration, at now: Date) {
        timers[id]?.cancel()
        starts[id] = now
        timers[id] = Task { [weak self] in
            try? await Task.sleep(for: duration)
            if !Task.isCancelled { self?.end(id) }
        }
    }

    private func end(_ id: String) {
        timers.removeValue(forKey: id)?.cancel()
        starts[id] = nil
    }
}

/// An item's view is redrawn only when this changes, so scenery is not redrawn for a new scene.
public struct PlacedItem: Equatable, Identifiable, Sendable {
    public let item: Item
    /// The scene that its taps name.
    public let scene: UInt32
    /// A screen reader takes the highest first.
    public let readingPriority: Double
    let movingSince: Date?

    public var id: String { item.id }
    /// Whether its view needs frames.
    public var isMoving: Bool { movingSince != nil }

    public func pose(at date: Date) -> Pose {
        guard let motion = item.motion else { return .resting }
        return motion.pose(after: movingSince.map(date.timeIntervalSince) ?? .infinity)
    }
}
