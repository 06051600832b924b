import Foundation
import RoundstoneCore

/// A Bluetooth central with one connection at most. It answers later, through the listener that `open` is given.
@MainActor
public protocol Central {
    /// Whether `open` would make the system ask the user for permission.
    var wouldAsk: Bool { get }
    /// `unknown` until it has been opened and the system has answered.
    var state: CentralState { get }
    /// Opening it again does nothing.
    func open(listener: @escaping @MainActor (CentralEvent) -> Void)
    func scan(for service: String)
    func stopScan()
    /// False if the system does not know the address.
    func connect(to address: String) -> Bool
    /// Discovers the service and its characteristics.
    func discover(_ service: String)
    /// False if the service lacks the characteristic.
    func request(_ request: GattRequest, of characteristic: String) -> Bool
    /// Ends or abandons the connection, if there is one.
    func disconnect()
}

public enum CentralState: Equatable, Sendable {
    /// The system is starting or restarting Bluetooth, and will say more.
    case unknown
    case on
    case unusable(RadioFault)
}

public enum GattRequest: Equatable, Sendable {
    case read
    case subscribe
    case write(Data)
}

/// A nil fault is success.
public enum CentralEvent: Sendable {
    case stateChanged
    case heard(address: String, name: String)
    case connected
    /// The connection ended or could not be made. There is no fault when the app itself ended it.
    case disconnected(RadioFault?)
    case discovered(RadioFault?)
    /// The answer to a read, or a notification: the system does not say which.
    case value(Data, RadioFault?)
    case subscribed(RadioFault?)
    case written(RadioFault?)
}
