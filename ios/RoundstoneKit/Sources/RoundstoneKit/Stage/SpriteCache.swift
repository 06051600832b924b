import Foundation
import RoundstoneCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// A piece of art at a size in pixels.
public struct SpriteKey: Hashable, Sendable {
    public let art: String
    public let width: Int
    public let height: Int

    /// `scale` is the display's pixels per point.
    public init(art: String, size: CGSize, scale: CGFloat) {
        self.art = art
        width = max(Int((size.width * scale).rounded()), 1)
        height = max(Int((size.height * scale).rounded()), 1)
    }

    var byteCount: Int { width * height * 4 }
}

/// Has the core rasterise each sprite once, off the main thread, and keeps the most recently used within a budget.
@MainActor
public final class SpriteCache<Picture: Sendable> {
    /// Makes the platform's picture from premultiplied RGBA rows.
    public typealias Decode = @Sendable (SpriteKey, Data) -> Picture?

    private var pictures: [SpriteKey: (picture: Picture, lastUse: Int)] = [:]
    private var uses = 0
    private var latestJob: Task<Picture?, Never>?
    private let budget: Int
    private let log: any LogSink
    private let decode: Decode

    /// `budget` is in bytes.
    public init(budget: Int, log: any LogSink, decode: @escaping Decode) {
        self.budget = budget
        self.log = log
        self.decode = decode
    }

    /// The picture if it is ready, so that a view can show it in its first frame.
    public func cached(_ key: SpriteKey) -> Picture? {
        uses += 1
        pictures[key]?.lastUse = uses
        return pictures[key]?.picture
    }

    /// Nil if the art is unknown, or if the caller was cancelled before its turn came.
    public func picture(_ key: SpriteKey) async -> Picture? {
        if let ready = cached(key) { return ready }
        // Jobs take turns: a hundred equal stones are drawn once, and the sizes a dragged window passed through never.
        let job = Task { [previous = latestJob] () -> Picture? in
            _ = await previous?.value
            if let ready = cached(key) { return ready }
            guard !Task.isCancelled, let picture = await paint(key) else { return nil }
            insert(picture, for: key)
            return picture
        }
        latestJob = job
        return await withTaskCancellationHandler(operation: { await job.value }, onCancel: { job.cancel() })
    }

    /// For a memory warning. Views keep the pictures that they are showing.
    public func empty() {
        pictures = [:]
        latestJob = nil
    }

    private nonisolated func paint(_ key: SpriteKey) async -> Picture? {
        do {
            let (width, height) = (UInt32(clamping: key.width), UInt32(clamping: key.height))
            return decode(key, try rasterise(art: key.art, width: width, height: height))
        } catch {
            log.write(warning: true, line: cause(of: error))
            return nil
        }
    }

    private func insert(_ picture: Picture, for key: SpriteKey) {
        guard key.byteCount <= budget else { return }
        var total = pictures.keys.reduce(key.byteCount) { $0 + $1.byteCount }
        while total > budget, let oldest = pictures.min(by: { $0.value.lastUse < $1.value.lastUse })?.key {
            pictures[oldest] = nil
            total -= oldest.byteCount
        }
        uses += 1
        pictures[key] = (picture, uses)
    }
}
