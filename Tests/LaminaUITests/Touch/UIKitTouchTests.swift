import SwiftUI
import Testing

@MainActor @Suite(.needsInter) struct UIKitTouchTests {
  private let journal = Journal()

  @MainActor private final class Target: NSObject {
    var action: (UIGestureRecognizer) -> Void = { _ in }

    func act(_ recognizer: UIGestureRecognizer) { action(recognizer) }

    func recognizer<Kind: UIGestureRecognizer>(_ made: Kind, on view: UIView, _ action: @escaping (Kind) -> Void) {
      self.action = { _ in action(made) }
      made.addTarget(self, action: _selector("act", Target.act))
      view.addGestureRecognizer(made)
    }
  }

  private final class Pad: UIView {
    var journal = Journal()

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
      journal.note("began \(touches.first?.location(in: self).x ?? 0)")
    }
    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { journal.note("ended") }
    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { journal.note("cancelled") }
  }

  @Test func aPanTakesTheTouchesOfItsView() throws {
    let target = Target()
    let pad = Pad()
    pad.journal = journal
    var total = 0.0
    target.recognizer(UIPanGestureRecognizer(), on: pad) { pan in
      total += pan.translation(in: pad).x
      pan.setTranslation(.zero, in: pad)
      if pan.state != .changed { journal.note("pan \(pan.state)") }
    }
    let phone = try Phone.withViews { $0.add(pad, named: "pad", at: CGRect(x: 20, y: 20, width: 100, height: 100)) }
    try phone.take("tap #pad", "drag #pad by 80,0")
    #expect(journal.entries == ["began 50.0", "ended", "began 50.0", "cancelled", "pan began", "pan ended"])
    #expect(abs(total - 80) < 1e-9)
    withExtendedLifetime(target) {}
  }

  /// A hinge at x = 100, a turn of 60° and an eye 500 away put the point 80 from the hinge at 40 / (1 + 69.28 / 500).
  @Test func aTouchFindsItsPlaceOnALayerInPerspective() throws {
    let pad = Pad()
    pad.journal = journal
    let phone = try Phone.withViews { view in
      pad.layer.anchorPoint = CGPoint(x: 0, y: 0.5)
      view.add(pad, named: "pad", at: CGRect(x: 100, y: 100, width: 100, height: 100))
      var eye = CATransform3DIdentity
      eye.m34 = -1.0 / 500
      pad.layer.transform = CATransform3DRotate(eye, .pi / 3, 0, 1, 0)
    }
    try phone.take("tap \(100 + 40 / (1 + 40 * 3.0.squareRoot() / 500)),150", "tap 150,150")
    let place = journal.entries.first.flatMap { Double($0.dropFirst("began ".count)) }
    #expect(abs((place ?? 0) - 80) < 1e-6 && journal.entries.count == 2)
  }

  @Test func aButtonHasItsTapBeforeARecognizerAroundIt() throws {
    let target = Target()
    let button = UIButton(primaryAction: UIAction(title: "Go") { _ in journal.note("button") })
    let phone = try Phone.withViews { view in
      view.add(button, named: "go", at: CGRect(x: 0, y: 0, width: 100, height: 50))
      target.recognizer(UITapGestureRecognizer(), on: view) { _ in journal.note("around") }
    }
    try phone.take("tap Go", "tap 200,200")
    #expect(journal.entries == ["button", "around"])
  }

  private final class Digits: NSObject, UITextFieldDelegate {
    func textField(_ field: UITextField, shouldChangeCharactersIn range: NSRange, replacementString text: String)
      -> Bool
    {
      text.allSatisfy(\.isNumber)
    }

    func textFieldShouldReturn(_ field: UITextField) -> Bool { field.resignFirstResponder() }
  }

  @Test func aFieldAsksItsDelegate() throws {
    let field = UITextField()
    let digits = Digits()
    field.delegate = digits
    field.placeholder = "Code"
    let phone = try Phone.withViews { $0.add(field, named: "code", at: CGRect(x: 0, y: 0, width: 200, height: 40)) }
    try phone.take("tap Code", #"type "1a23\b\n""#)
    #expect(field.text == "12" && !field.isFirstResponder)
    withExtendedLifetime(digits) {}
  }

  private final class Rows: UITableViewController {
    var items = (0..<60).map { "Row \($0)" }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { items.count }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
      let cell = UITableViewCell()
      cell.textLabel?.text = items[indexPath.row]
      return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
      navigationController?.pushViewController(Filled("Detail"), animated: true)
    }

    override func tableView(
      _ tableView: UITableView, commit style: UITableViewCell.EditingStyle, forRowAt path: IndexPath
    ) {
      items.remove(at: path.row)
      tableView.deleteRows(at: [path], with: .automatic)
    }
  }

  @Test func aTableScrollsSwipesAndLeadsOn() throws {
    let rows = Rows()
    let phone = try Phone(controller: UINavigationController(rootViewController: rows))
    try phone.take("scroll to \"Row 40\"", "drag \"Row 40\" by -90,0", "tap Delete", "tap \"Row 39\"", "wait 0")
    #expect(!rows.items.contains("Row 40") && phone.texts.contains("Detail"))
    try phone.take("back", "wait 0")
    #expect(phone.texts.contains("Row 39"))
  }

  @Test func aButtonsMenuCoversTheScreen() throws {
    let button = UIButton(type: .system)
    button.setTitle("Sort", for: .normal)
    button.menu = UIMenu(children: ["Name", "Date"].map { name in UIAction(title: name) { _ in journal.note(name) } })
    button.showsMenuAsPrimaryAction = true
    let phone = try Phone.withViews { $0.add(button, named: "sort", at: CGRect(x: 50, y: 50, width: 60, height: 30)) }
    try phone.take("tap Sort", "tap Date", "wait 0")
    #expect(journal.entries == ["Date"] && phone.texts == ["Sort"])
  }

  @Test func anAlertsButtonFollowsItsField() throws {
    let root = Filled()
    let alert = UIAlertController(title: "New", message: nil, preferredStyle: .alert)
    let save = UIAlertAction(title: "Save", style: .default) { _ in journal.note("saved") }
    save.isEnabled = false
    alert.addAction(save)
    alert.preferredAction = save
    alert.addTextField { field in
      field.placeholder = "Name"
      field.addAction(UIAction { _ in save.isEnabled = field.hasText }, for: .editingChanged)
    }
    let phone = try Phone(controller: root)
    try phone.run { root.present(alert, animated: true) }
    try phone.take("tap Name", "type Ada", "wait 0")
    let button = try phone.frame("Save")
    let fill = try phone.picture()[Int(button.minX) + 15, Int(button.midY)]
    #expect(fill.blue > 240 && fill.red < 20)
    try phone.take("tap Save", "wait 0")
    #expect(journal.entries == ["saved"])
  }

  @Test func aFingerThatRestsHighlightsARowAndOneThatScrollsDoesNot() throws {
    let rows = Rows()
    let phone = try Phone(controller: rows)
    var lit: Int { rows.tableView.visibleCells.count(where: \.isHighlighted) }
    try phone.take("drag \"Row 3\" by 0,0 hold", "wait 0.3")
    #expect(lit == 1)
    try phone.take("drag by 0,-60 hold")
    #expect(lit == 0)
  }

  @Test func aButtonDimsUnderAFinger() throws {
    let button = UIButton(primaryAction: UIAction(title: "Go") { _ in })
    let phone = try Phone.withViews { $0.add(button, named: "go", at: CGRect(x: 0, y: 0, width: 100, height: 50)) }
    try phone.take("drag Go by 0,0 hold")
    #expect(button.titleLabel?.alpha ?? 1 < 0.5)
    try phone.take("lift")
    #expect(button.titleLabel?.alpha == 1)
  }

  @Test func aFieldsClearButtonShowsWhileItIsEdited() throws {
    let field = UITextField()
    field.text = "Ada"
    field.clearButtonMode = .whileEditing
    let phone = try Phone.withViews { $0.add(field, named: "name", at: CGRect(x: 0, y: 0, width: 200, height: 40)) }
    try phone.take("tap 186,20", "wait 0")
    #expect(field.text == "Ada")
    try phone.take("tap 186,20", "wait 0")
    #expect(field.text == "")
  }

  @Test func aMenuOfOneChoiceMovesItsTick() throws {
    let actions = ["Name", "Date"].map { UIAction(title: $0, state: $0 == "Name" ? .on : .off) { _ in } }
    let button = UIButton(primaryAction: nil)
    button.menu = UIMenu(options: .singleSelection, children: actions)
    button.showsMenuAsPrimaryAction = true
    let phone = try Phone.withViews { $0.add(button, named: "sort", at: CGRect(x: 50, y: 50, width: 60, height: 30)) }
    try phone.take("tap #sort", "wait 0")
    #expect(try phone.region("Name").isSelected && !phone.region("Date").isSelected)
    try phone.take("tap Date", "tap #sort", "wait 0")
    #expect(try phone.region("Date").isSelected && !phone.region("Name").isSelected)
  }

  private final class Snapping: UICollectionViewFlowLayout {
    override func targetContentOffset(forProposedContentOffset offset: CGPoint, withScrollingVelocity: CGPoint)
      -> CGPoint
    { CGPoint(x: 0, y: (offset.y / 100).rounded() * 100) }

    override var collectionViewContentSize: CGSize { CGSize(width: 200, height: 2000) }
  }

  @Test func aCollectionComesToRestWhereItsLayoutSays() throws {
    let view = UICollectionView(frame: .zero, collectionViewLayout: Snapping())
    let phone = try Phone.withViews { $0.add(view, named: "all", at: CGRect(x: 0, y: 0, width: 200, height: 400)) }
    try phone.take("drag 100,300 by 0,-130", "wait 0")
    #expect(view.contentOffset.y == 100)
  }

  private final class Zoomer: NSObject, UIScrollViewDelegate {
    func viewForZooming(in scrollView: UIScrollView) -> UIView? { scrollView.subviews.first }
  }

  @Test func aScrollViewZoomsToARectangle() {
    let (view, zoomer) = (UIScrollView(frame: CGRect(x: 0, y: 0, width: 100, height: 100)), Zoomer())
    view.addSubview(UIView(frame: view.bounds))
    view.delegate = zoomer
    view.maximumZoomScale = 8
    view.zoom(to: CGRect(x: 50, y: 25, width: 25, height: 25), animated: false)
    #expect(view.zoomScale == 4 && view.contentOffset == CGPoint(x: 200, y: 100))
  }
}
