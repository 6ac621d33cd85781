@_exported import Observation
@_exported import UIKit

@_exported import protocol Combine.ObservableObject
@_exported import struct Combine.Published
