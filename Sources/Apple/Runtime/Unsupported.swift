/// Warns that the program has asked for something of Apple's that would change the picture, and that Lamina lacks.
///
/// `scripts/unsupported` makes the manual's table from the calls, so both arguments are literals.
package func unsupported(_ feature: StaticString, instead: StaticString) {
  Device.current.warn("Lamina lacks \(feature): \(instead)")
}
