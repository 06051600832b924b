import RoundstoneCore

/// Carries out the core's Bluetooth operations, and gives each its one report. It keeps no timer and retries nothing.
@MainActor
final class Radio {
    private enum Link { case none, connecting, connected, subscribed }

    private let central: any Central
    private let report: @MainActor (RadioReport) -> Void
    private var pending: (id: UInt32, operation: RadioOperation)?
    private var link = Link.none

    init(central: any Central, report: @escaping @MainActor (RadioReport) -> Void) {
        self.central = central
        self.report = report
    }

    func perform(_ operation: RadioOperation, id: UInt32) {
        switch operation {
        case .close: return close()
        // Only the user can remove a bond, in Settings.
        case .forget: return
        default: pending = (id, operation)
        }
        switch operation {
        case .prepare(ask: false) where central.wouldAsk:
            finish(.denied)
        case .prepare:
            central.open { [weak self] in self?.take($0) }
            stateChanged()
        case _ where central.state != .on:
            finish(stateFault)
        case .find(let service):
            central.scan(for: service)
        case .connect(let address, _):
            // Only pairing again helps with an address that the system does not know.
            if central.connect(to: address) { link = .connecting } else { finish(.notBonded) }
        case .secure(let characteristic, _):
            request(.read, of: characteristic)
        case .subscribe(let characteristic):
            request(.subscribe, of: characteristic)
        case .write(let characteristic, let bytes):
            request(.write(bytes), of: characteristic)
        case .close, .forget:
            break
        }
    }

    func close() {
        if case .find? = pending?.operation { central.stopScan() }
        if link != .none { central.disconnect() }
        pending = nil
        link = .none
    }

    private func request(_ request: GattRequest, of characteristic: String) {
        guard link == .connected || link == .subscribed else { return finish(.other) }
        guard central.request(request, of: characteristic) else { return finish(.noService) }
        // A notification may overtake the news that they are on.
        if request == .subscribe { link = .subscribed }
    }

    private func take(_ event: CentralEvent) {
        switch (event, pending) {
        case (.stateChanged, _):
            stateChanged()
        case (.heard(let address, let name), (let id, .find)?):
            close()
            report(.found(id: id, address: address, name: name))
        case (.connected, (_, .connect(_, let service))?):
            link = .connected
            central.discover(service)
        // This is the end of the connection before, which was closed a moment ago.
        case (.disconnected(nil), _) where link == .connecting:
            break
        case (.disconnected(let fault), _) where link != .none:
            drop(fault ?? .other)
        case (.discovered(let fault), (_, .connect)?) where link == .connected:
            finish(fault)
        case (.value(_, let fault), (_, .secure)?), (.subscribed(let fault), (_, .subscribe)?),
            (.written(let fault), (_, .write)?):
            finish(fault)
        case (.value(let bytes, nil), _) where link == .subscribed:
            report(.received(bytes: bytes))
        default:
            break
        }
    }

    private func stateChanged() {
        if case .prepare? = pending?.operation {
            if central.state != .unknown { finish(stateFault) }
        } else if let fault = stateFault {
            // Switching Bluetooth off ends scans and connections, and need not be followed by other news of them.
            if link == .none { finish(fault) } else { drop(fault) }
        }
    }

    private var stateFault: RadioFault? {
        switch central.state {
        case .on: nil
        case .unknown: .other
        case .unusable(let fault): fault
        }
    }

    private func finish(_ fault: RadioFault?) {
        guard let id = pending?.id else { return }
        pending = nil
        report(fault.map { .failed(id: id, fault: $0) } ?? .done(id: id))
    }

    private func drop(_ fault: RadioFault) {
        close()
        report(.dropped(fault: fault))
    }
}
