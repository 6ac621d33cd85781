// `lamina preview` imports this module into every file. What it declares hides the system's declarations of the same names.
@_exported import SwiftUI
