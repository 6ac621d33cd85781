import SwiftUI
import Testing

/// Each modifier draws what a plainer way to say the same does, and not what the view draws without it.
@MainActor @Suite(.needsInter, .needsIcons) struct EquivalenceTests {
  private var flag: some View {
    HStack(spacing: 0) {
      pureRed.frame(width: 30)
      pureBlue.frame(width: 10)
    }
    .frame(height: 20)
  }

  private func expect(
    _ view: some View, isLike other: some View, unlike plain: (some View)? = EmptyView?.none,
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    let picture = try Phone(view, width: 200, height: 240).picture()
    let isLike = try picture == Phone(other, width: 200, height: 240).picture()
    let isPlain = try picture == Phone(plain.map { AnyView($0) } ?? AnyView(flag), width: 200, height: 240).picture()
    #expect(isLike, sourceLocation: sourceLocation)
    #expect(!isPlain, sourceLocation: sourceLocation)
  }

  @Test func transforms() throws {
    try expect(flag.rotationEffect(.degrees(180)), isLike: flag.scaleEffect(x: -1))
    try expect(
      flag.rotation3DEffect(.degrees(180), axis: (0, 1, 0)), isLike: flag.environment(\.layoutDirection, .rightToLeft))
    try expect(flag.transformEffect(CGAffineTransform(translationX: 5, y: 7)), isLike: flag.position(x: 105, y: 127))
    try expect(
      flag.projectionEffect(.init(CATransform3DMakeScale(2, 2, 1))), isLike: flag.scaleEffect(2, anchor: .topLeading))
    try expect(flag.visualEffect { $0.offset(x: $1.size.width).opacity(0.5) }, isLike: flag.offset(x: 40).opacity(0.5))
    try expect(flag.geometryGroup().padding(.leading, 20), isLike: flag.offset(CGSize(width: 10, height: 0)))
  }

  @Test func framesAndLayers() throws {
    try expect(pureRed.aspectRatio(2, contentMode: .fit), isLike: pureRed.frame(width: 200, height: 100))
    try expect(pureRed.scaledToFill().frame(width: 10, height: 30), isLike: pureRed.frame(width: 30, height: 30))
    try expect(pureRed.scaledToFit().scenePadding(), isLike: pureRed.frame(width: 168, height: 168))
    try expect(pureRed.frame(idealWidth: 50, idealHeight: 20).fixedSize(), isLike: pureRed.frame(width: 50, height: 20))
    try expect(
      pureRed.containerRelativeFrame(.horizontal, count: 4, span: 2, spacing: 8), isLike: pureRed.frame(width: 96))
    try expect(flag.frame(width: 20).clipped(), isLike: flag.mask { Rectangle().frame(width: 20) })
    try expect(flag.cornerRadius(6), isLike: flag.clipShape(.rect(cornerRadius: 6)))
    try expect(flag.border(.black, width: 10), isLike: flag.overlay(Color.black, in: Rectangle()))
    try expect(flag.hidden().background(pureBlue), isLike: pureBlue.frame(width: 40, height: 20))
    try expect(
      ZStack { [flag] in
        flag.zIndex(1)
        Color.green
      }, isLike: Color.green.overlay { flag })
    try expect(
      HStack(spacing: 0) {
        pureRed
        pureBlue.layoutPriority(1)
      }, isLike: pureBlue)
  }

  @Test func colours() throws {
    try expect(flag.grayscale(1), isLike: flag.saturation(0))
    try expect(flag.brightness(-1), isLike: flag.colorMultiply(.black))
    try expect(Color.white.colorInvert(), isLike: Color.black)
    try expect(flag.contrast(0), isLike: flag.hueRotation(.degrees(90)).contrast(0))
    try expect(flag.shadow(color: .black, radius: 0, x: 50), isLike: flag.overlay { Color.black.offset(x: 50) })
    try expect(flag.offset(x: 20).drawingGroup(), isLike: flag.offset(x: 20).compositingGroup().clipped())
    try expect(Color.white.overlay { flag.blendMode(.multiply) }, isLike: Color.white.overlay { flag })
    try expect(Color.primary.preferredColorScheme(.dark), isLike: Color.primary.colorScheme(.dark))
  }

  private func list(_ row: some View) -> some View {
    List {
      Text("Above")
      row
      Text("Below")
    }
  }

  @Test func rows() throws {
    let row = Text("Row")
    let plain = list(row)
    let hiddenAbove = List {
      Text("Above").listRowSeparator(.hidden, edges: .bottom)
      row
      Text("Below")
    }
    try expect(list(row.listRowSeparator(.hidden, edges: .top)), isLike: hiddenAbove, unlike: plain)
    try expect(list(row.listRowSeparatorTint(.clear)), isLike: list(row.listRowSeparator(.hidden)), unlike: plain)
    try expect(list(row.badge(3)), isLike: list(row.badge("3")), unlike: plain)
    let sections = List(0..<2) { _ in Section { row } }
    try expect(
      sections.listSectionSpacing(.custom(5)), isLike: List(0..<2) { _ in row }.listRowSpacing(5), unlike: sections)
    try expect(plain.listStyle(.inset), isLike: plain.listStyle(.plain), unlike: plain)
    try expect(plain.scrollContentBackground(.hidden).background(Color(.systemGroupedBackground)), isLike: plain)
    let label = Label("Row", systemImage: "star")
    try expect(list(label.listItemTint(.red)), isLike: list(label.tint(.red)), unlike: list(label))
    let chosen = List(0..<2, id: \.self, selection: .constant(Int?.some(1))) { Text("\($0)") }
    let painted = List(0..<2) { Text("\($0)").listRowBackground($0 == 1 ? Color(.systemGray4) : nil) }
    try expect(chosen, isLike: painted, unlike: List(0..<2) { Text("\($0)") })
  }

  @Test func bars() throws {
    func stack(_ content: some View) -> some View { NavigationStack { content } }
    let titled = flag.navigationTitle("Title")
    try expect(
      stack(titled.toolbarTitleDisplayMode(.inline)),
      isLike: stack(flag.navigationBarTitle("Title", displayMode: .inline)),
      unlike: stack(titled))
    try expect(stack(titled.navigationBarHidden(true)), isLike: stack(flag), unlike: stack(titled))
    try expect(
      stack(flag.navigationBarItems(trailing: Text("Item"))), isLike: stack(flag.toolbar { Text("Item") }),
      unlike: stack(flag))
    let red = flag.toolbarBackground(pureRed, for: .tabBar).toolbarBackgroundVisibility(.visible, for: .tabBar)
    let picture = try Phone(TabView { red.tabItem { Text("Tab") } }, as: .small(.iOS18)).picture()
    #expect(picture[2, 478].red == 255 && picture[2, 478].blue == 0)
  }

  private struct Marked: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
      subviews[0].sizeThatFits(proposal)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {}
    func spacing(subviews: Subviews, cache: inout ()) -> ViewSpacing { .zero }

    func explicitAlignment(
      of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()
    ) -> CGFloat? { guide == .leading ? 15 : nil }
  }

  @Test func aLayoutGivesItsOwnGuidesAndSpacing() throws {
    let custom = VStack(alignment: .leading) {
      Marked().callAsFunction { flag }
      flag
    }
    let plain = VStack(alignment: .leading, spacing: 0) {
      flag.alignmentGuide(.leading) { _ in 15 }
      flag
    }
    try expect(custom, isLike: plain)
  }

  @Test func whatIsLackingWarns() throws {
    let views = [
      AnyView(flag.glassEffect()), AnyView(Image(systemName: "wifi").symbolEffect(.variableColor)),
      AnyView(flag.drawingGroup(colorMode: .linear)),

      AnyView(flag.indexViewStyle(.page(backgroundDisplayMode: .always))), AnyView(flag.toolbarTitleMenu {}),
    ]
    for view in views { #expect(try Phone(view).warnings.map { $0.hasPrefix("Lamina lacks ") } == [true]) }
  }

  @Test func aTupleOfOneViewIsThatView() throws {
    try expectAlike(TupleView(flag), flag)
    try expectAlike(HStack(spacing: 0) { TupleView((flag, flag)) }, HStack(spacing: 0) { ForEach(0..<2) { _ in flag } })
  }
}
