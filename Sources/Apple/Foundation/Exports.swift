// What Foundation has on a phone and lacks on Linux. Its declarations hide the unavailable ones of the same names.

@_exported import Foundation
