import RoundstoneCore
import os

/// Writes to the unified log. No line holds a child's name, so none is redacted.
final class SystemLog: LogSink {
    private let logger = Logger(subsystem: "org.roundstone", category: "app")

    func write(warning: Bool, line: String) {
        logger.log(level: warning ? .error : .info, "\(line, privacy: .public)")
    }
}
