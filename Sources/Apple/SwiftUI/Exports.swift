@_exported import Foundation
internal import Lamina
@_exported import Observation

@_exported import protocol Combine.ObservableObject
@_exported import struct Combine.Published

// This module has types of these names too.
typealias CorePath = LaminaGeometry.Path
typealias CoreColor = LaminaPaint.Color
typealias CoreImage = LaminaPaint.Image
typealias CoreGradient = LaminaPaint.Gradient
typealias CoreFont = LaminaText.Font
