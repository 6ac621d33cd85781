internal import Lamina
import LaminaRuntime

extension StepTaker {
  func set(_ target: UserStep.Target, to value: String) throws {
    let targets = targets
    let found = try targets.region(near: target) { region in
      region.actions.slider != nil || region.actions.set != nil || [.picker, .toggle, .textField].contains(region.role)
    }
    guard let index = try found ?? neighbour(of: targets.sole(target)) else {
      throw LaminaError("\(target) has no value to set")
    }
    let region = targets.map[index]
    guard region.isEnabled else { throw LaminaError("\(target) is disabled") }
    if let slider = region.actions.slider {
      try slide(slider, to: value)
    } else if let set = region.actions.set {
      try window.perform { try set(value) }
    } else if region.role == .toggle {
      guard
        let isOn = ["on": true, "true": true, "1": true, "off": false, "false": false, "0": false][value.lowercased()]
      else {
        throw LaminaError("expected on or off, found \(value.quoted)")
      }
      if isOn != (region.value == "On"), let point = targets.visiblePoint(of: targets.handle(of: index)) {
        try tap(at: point)
      }
    } else if region.role == .textField {
      if let point = targets.visiblePoint(of: index) { try tap(at: point) }
      try type(String(repeating: UserStep.backspace, count: region.value?.count ?? 0) + value)
    } else {
      try choose(value, inPickerAt: index)
    }
  }

  /// A slider often has its name in a text before it.
  private func neighbour(of text: Int) -> Int? {
    let map = targets.map
    let next = (text + 1..<map.entries.count).first { map[$0].role?.isControl == true }
    return next.flatMap { map[$0].actions.slider == nil || map[$0].label != nil ? nil : $0 }
  }

  private func slide(_ slider: SliderValue, to text: String) throws {
    let range = slider.range
    let share = text.hasSuffix("%") ? Double(text.dropLast()).map { $0 / 100 } : nil
    guard let goal = share.map(slider.value(at:)) ?? Double(text), range.contains(goal) else {
      throw LaminaError(
        "expected a number from \(range.lowerBound.text) to \(range.upperBound.text), or a percentage, found \(text.quoted)"
      )
    }
    try window.perform { slider.onEditingChanged(true) }
    try moving { slider.set($0 == 1 ? goal : slider.value + (goal - slider.value) * $0) }
    try window.perform { slider.onEditingChanged(false) }
  }

  /// As a user would: it opens the picker if that has to be, finds the choice and taps it.
  private func choose(_ choice: String, inPickerAt picker: Int) throws {
    var options = targets
    options.scope = options.map.family(of: picker)
    if !options.scope.contains(where: { options.map[$0].role == .button }), let point = options.visiblePoint(of: picker)
    {
      try tap(at: point)
      try rest()
      options = targets
    }
    guard let scroller = options.scope.lazy.compactMap({ options.map[$0].actions.scroller }).last else {
      return try tap(at: options.point(of: .label(choice)))
    }
    _ = try search(for: .label(choice), with: scroller)
    options = targets
    options.scope =
      options.scope.first { options.map[$0].actions.scroller === scroller }.map(options.map.family) ?? options.scope
    try tap(at: options.point(of: .label(choice)))
  }
}
