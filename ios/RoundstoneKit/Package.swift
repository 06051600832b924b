// swift-tools-version: 6.0
import PackageDescription

// `cargo xtask` fills Generated/. The tests link the core built for this machine; the app links the XCFramework.
let hostLibrary = Context.environment["ROUNDSTONE_HOST_LIBRARY"]

let ffi: Target =
    hostLibrary == nil
    ? .binaryTarget(name: "RoundstoneFFI", path: "Generated/RoundstoneFFI.xcframework")
    : .systemLibrary(name: "RoundstoneFFI", path: "Generated/RoundstoneFFI")

let hostLinking: [LinkerSetting]? = hostLibrary.map { folder in
    [
        .linkedLibrary("roundstone"),
        .unsafeFlags(["-L", folder, "-Xlinker", "-rpath", "-Xlinker", folder]),
        // Swift 6.0's Observation library for Linux names a symbol that no library exports.
        .unsafeFlags(["-Xlinker", "--allow-shlib-undefined"], .when(platforms: [.linux])),
    ]
}

let package = Package(
    name: "RoundstoneKit",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [.library(name: "RoundstoneKit", targets: ["RoundstoneCore", "RoundstoneKit"])],
    targets: [
        ffi,
        .target(
            name: "RoundstoneCore",
            dependencies: ["RoundstoneFFI"],
            path: "Generated/RoundstoneCore",
            swiftSettings: [.swiftLanguageMode(.v5)]
        ),
        .target(name: "RoundstoneKit", dependencies: ["RoundstoneCore"]),
        .testTarget(name: "RoundstoneKitTests", dependencies: ["RoundstoneKit"], linkerSettings: hostLinking),
    ]
)
