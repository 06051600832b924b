import Foundation
import RoundstoneCore
import XCTest

@testable import RoundstoneKit

@MainActor
private final class Bench {
    let central = FakeCentral()
    var reports: [RadioReport] = []
    lazy var radio = Radio(central: central) { [unowned self] in reports.append($0) }

    static func switchedOn() -> Bench {
        let bench = Bench()
        bench.radio.perform(.prepare(ask: true), id: 0)
        bench.central.change(to: .on)
        bench.wipe()
        return bench
    }

    static func connected() -> Bench {
        let bench = switchedOn()
        bench.radio.perform(.connect(address: "stone", service: "s"), id: 0)
        bench.central.say(.connected, .discovered(nil))
        bench.wipe()
        return bench
    }

    private func wipe() {
        reports = []
        central.calls = []
    }
}

@MainActor
final class RadioTests: XCTestCase, @unchecked Sendable {
    private let write = RadioOperation.write(characteristic: "c", bytes: Data([1]))

    func testOnlyAnOperationThatMayAskOpensACentralThatWouldAsk() async {
        let bench = Bench()
        bench.central.wouldAsk = true
        bench.radio.perform(.close, id: 1)
        bench.radio.perform(.forget(address: "stone"), id: 2)
        bench.radio.perform(.prepare(ask: false), id: 3)
        XCTAssertEqual(bench.central.calls, [])
        bench.radio.perform(.prepare(ask: true), id: 4)
        XCTAssertEqual(bench.central.calls, ["open"])
        XCTAssertEqual(bench.reports, [.failed(id: 3, fault: .denied)])
    }

    func testPreparingWaitsForAKnownStateAndReportsItOnce() async {
        let bench = Bench()
        bench.radio.perform(.prepare(ask: false), id: 1)
        bench.central.change(to: .unknown)
        bench.central.change(to: .unusable(.off))
        bench.central.change(to: .on)
        bench.radio.perform(.prepare(ask: false), id: 2)
        XCTAssertEqual(bench.reports, [.failed(id: 1, fault: .off), .done(id: 2)])
    }

    func testFindingReportsTheFirstStoneHeardAndStopsScanning() async {
        let bench = Bench.switchedOn()
        bench.radio.perform(.find(service: "s"), id: 1)
        bench.central.say(.heard(address: "a", name: "A"), .heard(address: "b", name: "B"))
        XCTAssertEqual(bench.reports, [.found(id: 1, address: "a", name: "A")])
        XCTAssertEqual(bench.central.calls, ["scan", "stop scan"])
    }

    func testTheValueReadIsDiscardedAndNotificationsAnswerNothing() async {
        let bench = Bench.connected()
        bench.radio.perform(.secure(characteristic: "c", pair: true), id: 1)
        bench.central.say(.value(Data([7]), nil))
        bench.radio.perform(.subscribe(characteristic: "c"), id: 2)
        bench.central.say(.value(Data([8]), nil), .subscribed(nil))
        bench.radio.perform(write, id: 3)
        bench.central.say(.value(Data([9]), nil), .value(Data([9]), .other), .written(nil))
        let expected: [RadioReport] = [
            .done(id: 1), .received(bytes: Data([8])), .done(id: 2), .received(bytes: Data([9])), .done(id: 3),
        ]
        XCTAssertEqual(bench.reports, expected)
    }

    func testEachFailureNamesItsFault() async {
        let bench = Bench.switchedOn()
        bench.radio.perform(write, id: 1)
        bench.radio.perform(.connect(address: "stranger", service: "s"), id: 2)
        bench.radio.perform(.connect(address: "stone", service: "s"), id: 3)
        bench.central.say(.connected, .discovered(.noService))
        bench.radio.perform(.secure(characteristic: "c", pair: true), id: 4)
        bench.central.say(.value(Data(), .notBonded))
        bench.central.hasCharacteristics = false
        bench.radio.perform(write, id: 5)
        let faults: [RadioFault] = [.other, .notBonded, .noService, .notBonded, .noService]
        XCTAssertEqual(bench.reports, faults.enumerated().map { .failed(id: UInt32($0.offset + 1), fault: $0.element) })
    }

    func testADropAnswersTheOperationUnderWayAndIsReportedOnce() async {
        let bench = Bench.connected()
        bench.radio.perform(write, id: 1)
        bench.central.say(.disconnected(.keyRejected), .written(.other), .disconnected(.other))
        XCTAssertEqual(bench.reports, [.dropped(fault: .keyRejected)])
    }

    func testSwitchingOffDropsTheLinkOrEndsTheScan() async {
        let (linked, scanning) = (Bench.connected(), Bench.switchedOn())
        linked.central.change(to: .unusable(.off))
        XCTAssertEqual(linked.reports, [.dropped(fault: .off)])
        scanning.radio.perform(.find(service: "s"), id: 1)
        scanning.central.change(to: .unusable(.off))
        scanning.radio.perform(.find(service: "s"), id: 2)
        XCTAssertEqual(scanning.reports, [.failed(id: 1, fault: .off), .failed(id: 2, fault: .off)])
    }

    func testNothingIsReportedOfWhatWasClosed() async {
        let bench = Bench.connected()
        bench.radio.perform(.subscribe(characteristic: "c"), id: 1)
        bench.radio.perform(.close, id: 2)
        bench.central.say(.subscribed(nil), .value(Data([1]), nil))
        bench.radio.perform(.find(service: "s"), id: 3)
        bench.radio.perform(.close, id: 4)
        bench.central.say(.heard(address: "stone", name: ""))
        bench.radio.perform(.connect(address: "stone", service: "s"), id: 5)
        bench.central.say(.disconnected(nil), .discovered(.other), .connected, .discovered(nil))
        XCTAssertEqual(bench.reports, [.done(id: 5)])
        XCTAssertEqual(
            bench.central.calls, ["subscribe", "disconnect", "scan", "stop scan", "connect stone", "discover"])
    }

    func testTheRealCorePairsThroughTheStoreAndStoppingReleasesTheStone() async throws {
        let rig = Rig(in: try freshFolder())
        let central = rig.central
        try await rig.start()
        try await rig.openSettings()
        try await rig.walk("stone")
        XCTAssertEqual(central.calls, [], "Bluetooth is left alone until a grown-up asks to pair")
        try await rig.walk("pair")
        try await until("the central to open") { central.calls == ["open"] }
        central.change(to: .on)
        let answers: [(String, CentralEvent)] = [
            ("scan", .heard(address: "stone", name: "Roundstone 4F2A")), ("connect stone", .connected),
            ("discover", .discovered(nil)), ("read", .value(Data(), nil)), ("subscribe", .subscribed(nil)),
            ("write", .written(nil)),
        ]
        for (call, answer) in answers {
            try await until(call) { central.calls.last == call }
            central.say(answer)
        }
        // A welcome repeats the hello's version and session, then gives a boot id, capabilities and the battery.
        var welcome = Data([0x81])
        welcome.append(try XCTUnwrap(central.written.first).dropFirst())
        welcome.append(contentsOf: [7, 0, 0, 0, 3, 0, 80])
        central.say(.value(welcome, nil))
        try await until("the link") { rig.store.screen?.name == "stone-linked" }
        await rig.store.stop()
        XCTAssertEqual(central.calls.last, "disconnect")
    }
}
