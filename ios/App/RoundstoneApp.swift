import SwiftUI

@main
struct RoundstoneApp: App {
    @State private var shell = Shell()

    var body: some Scene {
        WindowGroup {
            RootView(shell: shell)
        }
    }
}
