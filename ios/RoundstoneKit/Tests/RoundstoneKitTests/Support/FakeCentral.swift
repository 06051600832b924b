import Foundation
import RoundstoneKit

/// Writes down what it is asked to do. The test plays the system, through `say` and `change`.
@MainActor
final class FakeCentral: Central {
    var wouldAsk = false
    var hasCharacteristics = true
    var calls: [String] = []
    private(set) var state = CentralState.unknown
    private(set) var written: [Data] = []
    private var listener: (@MainActor (CentralEvent) -> Void)?

    func say(_ events: CentralEvent...) {
        for event in events {
            listener?(event)
        }
    }

    func change(to state: CentralState) {
        self.state = state
        say(.stateChanged)
    }

    func open(listener: @escaping @MainActor (CentralEvent) -> Void) {
        guard self.listener == nil else { return }
        self.listener = listener
        calls.append("open")
    }

    func scan(for service: String) { calls.append("scan") }
    func stopScan() { calls.append("stop scan") }
    func discover(_ service: String) { calls.append("discover") }
    func disconnect() { calls.append("disconnect") }

    func connect(to address: String) -> Bool {
        calls.append("connect \(address)")
        return address == "stone"
    }

    func request(_ request: GattRequest, of characteristic: String) -> Bool {
        switch request {
        case .read: calls.append("read")
        case .subscribe: calls.append("subscribe")
        case .write(let bytes):
            calls.append("write")
            written.append(bytes)
        }
        return hasCharacteristics
    }
}
