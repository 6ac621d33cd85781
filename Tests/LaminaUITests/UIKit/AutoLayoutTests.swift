import SwiftUI
import Testing

@MainActor struct AutoLayoutTests {
  private final class Sized: UIView {
    var wish = CGSize.zero

    convenience init(_ width: CGFloat, _ height: CGFloat = 10) {
      self.init(frame: .zero)
      wish = CGSize(width: width, height: height)
    }

    override var intrinsicContentSize: CGSize { wish }
  }

  private let parent = UIView(frame: CGRect(x: 0, y: 0, width: 200, height: 100))

  private func spans(_ views: [UIView]) -> [[CGFloat]] {
    parent.layoutIfNeeded()
    return views.map { [$0.frame.minX, $0.frame.maxX] }
  }

  private func row(_ views: [UIView], _ distribution: UIStackView.Distribution) -> UIStackView {
    let stack = UIStackView(arrangedSubviews: views)
    stack.distribution = distribution
    stack.spacing = 10
    stack.frame = parent.bounds
    parent.addSubview(stack)
    return stack
  }

  @Test(
    arguments: [
      (UIStackView.Distribution.fillEqually, [[0, 60], [70, 130], [140, 200]]),
      (.fillProportionally, [[0, 30], [40, 100], [110, 200]]),
      (.equalSpacing, [[0, 10], [80, 100], [170, 200]]),
      (.equalCentering, [[0, 10], [85, 105], [170, 200]]),
    ] as [(UIStackView.Distribution, [[CGFloat]])])
  func aStackSharesItsLength(distribution: UIStackView.Distribution, expected: [[CGFloat]]) {
    #expect(spans(row([Sized(10), Sized(20), Sized(30)], distribution).arrangedSubviews) == expected)
  }

  @Test func theLoosestViewGrowsAndAHiddenOneTakesNoRoom() {
    let views = [Sized(10), Sized(20), Sized(30)]
    views[1].setContentHuggingPriority(UILayoutPriority(100), for: .horizontal)
    _ = row(views, .fill)
    #expect(spans(views) == [[0, 10], [20, 160], [170, 200]])
    views[0].isHidden = true
    #expect(spans([views[1], views[2]]) == [[0, 160], [170, 200]])
  }

  @Test func theWeakestViewIsSqueezed() {
    let views = [Sized(150), Sized(150)]
    views[1].setContentCompressionResistancePriority(.defaultLow, for: .horizontal)
    _ = row(views, .fill)
    #expect(spans(views) == [[0, 150], [160, 200]])
  }

  @Test func leadingFollowsTheLanguage() {
    parent.semanticContentAttribute = .forceRightToLeft
    let box = parent.constrained(Sized(30))
    box.leadingAnchor.constraint(equalTo: parent.leadingAnchor, constant: 5).isActive = true
    #expect(spans([box]) == [[165, 195]])
  }

  @Test func aVisualFormatAndAGuidePlaceViews() {
    let views = ["a": parent.constrained(), "b": parent.constrained()]
    parent.addConstraints(
      NSLayoutConstraint.constraints(
        withVisualFormat: "H:|-5-[a(==b)]-gap-[b]-15-|", metrics: ["gap": 20], views: views))
    let gap = UILayoutGuide()
    parent.addLayoutGuide(gap)
    let dot = parent.constrained(Sized(4))
    NSLayoutConstraint.activate([
      gap.leftAnchor.constraint(equalTo: parent.subviews[0].rightAnchor),
      gap.rightAnchor.constraint(equalTo: parent.subviews[1].leftAnchor),
      dot.centerXAnchor.constraint(equalTo: gap.centerXAnchor),
    ])
    #expect(spans(parent.subviews) == [[5, 85], [105, 185], [93, 97]])
  }

  @Test func aChangedConstantMovesAViewAndConstraintsGiveASize() {
    let card = UIView()
    let inner = card.constrained(Sized(40, 20))
    let left = inner.leftAnchor.constraint(equalTo: card.leftAnchor, constant: 3)
    NSLayoutConstraint.activate([
      left, inner.rightAnchor.constraint(equalTo: card.rightAnchor),
      inner.topAnchor.constraint(equalTo: card.topAnchor),
      inner.bottomAnchor.constraint(equalTo: card.bottomAnchor, constant: -8),
    ])
    #expect(card.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize) == CGSize(width: 43, height: 28))
    left.constant = 9
    #expect(card.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize).width == 49)
  }

  @Test(.needsInter) func aLabelWrapsAtTheWidthThatItIsGiven() throws {
    let label = UILabel()
    label.text = "one two three four five six seven eight nine ten eleven twelve"
    label.numberOfLines = 0
    _ = try Phone.withViews { view in
      view.constrained(label)
      NSLayoutConstraint.activate([
        label.leftAnchor.constraint(equalTo: view.leftAnchor), label.widthAnchor.constraint(equalToConstant: 170),
        label.topAnchor.constraint(equalTo: view.topAnchor),
      ])
    }
    #expect((label.frame.height / label.font.lineHeight).rounded() == 3)
  }
}
