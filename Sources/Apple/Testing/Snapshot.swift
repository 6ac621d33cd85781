internal import LaminaRuntime
private import LaminaTesting
public import SwiftUI

/// Draws a view, and throws unless it matches its reference picture, so it serves Swift Testing and XCTest alike.
///
/// The view is drawn on the system background: at its own size, or centred in `size`. With no `time` it is at rest.
/// It is made and runs as in a preview: by a clock and with random numbers that start afresh for each snapshot.
///
/// The reference is `NAME.png` in `folder`, which by default is `__Snapshots__` beside the calling file. References
/// change only when `record` is true, which by default is when `LAMINA_RECORD=1` is set. `threshold`, from 0 to 1, is
/// how much a pixel may differ.
@MainActor public func assertSnapshot(
  _ view: @autoclosure () throws -> some SwiftUI.View, named name: String, size: CGSize? = nil, scale: CGFloat = 1,
  time: TimeInterval? = nil, colorScheme: ColorScheme = .light, assets: [String] = [], threshold: Double = 0,
  folder: String? = nil, record: Bool? = nil, file: String = #filePath, line: Int = #line
) throws {
  var variant = Variant()
  variant.safeArea = Insets()
  variant.isDark = colorScheme == .dark
  var still = ViewStill(variant: variant, scale: scale, time: time, assets: assets, onWarning: Device.current.onWarning)
  still.proposal = .unspecified
  let pixels = try still.pixels {
    let content = try view()
    return VStack { content }
      .frame(width: size?.width, height: size?.height)
      .background()
      .preferredColorScheme(colorScheme)
  }
  try LaminaTesting.assertSnapshot(
    pixels, named: name, tolerance: Tolerance(threshold: threshold), folder: folder, record: record, file: file,
    line: line)
}

/// The same for a view that has the whole screen of a device, as in `lamina preview`.
@MainActor public func assertSnapshot(
  _ view: @autoclosure () throws -> some SwiftUI.View, named name: String, on device: SnapshotDevice,
  scale: CGFloat = 1,
  time: TimeInterval? = nil, assets: [String] = [], threshold: Double = 0, folder: String? = nil, record: Bool? = nil,
  file: String = #filePath, line: Int = #line
) throws {
  let still = ViewStill(
    variant: try device.variant(), scale: scale, time: time, assets: assets, onWarning: Device.current.onWarning)
  try LaminaTesting.assertSnapshot(
    still.pixels(of: view), named: name, tolerance: Tolerance(threshold: threshold), folder: folder, record: record,
    file: file, line: line)
}
