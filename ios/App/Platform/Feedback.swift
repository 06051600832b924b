import Foundation
import RoundstoneKit
import UIKit

/// iPads have no haptic motor, and there this does nothing. An iPhone ticks.
struct Tick: Haptics {
    func tick() {
        UIImpactFeedbackGenerator(style: .light).impactOccurred()
    }
}

struct VoiceOver: ScreenReader {
    func screenChanged() {
        post(.screenChanged, nil)
    }

    func announce(_ text: String) {
        let queued: [NSAttributedString.Key: Any] = [
            .accessibilitySpeechAnnouncementPriority: UIAccessibilityPriority.low
        ]
        post(.announcement, NSAttributedString(string: text, attributes: queued))
    }

    private func post(_ notification: UIAccessibility.Notification, _ argument: NSAttributedString?) {
        if UIAccessibility.isVoiceOverRunning { UIAccessibility.post(notification: notification, argument: argument) }
    }
}
