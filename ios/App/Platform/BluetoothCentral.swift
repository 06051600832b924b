import CoreBluetooth
import Foundation
import RoundstoneCore
import RoundstoneKit

/// Passes calls to Core Bluetooth, and its news back.
@MainActor
final class BluetoothCentral: NSObject, Central {
    private var manager: CBCentralManager?
    private var listener: (@MainActor (CentralEvent) -> Void)?
    /// Releasing a peripheral cancels its connection.
    private var linked: CBPeripheral?
    /// The system may forget an unpaired peripheral that nobody holds, and a pairing may connect more than once.
    private var lastHeard: CBPeripheral?
    private var serviceID: CBUUID?
    private var service: CBService?

    var wouldAsk: Bool { CBManager.authorization == .notDetermined }

    var state: CentralState {
        switch manager?.state {
        case .poweredOn?: .on
        case .poweredOff?: .unusable(.off)
        case .unauthorized?: .unusable(.denied)
        case .unsupported?: .unusable(.unsupported)
        default: .unknown
        }
    }

    func open(listener: @escaping @MainActor (CentralEvent) -> Void) {
        guard manager == nil else { return }
        self.listener = listener
        // Making the manager is what asks for permission. If Bluetooth is off, the core says so, not an alert.
        manager = CBCentralManager(
            delegate: self, queue: nil, options: [CBCentralManagerOptionShowPowerAlertKey: false])
    }

    func scan(for service: String) {
        manager?.scanForPeripherals(withServices: [CBUUID(string: service)], options: nil)
    }

    func stopScan() {
        if state == .on { manager?.stopScan() }
    }

    func connect(to address: String) -> Bool {
        guard let id = UUID(uuidString: address), let known = manager?.retrievePeripherals(withIdentifiers: [id]).first
        else { return false }
        linked = known
        known.delegate = self
        manager?.connect(known, options: nil)
        return true
    }

    func discover(_ service: String) {
        let id = CBUUID(string: service)
        serviceID = id
        linked?.discoverServices([id])
    }

    func request(_ request: GattRequest, of characteristic: String) -> Bool {
        let id = CBUUID(string: characteristic)
        guard let linked, let target = service?.characteristics?.first(where: { $0.uuid == id }) else {
            return false
        }
        switch request {
        case .read: linked.readValue(for: target)
        case .subscribe: linked.setNotifyValue(true, for: target)
        case .write(let bytes): linked.writeValue(bytes, for: target, type: .withResponse)
        }
        return true
    }

    func disconnect() {
        if let linked, state == .on { manager?.cancelPeripheralConnection(linked) }
        linked?.delegate = nil
        linked = nil
        service = nil
    }

    private func tell(_ event: CentralEvent, about sender: CBPeripheral) {
        if sender.identifier == linked?.identifier { listener?(event) }
    }
}

// A manager with no queue of its own calls both delegates on the main queue.
extension BluetoothCentral: @preconcurrency CBCentralManagerDelegate {
    func centralManagerDidUpdateState(_ central: CBCentralManager) {
        listener?(.stateChanged)
    }

    func centralManager(
        _ central: CBCentralManager, didDiscover peripheral: CBPeripheral, advertisementData: [String: Any],
        rssi: NSNumber
    ) {
        lastHeard = peripheral
        let name = advertisementData[CBAdvertisementDataLocalNameKey] as? String ?? peripheral.name ?? ""
        listener?(.heard(address: peripheral.identifier.uuidString, name: name))
    }

    func centralManager(_ central: CBCentralManager, didConnect peripheral: CBPeripheral) {
        tell(.connected, about: peripheral)
    }

    func centralManager(_ central: CBCentralManager, didFailToConnect peripheral: CBPeripheral, error: (any Error)?) {
        tell(.disconnected(fault(of: error) ?? .other), about: peripheral)
    }

    func centralManager(
        _ central: CBCentralManager, didDisconnectPeripheral peripheral: CBPeripheral, error: (any Error)?
    ) {
        tell(.disconnected(fault(of: error)), about: peripheral)
    }
}

extension BluetoothCentral: @preconcurrency CBPeripheralDelegate {
    func peripheral(_ peripheral: CBPeripheral, didDiscoverServices error: (any Error)?) {
        guard error == nil, let found = peripheral.services?.first(where: { $0.uuid == serviceID }) else {
            return tell(.discovered(fault(of: error) ?? .noService), about: peripheral)
        }
        service = found
        peripheral.discoverCharacteristics(nil, for: found)
    }

    func peripheral(_ peripheral: CBPeripheral, didDiscoverCharacteristicsFor service: CBService, error: (any Error)?) {
        tell(.discovered(fault(of: error)), about: peripheral)
    }

    func peripheral(
        _ peripheral: CBPeripheral, didUpdateValueFor characteristic: CBCharacteristic, error: (any Error)?
    ) {
        tell(.value(characteristic.value ?? Data(), fault(of: error)), about: peripheral)
    }

    func peripheral(
        _ peripheral: CBPeripheral, didUpdateNotificationStateFor characteristic: CBCharacteristic, error: (any Error)?
    ) {
        tell(.subscribed(fault(of: error)), about: peripheral)
    }

    func peripheral(_ peripheral: CBPeripheral, didWriteValueFor characteristic: CBCharacteristic, error: (any Error)?)
    {
        tell(.written(fault(of: error)), about: peripheral)
    }
}

private func fault(of error: (any Error)?) -> RadioFault? {
    guard let error else { return nil }
    if (error as? CBError)?.code == .peerRemovedPairingInformation { return .keyRejected }
    let refusal = (error as? CBATTError)?.code
    return refusal == .insufficientAuthentication || refusal == .insufficientEncryption ? .notBonded : .other
}
