import SwiftUI
import Testing

@MainActor struct StyleTests {
  private let colors = [pureRed, pureBlue]

  private func swatch(_ style: some ShapeStyle) -> some View { Rectangle().fill(style).boxed }

  @Test func theSystemsStylesAreItsColours() throws {
    try expectAlike(swatch(.separator), swatch(Color(uiColor: .separator)))
    try expectAlike(swatch(.placeholder), swatch(Color(uiColor: .tertiaryLabel)))
    try expectAlike(swatch(.link), swatch(Color(uiColor: .link)))
    try expectAlike(swatch(.fill), swatch(Color(uiColor: .systemFill)))
    try expectAlike(swatch(.fill.tertiary), swatch(Color(uiColor: .tertiarySystemFill)))
    try expectAlike(swatch(.background.secondary), swatch(Color(uiColor: .secondarySystemBackground)))
    try expectAlike(swatch(.secondary), swatch(Color(uiColor: .secondaryLabel)))
  }

  @Test func stylesComeFromTheViewsAbove() throws {
    try expectAlike(swatch(.tint).tint(pureRed), swatch(pureRed))
    try expectAlike(swatch(.selection).accentColor(pureRed), swatch(pureRed))
    try expectAlike(swatch(.background).backgroundStyle(pureRed), swatch(pureRed))
    try expectAlike(swatch(.foreground).foregroundStyle(pureRed), swatch(AnyShapeStyle(pureRed)))
    try expectAlike(swatch(.secondary).foregroundStyle(pureRed, pureBlue), swatch(pureBlue))
    try expectAlike(swatch(.quinary).foregroundStyle(pureRed, pureRed, pureBlue), swatch(pureBlue))
  }

  @Test func aStylesEffectsDrawAsAViewsDo() throws {
    let style = AnyShapeStyle(pureRed)
    try expectAlike(swatch(style.opacity(0.5)), swatch(style).opacity(0.5), within: 1)
    try expectAlike(
      swatch(style.blendMode(.screen)).background(pureBlue), swatch(Color(red: 1, green: 0, blue: 1)), within: 1)
    try expectAlike(
      swatch(style.shadow(.drop(color: pureBlue, radius: 0, x: 5))).padding(5),
      swatch(style).shadow(color: pureBlue, radius: 0, x: 5).padding(5), within: 1)
    try expectAlike(
      swatch(style.shadow(.inner(color: pureBlue, radius: 0, x: 5))),
      pureRed.padding(.leading, 5).background(pureBlue).boxed, within: 1)
  }

  @Test func gradientsOfDifferentKindsAgree() throws {
    let down = LinearGradient(colors: colors, startPoint: .top, endPoint: .bottom)
    try expectAlike(swatch(Gradient(colors: colors)), down.boxed)
    try expectAlike(
      swatch(.linearGradient(colors: colors, startPoint: .trailing, endPoint: .leading)),
      down.boxed.rotationEffect(.degrees(90)), within: 2)
    try expectAlike(
      swatch(down.in(CGRect(x: 0, y: 0, width: 40, height: 20))),
      swatch(.linearGradient(colors: colors, startPoint: .top, endPoint: .center)), within: 1)
    try expectAlike(
      swatch(.radialGradient(colors: colors, center: .leading, startRadius: 10, endRadius: 30)),
      swatch(.ellipticalGradient(colors: colors, center: .leading, startRadiusFraction: 0.25, endRadiusFraction: 0.75)),
      within: 2)
    try expectAlike(
      swatch(.conicGradient(colors: colors, angle: .degrees(90))),
      swatch(.angularGradient(colors: colors, startAngle: .zero, endAngle: .degrees(360))).rotationEffect(.degrees(90)),
      within: 2)
  }

  @Test func aGradientsGeometryAnimates() throws {
    func ring(_ amount: CGFloat) -> RadialGradient {
      RadialGradient(colors: colors, center: UnitPoint(x: amount, y: 0), startRadius: 10 * amount, endRadius: 30)
    }
    let moving = Switching(animation: .linear(duration: 1)) { ring($0 ? 1 : 0) }
    try expectAlike(moving.boxed, ring(0.5).boxed, time: 0.5, within: 1)
  }
}
