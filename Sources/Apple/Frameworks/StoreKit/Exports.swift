// The App Store cannot be reached, and nothing has been bought.

@_exported import SwiftUI
