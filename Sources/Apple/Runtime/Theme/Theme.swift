/// The look of one version of iOS: every colour and metric that the system's own views have, by name.
package struct Theme: Sendable {
  package var colors = Colors()
  package var materials = Materials()
  package var textStyles = TextStyles()

  package static var current: Theme { Device.current.theme }
}
