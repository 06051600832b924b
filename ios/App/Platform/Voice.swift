import AVFoundation
import Observation
import RoundstoneKit

/// Speaks with one of the voices installed on the iPad, all of which work offline.
@MainActor
@Observable
final class Voice: Speech {
    private var voice: AVSpeechSynthesisVoice?
    @ObservationIgnored private var language: String?
    @ObservationIgnored private var synthesizer = AVSpeechSynthesizer()

    /// Without a voice for its language, the core asks a grown-up to read out.
    var isReady: Bool { voice != nil }

    init() {
        onNotification(AVSpeechSynthesizer.availableVoicesDidChangeNotification) { [weak self] _ in self?.findVoice() }
    }

    func useLanguage(_ language: String) {
        self.language = language
        findVoice()
    }

    func speak(_ text: String, pitch: Float, rate: Float) {
        guard let voice else { return }
        let utterance = AVSpeechUtterance(string: text)
        utterance.voice = voice
        utterance.pitchMultiplier = min(max(pitch, 0.5), 2)
        // The synthesizer keeps the rate within its own limits.
        utterance.rate = AVSpeechUtteranceDefaultSpeechRate * rate
        synthesizer.speak(utterance)
    }

    func hush() {
        _ = synthesizer.stopSpeaking(at: .immediate)
    }

    func replaceSynthesizer() {
        synthesizer = AVSpeechSynthesizer()
    }

    private func findVoice() {
        guard let language else { return }
        Task {
            // Listing the voices waits for another process.
            let installed = await Task.detached { AVSpeechSynthesisVoice.speechVoices().map(\.language) }.value
            let tag = accent(for: language, user: Locale.preferredLanguages.first ?? language, installed: installed)
            voice = tag.flatMap { AVSpeechSynthesisVoice(language: $0) }
        }
    }
}
