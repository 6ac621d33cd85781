import SwiftUI

extension Screen {
  static var controls: [Screen] {
    [
      Screen("buttons") { Buttons() },
      Screen("buttons-dark", colorScheme: .dark) { Buttons().tint(.orange) },
      Screen("buttons-disabled") { Buttons().disabled(true) },
      Screen("pickers") {
        VStack {
          Sizes().pickerStyle(.menu)
          Sizes().pickerStyle(.segmented)
          Sizes().pickerStyle(.wheel)
        }
        .padding()
      },
      Screen("progress") {
        VStack(spacing: 24) {
          ProgressView()
          ProgressView("Loading").controlSize(.large)
          ProgressView("Copying", value: 0.4)
          Level()
          Level().gaugeStyle(.accessoryLinear)
          HStack {
            Level().gaugeStyle(.accessoryCircular)
            Level().gaugeStyle(.accessoryCircularCapacity)
          }
        }
        .padding()
      },
      Screen("fields") {
        VStack(spacing: 20) {
          TextField("Empty", text: .constant(""))
          TextField("Title", text: .constant("Filled")).textFieldStyle(.roundedBorder)
          SecureField("Secret", text: .constant("hidden"))
          TextEditor(text: .constant("Two lines\nof notes")).frame(height: 80).border(.gray)
          GroupBox("Boxed") { Toggle("Off", isOn: .constant(false)) }
          ControlGroup {
            Button("Cut") {}
            Button("Copy") {}
          }
        }
        .padding()
      },
    ]
  }
}

private struct Buttons: View {
  var body: some View {
    VStack(spacing: 16) {
      Button("Usual") {}
      Button("Plain") {}.buttonStyle(.plain)
      Button("Bordered", systemImage: "heart") {}.buttonStyle(.bordered)
      Button("Prominent") {}.buttonStyle(.borderedProminent).controlSize(.large)
      Button("Small") {}.buttonStyle(.bordered).controlSize(.small).buttonBorderShape(.roundedRectangle)
      Button("Glass") {}.buttonStyle(.glass)
      Toggle("Pinned", isOn: .constant(true)).toggleStyle(.button)
      Menu("More") { Text("Hidden") }
    }
  }
}

private struct Sizes: View {
  var body: some View {
    Picker("Size", selection: .constant("Medium")) {
      ForEach(["Small", "Medium", "Large"], id: \.self) { Text($0) }
    }
  }
}

private struct Level: View {
  var body: some View {
    Gauge(value: 0.7) {
      Text("Tank")
    } currentValueLabel: {
      Text("70")
    }
  }
}
