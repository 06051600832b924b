import Foundation

/// Calls `handle` on the main actor at each such notification, for the life of the process, with the number under `key`.
///
/// The poster does not wait for it: an audio engine that is released while it is posting can deadlock.
func onNotification(
    _ name: Notification.Name, reading key: String? = nil, handle: @escaping @MainActor @Sendable (UInt?) -> Void
) {
    _ = NotificationCenter.default.addObserver(forName: name, object: nil, queue: nil) { notification in
        let number = key.flatMap { notification.userInfo?[$0] as? UInt }
        Task { @MainActor in handle(number) }
    }
}
