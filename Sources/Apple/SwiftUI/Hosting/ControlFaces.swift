import LaminaRuntime

// How UIKit's controls look: as SwiftUI's do.

extension UIControl {
  /// A change through it is the user's.
  fileprivate func binding<Value>(_ value: Value, set: @escaping (Value) -> Void) -> Binding<Value> {
    Binding {
      value
    } set: { [weak self] in
      set($0)
      self?.announceChange()
    }
  }
}

extension View {
  fileprivate func parts(track: UIColor? = nil, knob: UIColor? = nil) -> some View {
    environment(\.partColors, PartColors(track: track.map(Color.init(uiColor:)), knob: knob.map(Color.init(uiColor:))))
  }

  fileprivate func tinted(_ color: UIColor?) -> some View { tint(color.map(Color.init(uiColor:))) }
}

extension UISwitch: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { control in
      Toggle(isOn: control.binding(control.isOn) { control.isOn = $0 }) {}
        .labelsHidden()
        .tinted(control.onTintColor)
        .parts(knob: control.thumbTintColor)
        .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity, alignment: .topLeading)
    }
  }
}

extension UISlider: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { control in
      HStack {
        control.minimumValueImage.map(Image.init)
        Slider(
          value: Binding(get: { control.value }, set: control.slide), in: control.minimumValue...control.maximumValue,
          onEditingChanged: { if !$0, !control.isContinuous { control.announceChange() } })
        control.maximumValueImage.map(Image.init)
      }
      .tinted(control.minimumTrackTintColor)
      .parts(track: control.maximumTrackTintColor, knob: control.thumbTintColor)
    }
  }
}

extension UIStepper: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { control in
      Stepper(number: { control.value }, action: control.step).labelsHidden()
    }
  }
}

extension UISegmentedControl: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { control in
      Picker(selection: Binding(get: { control.selectedSegmentIndex }, set: control.choose)) {
        ForEach(control.segments.indices, id: \.self) { control.label(ofSegment: $0).tag($0) }
      } label: {
      }
      .pickerStyle(.segmented)
      .parts(knob: control.selectedSegmentTintColor)
    }
  }

  private func label(ofSegment index: Int) -> some View {
    let own = index == selectedSegmentIndex ? titleTextAttributes(for: .selected) : nil
    let look = BarAppearance.Title((titleTextAttributes(for: .normal) ?? [:]).merging(own ?? [:]) { $1 })
    let segment = segments[index]
    return Group {
      if let image = segment.image { Image(uiImage: image) } else { look.dress(Text(verbatim: segment.title ?? "")) }
    }
    .disabled(!segment.isEnabled)
    .dimmedIfDisabled()
  }
}

extension BarAppearance.Title {
  func dress(_ text: Text) -> Text {
    let colored = color.map { text.foregroundColor(Color($0)) } ?? text
    return font.map { colored.font(Font($0)) } ?? colored
  }
}

extension UIPageControl: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { control in
      if control.numberOfPages > (control.hidesForSinglePage ? 1 : 0) {
        let page = control.binding(control.currentPage) { control.currentPage = $0 }
        PageDots(count: control.numberOfPages, chosen: control.currentPage) { page.wrappedValue = $0 }.row
          .parts(track: control.pageIndicatorTintColor, knob: control.currentPageIndicatorTintColor)
      }
    }
  }
}

extension UIProgressView: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { view in
      ControlTrack(
        fraction: Double(view.progress), thickness: max(view.bounds.height, Theme.current.progress.trackThickness)
      )
      .tinted(view.progressTintColor)
      .parts(track: view.trackTintColor ?? (view.progressViewStyle == .bar ? .clear : nil))
    }
  }
}

extension UIActivityIndicatorView: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { view in
      ProgressView()
        .progressViewStyle(view.spinnerStyle)
        .controlSize(view.style.isLarge ? .large : .regular)
        .tinted(view.color)
    }
  }

  private var spinnerStyle: CircularProgressViewStyle {
    var style = CircularProgressViewStyle()
    style.isTurning = isAnimating
    return style
  }
}

extension UIDatePicker: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { control in
      let first = control.minimumDate ?? .distantPast
      let picker = DatePicker(
        selection: control.binding(control.date) { control.date = $0 },
        in: first...max(control.maximumDate ?? .distantFuture, first),
        displayedComponents: [.time: .hourAndMinute, .date: .date][control.datePickerMode] ?? [.date, .hourAndMinute]
      ) {}
      .labelsHidden()
      .environment(\.locale, control.locale ?? .current)
      .environment(\.timeZone, control.timeZone ?? .current)
      .environment(\.calendar, control.calendar ?? .current)
      switch control.preferredDatePickerStyle {
      case .wheels: picker.datePickerStyle(.wheel)
      case .inline: picker.datePickerStyle(.graphical)
      case .automatic, .compact: picker.frame(maxWidth: .infinity, alignment: .trailing)
      }
    }
  }
}

extension UIPickerView: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { picker in
      HStack(spacing: 0) {
        ForEach(0..<picker.numberOfComponents, id: \.self) { component in
          Wheel(
            rows: 0..<picker.numberOfRows(inComponent: component), middle: picker.selectedRow(inComponent: component)
          ) { row in
            picker.selectRow(row, inComponent: component, animated: false)
            picker.delegate?.pickerView(picker, didSelectRow: row, inComponent: component)
          } row: {
            picker.row($0, in: component)
          }
        }
      }
      .onWheelBand()
      .group(.picker)
    }
  }

  private func row(_ row: Int, in component: Int) -> some View {
    delegate.map { delegate in
      let view = delegate.pickerView(self, viewForRow: row, forComponent: component, reusing: nil)
      return Represented({ view }, size: { _ in nil }, stage: { ViewStage($0) }).id(ObjectIdentifier(view))
    }
    .frame(height: Theme.current.picker.wheelBandHeight)
    .allowsHitTesting(false)
  }
}

extension UITextField: DrawnBySwiftUI {
  /// Only its border.
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { field in
      if field.borderStyle == .roundedRect {
        FieldBorder(fill: Color(field.backgroundColor == nil ? .systemBackground : .clear))
      } else {
        Rectangle().strokeBorder(field.borderStyle == .line ? Color.primary : .gray)
      }
    }
  }
}

extension UIButton: DrawnBySwiftUI {
  /// Only its glass and its menu.
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { button in
      MenuOpener(content: { button.menu?.rows(from: button) }) { open in
        let isMenu = button.menu != nil && button.showsMenuAsPrimaryAction
        Color.clear
          .glassEffect(button.isGlass ? .regular : .identity)
          .contentShape(Rectangle())
          .gesture(TapGesture().onEnded(open), isEnabled: isMenu)
          .gesture(LongPressGesture().onEnded { _ in open() }, isEnabled: button.menu != nil)
      }
    }
  }
}

extension UIVisualEffectView: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { view in
      if let effect = view.effect as? UIGlassEffect {
        let glass = (effect.style == .clear ? Glass.clear : .regular).tint(effect.tintColor.map(Color.init(uiColor:)))
        Color.clear.glassEffect(
          glass, in: AnyShape(radius: view.layer.cornerRadius > 0 ? view.layer.cornerRadius : nil))
      }
    }
  }
}

extension AccessoryMark: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { mark in
      if mark.isTick {
        ControlMark.check.drawn(.tint)
      } else {
        ControlMark.forward.drawn(Color(.tertiaryLabel)).flipsForRightToLeftLayoutDirection(true)
      }
    }
  }
}

extension PlaceholderView: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace { HostedFace(of: self) { _Placeholder(of: $0.label) } }
}
