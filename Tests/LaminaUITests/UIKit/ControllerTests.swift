import SwiftUI
import Testing

@MainActor struct ControllerTests {
  private let journal = Journal()

  @Test func controlsTellTheirTargets() throws {
    let button = UIButton(type: .system)
    button.setTitle("Go", for: .normal)
    let toggle = UISwitch()
    let slider = UISlider()
    slider.maximumValue = 10
    slider.isContinuous = false
    let segments = UISegmentedControl(items: ["One", "Two"])
    button.addAction(UIAction { _ in journal.note("go") }, for: .touchUpInside)
    toggle.addAction(UIAction { _ in journal.note("\(toggle.isOn)") }, for: .valueChanged)
    slider.addAction(UIAction { _ in journal.note("\(slider.value)") }, for: .valueChanged)
    segments.addAction(UIAction { _ in journal.note("\(segments.selectedSegmentIndex)") }, for: .valueChanged)
    let phone = try Phone.withViews { view in
      for (row, control) in [button, toggle, slider, segments].enumerated() {
        view.add(
          control, named: "control \(row)", at: CGRect(x: 0, y: row * 50, width: row == 1 ? 60 : 200, height: 30))
      }
    }
    try phone.tap("Go")
    try phone.tap("control 1")
    try phone.slide(to: 0.5)
    try phone.tap("Two")
    try phone.run { button.isEnabled = false }
    try phone.tap("Go")
    #expect(journal.news() == ["go", "true", "5.0", "1"])
  }

  @Test func aStackPushesAndItsBackButtonPops() throws {
    let first = Filled("First", journal: journal)
    let second = Filled("Second", journal: journal)
    let stack = UINavigationController(rootViewController: first)
    first.navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Next", primaryAction: UIAction { _ in stack.pushViewController(second, animated: true) })
    let phone = try Phone(controller: stack)
    try phone.tap("Next")
    try phone.waitForRest()
    #expect(phone.texts.contains("Second") && second.view.safeAreaInsets.top == stack.navigationBar.frame.maxY)
    try phone.tap("Back")
    try phone.waitForRest()
    #expect(stack.viewControllers == [first])
    #expect(journal.news() == ["+First", "-First", "+Second", "-Second", "+First"])
  }

  @Test func aTabIsLoadedWhenItIsChosen() throws {
    let tabs = UITabBarController()
    let second = Filled("Second")
    tabs.viewControllers = [Filled("First"), second]
    let phone = try Phone(controller: tabs)
    #expect(!second.isViewLoaded)
    try phone.tap("Second")
    #expect(tabs.selectedIndex == 1 && second.view.window != nil)
  }

  @Test func anAlertRunsTheChosenActionAndGoes() throws {
    let screen = Filled()
    let alert = UIAlertController(title: "Sure?", message: nil, preferredStyle: .alert)
    alert.addAction(UIAlertAction(title: "Yes", style: .default) { _ in journal.note("yes") })
    let phone = try Phone(controller: screen)
    try phone.run { screen.present(alert, animated: true) }
    try phone.waitForRest()
    try phone.tap("Yes")
    try phone.waitForRest()
    #expect(journal.news() == ["yes"] && screen.presentedViewController == nil && phone.texts.isEmpty)
  }

  @Test func aSegmentKeepsItsStateAndActionWithANewTitle() {
    let segments = UISegmentedControl(items: ["One"])
    segments.insertSegment(action: UIAction(title: "Two") { _ in journal.note("two") }, at: 1, animated: false)
    segments.setEnabled(false, forSegmentAt: 0)
    segments.setTitle("First", forSegmentAt: 0)
    segments.setTitle("Second", forSegmentAt: 1)
    segments.choose(1)
    #expect(segments.titleForSegment(at: 0) == "First" && !segments.segments[0].isEnabled)
    #expect(journal.news() == ["two"])
  }

  @Test func theEditButtonTurnsIntoDoneAndBack() throws {
    let screen = UITableViewController(style: .plain)
    let item = screen.editButtonItem
    screen.navigationItem.rightBarButtonItem = item
    let phone = try Phone(controller: UINavigationController(rootViewController: screen))
    try phone.take("tap Edit", "wait 0")
    #expect(screen.editButtonItem === item && item.title == "Done")
    #expect(screen.isEditing && screen.tableView.isEditing)
    try phone.take("tap Done", "wait 0")
    #expect(!screen.isEditing && item.title == "Edit")
  }

  @MainActor private final class Counter: NSObject {
    var count = 0

    func add() { count += 1 }
  }

  @Test func aNilTargetTakesThePlaceOfNoOther() {
    let control = UIControl(frame: .zero)
    let counter = Counter()
    let add = _selector("add", Counter.add)
    control.addTarget(counter, action: add, for: .valueChanged)
    control.addTarget(counter, action: add, for: .valueChanged)
    control.addTarget(nil, action: add, for: .valueChanged)
    control.sendActions(for: .valueChanged)
    #expect(counter.count == 1)
  }

  @Test func anObserverIsRemovedForOneSenderAndThenForAll() {
    let center = NotificationCenter.default
    let name = Notification.Name("ControllerTests.counted")
    let counter = Counter()
    let add = _selector("add", Counter.add)
    let senders = [NSObject(), NSObject()]
    for sender in senders { center.addObserver(counter, selector: add, name: name, object: sender) }
    center.removeObserver(counter, name: name, object: senders[0])
    for sender in senders { center.post(name: name, object: sender) }
    #expect(counter.count == 1)
    center.removeObserver(counter)
    for sender in senders { center.post(name: name, object: sender) }
    #expect(counter.count == 1)
  }

  private func coveredScreen(animated: Bool, style: UIModalTransitionStyle) throws -> (top: UInt8, bottom: UInt8) {
    let root = Filled()
    let cover = Filled { $0.backgroundColor = .black }
    cover.modalPresentationStyle = .fullScreen
    cover.modalTransitionStyle = style
    let phone = try Phone(controller: root)
    try phone.run { root.present(cover, animated: animated) }
    try phone.wait(0.06)
    let picture = try phone.picture()
    return (picture[160, 5].red, picture[160, 475].red)
  }

  @Test func aPresentationSlidesFadesOrIsThereAtOnce() throws {
    let sliding = try coveredScreen(animated: true, style: .coverVertical)
    #expect(sliding.top > 128 && sliding.bottom == 0)
    let fading = try coveredScreen(animated: true, style: .crossDissolve)
    #expect(fading.top == fading.bottom && (1..<255).contains(fading.top))
    #expect(try coveredScreen(animated: false, style: .coverVertical) == (0, 0))
  }

  private final class Doorman: NSObject, UIAdaptivePresentationControllerDelegate {
    var letsGo = false
    var departures = 0

    func presentationControllerShouldDismiss(_: UIPresentationController) -> Bool { letsGo }
    func presentationControllerDidDismiss(_: UIPresentationController) { departures += 1 }
  }

  @Test func aSheetAsksItsDelegateBeforeTheUserSendsItAway() throws {
    let (root, sheet, doorman) = (Filled(), Filled(), Doorman())
    let phone = try Phone(controller: root)
    sheet.presentationController?.delegate = doorman
    try phone.run { root.present(sheet, animated: true) }
    try phone.take("back", "wait 0")
    #expect(root.presentedViewController === sheet && doorman.departures == 0)
    doorman.letsGo = true
    try phone.take("back", "wait 0")
    #expect(root.presentedViewController == nil && doorman.departures == 1)
  }
}
