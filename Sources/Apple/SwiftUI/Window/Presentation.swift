/// Something that lies over the whole window, such as a sheet or an alert. It travels up as a report.
struct Presentation {
  /// It is offered the window's safe area.
  let element: Element
}

extension Output {
  /// A sheet that presents itself would otherwise never end.
  private static let mostPresentations = 16

  /// With what it presents on top, and what that presents in turn. A view presents one thing at a time.
  func presenting(at site: Site) -> Output {
    var whole = self
    for _ in 0..<Self.mostPresentations {
      guard let presentation = whole.preferences.take(Presentation.self).first else { break }
      whole.regions = []
      whole += presentation.element.draw(at: site)
    }
    return whole
  }
}
