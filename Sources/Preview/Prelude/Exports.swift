// `lamina preview` imports this module into every file. It gives what Foundation gives on a phone, and what it declares
// hides the system's declarations of the same names.

@_exported import Foundation
@_exported import LaminaFoundation
@_exported import Observation

@_exported import protocol Combine.ObservableObject
@_exported import struct Combine.Published
@_exported import struct CoreGraphics.CGAffineTransform
@_exported import struct CoreGraphics.CGVector
@_exported import var CoreGraphics.NSEC_PER_MSEC
@_exported import var CoreGraphics.NSEC_PER_SEC
@_exported import struct CoreGraphics.Selector
@_exported import func CoreGraphics._selector
