internal import Lamina
internal import LaminaLayout

extension GraphicsContext {
  public struct ResolvedText {
    fileprivate let text: Text
    fileprivate let owner: GraphicsContext
    public var shading = Shading.foreground

    fileprivate var element: Element {
      owner.element(of: text.foregroundStyle(shading.style.ink(in: owner.environment)))
    }

    public func measure(in size: CGSize) -> CGSize { CGSize(element.size(Proposal(Size(size)))) }

    public func firstBaseline(in size: CGSize) -> CGFloat {
      element.position(of: VerticalAlignment.firstTextBaseline.guide, for: Proposal(Size(size)))
    }

    public func lastBaseline(in size: CGSize) -> CGFloat {
      element.position(of: VerticalAlignment.lastTextBaseline.guide, for: Proposal(Size(size)))
    }
  }

  public struct ResolvedImage {
    fileprivate let image: Image
    public let size: CGSize
    public var shading: Shading?
  }

  public struct ResolvedSymbol {
    fileprivate let element: Element

    public var size: CGSize { CGSize(element.size(.ideal)) }
  }

  public func resolve(_ text: Text) -> ResolvedText { ResolvedText(text: text, owner: self) }

  public func resolve(_ image: Image) -> ResolvedImage {
    ResolvedImage(image: image, size: CGSize(element(of: image).size(.ideal)))
  }

  public func resolveSymbol(id: some Hashable) -> ResolvedSymbol? {
    symbols.first { $0.traits[TagKey.self] == AnyHashable(id) }.map(ResolvedSymbol.init)
  }

  public func draw(_ text: Text, in rect: CGRect) { draw(resolve(text), in: rect) }

  public func draw(_ text: Text, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(resolve(text), at: point, anchor: anchor)
  }

  public func draw(_ text: ResolvedText, in rect: CGRect) { draw(text.element, in: rect) }

  public func draw(_ text: ResolvedText, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(text.element, at: point, anchor: anchor)
  }

  public func draw(_ image: Image, in rect: CGRect) { draw(resolve(image), in: rect) }

  public func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(resolve(image), at: point, anchor: anchor)
  }

  public func draw(_ image: ResolvedImage, in rect: CGRect) {
    draw(element(of: image.image.resizable(), shaded: image.shading), in: rect)
  }

  public func draw(_ image: ResolvedImage, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(element(of: image.image, shaded: image.shading), at: point, anchor: anchor)
  }

  public func draw(_ symbol: ResolvedSymbol, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(symbol.element, at: point, anchor: anchor)
  }

  public func draw(_ symbol: ResolvedSymbol, in rect: CGRect) {
    var scaled = self
    scaled.concatenate(CGAffineTransform(Transform2D(from: Rect(size: Size(symbol.size)), to: Rect(rect))))
    scaled.draw(symbol, at: .zero, anchor: .topLeading)
  }

  /// Each gets a place of its own, so that nothing animates from one to the next.
  private func element(of view: some View, shaded shading: Shading? = nil) -> Element {
    let styled = view.foregroundStyle((shading ?? .foreground).style.ink(in: environment))
    return context.child(.index(context.host.newSerial())).overlapping(styled)
  }

  private func draw(_ element: Element, at point: CGPoint, anchor: UnitPoint) {
    draw(element, from: Point(point) - anchor.point(in: Rect(size: element.size(.ideal))), offering: .ideal)
  }

  private func draw(_ element: Element, in rect: CGRect) {
    draw(element, from: Point(rect.origin), offering: Proposal(Size(rect.size)))
  }

  private func draw(_ element: Element, from origin: Point, offering proposal: Proposal) {
    let site = Site(origin: .zero, proposal: proposal, window: Rect(size: element.size(proposal)))
    sketch.add(element.draw(at: site).pieces.moved(by: origin))
  }
}
