import SwiftUI
import Testing

@MainActor struct HostingTests {
  private struct Wrapped: UIViewRepresentable {
    let make: () -> UIView

    func makeUIView(context: Context) -> UIView { make() }
    func updateUIView(_ view: UIView, context: Context) {}
  }

  private final class Chip: UIView {
    override var intrinsicContentSize: CGSize { CGSize(width: 30, height: 10) }
  }

  private final class Diary: UIViewController {
    var events: [String] = []

    override func viewDidLoad() { events.append("loaded") }
    override func viewWillAppear(_ animated: Bool) { events.append("will appear") }
    override func viewDidAppear(_ animated: Bool) { events.append("did appear") }
    override func viewWillDisappear(_ animated: Bool) { events.append("will disappear") }
    override func viewDidDisappear(_ animated: Bool) { events.append("did disappear") }
  }

  private struct Shown: UIViewControllerRepresentable {
    let diary: Diary

    func makeUIViewController(context: Context) -> Diary { diary }
    func updateUIViewController(_ controller: Diary, context: Context) {}
  }

  private func chip(hugging: UILayoutPriority = .defaultLow) -> some View {
    Wrapped {
      let chip = Chip()
      chip.backgroundColor = .red
      chip.setContentHuggingPriority(hugging, for: .vertical)
      return chip
    }
  }

  @Test func anIntrinsicSizeIsIdealAndHoldsByItsPriorities() throws {
    #expect(try Shot(chip().fixedSize().boxed).bounds() == [5, 15, 35, 25])
    #expect(try Shot(chip().boxed).bounds() == [0, 0, 40, 40])
    #expect(try Shot(chip(hugging: .required).boxed).bounds() == [0, 15, 40, 25])
    #expect(try Shot(chip().frame(width: 4, height: 4).boxed).bounds() == [5, 15, 35, 25])
  }

  @Test(.needsInter) func aLabelLooksLikeAText() throws {
    let label = Wrapped {
      let label = UILabel()
      label.text = "Waffles"
      label.font = .systemFont(ofSize: 15, weight: .heavy)
      return label
    }
    try expectAlike(label.fixedSize(), Text("Waffles").font(.system(size: 15, weight: .heavy)))
  }

  @Test(.needsInter) func theSystemFontMakesNoArrow() throws {
    func width(_ text: String) throws -> Int { try Shot(Text(verbatim: text).font(.system(size: 100))).size[0] }
    expectNear([try width("->")], [try width("-") + width(">")], within: 8)
  }

  @Test func aHostingControllerMeasuresItsRoot() {
    let controller = UIHostingController(rootView: Color.red.frame(minWidth: 70, maxWidth: 90, minHeight: 30))
    #expect(controller.sizeThatFits(in: .zero) == CGSize(width: 70, height: 30))
    #expect(controller.sizeThatFits(in: CGSize(width: 200, height: 50)) == CGSize(width: 90, height: 50))
  }

  @Test func aControllerAppearsAndDisappears() throws {
    let diary = Diary()
    _ = try Shot(Switching { isOn in if !isOn { Shown(diary: diary) } }.boxed, time: 1)
    #expect(diary.events.filter { !$0.hasPrefix("did") } == ["loaded", "will appear", "will disappear"])
    #expect(diary.events.filter { $0.hasPrefix("did") } == ["did appear", "did disappear"])
  }

  private final class Latecomer: UIView {
    override func didMoveToWindow() { backgroundColor = window == nil ? .blue : .red }
  }

  @Test func aViewThatIsAddedLateMovesToTheWindow() throws {
    let views = Layers { view in
      UIView.animate(withDuration: 1) {
        view.layer.cornerRadius = 1
      } completion: { _ in
        view.addSubview(Latecomer(frame: view.bounds))
      }
    }
    #expect(isRed(try Shot(views, time: 2)[50, 50]))
  }

  @Test func aLoopOfViewsIsRefused() throws {
    let views = Layers { view in
      let inner = UIView()
      view.addSubview(inner)
      inner.addSubview(view)
      inner.mask = view
    }
    #expect(try Shot(views).warnings == ["a layer cannot be put inside itself"])
  }

  @Test func whatWouldRestyleTheSystemsViewsWarns() throws {
    let changes: [(UIView) -> Void] = [
      { _ in UITableView.appearance().separatorStyle = .none },
      { _ in UIScrollView.appearance().clipsToBounds = false },
      { _ in UISegmentedControl.appearance().selectedSegmentTintColor = .red },
    ]
    for change in changes { #expect(try Shot(Layers(build: change)).warnings.count == 1) }
  }

  @Test func hidingTheTabBarWorksWithNoWarning() throws {
    var isHidden = false
    let views = Layers { _ in
      UIScrollView.appearance().bounces = false
      UITabBar.appearance().isHidden = true
      isHidden = BarAppearance.ofTabBars(atEdge: true).isHidden
    }
    #expect(try Shot(views).warnings.isEmpty)
    #expect(isHidden)
  }
}
