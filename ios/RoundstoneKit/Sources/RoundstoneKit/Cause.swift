import Foundation
import RoundstoneCore

/// An error as a sentence. The bindings' own description is a dump of the enum case.
func cause(of error: any Error) -> String {
    switch error as? CoreError {
    case .Start(let cause), .Art(let cause), .Sound(let cause): cause
    case .Stopped, nil: error.localizedDescription
    }
}
