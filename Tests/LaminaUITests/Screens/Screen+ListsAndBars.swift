import SwiftUI

private let fruit = ["Apple", "Banana", "Cherry", "Damson", "Elder", "Fig", "Grape", "Hazel", "Kiwi", "Lemon"]

extension Screen {
  static var listsAndBars: [Screen] {
    [
      Screen("list-large-title") {
        NavigationStack {
          List(fruit, id: \.self) { NavigationLink($0, value: $0) }
            .navigationTitle("Fruit")
            .toolbar { Button("Add", systemImage: "plus") {} }
        }
      },
      Screen("list-plain") {
        List(fruit, id: \.self) { Text($0).badge($0.count) }
          .listStyle(.plain)
      },
      Screen("list-sections") { Sections() },
      Screen("list-sections-dark", colorScheme: .dark) { Sections() },
      Screen("list-grouped") { Sections().listStyle(.grouped) },
      Screen("list-row-looks") {
        List {
          Text("Tinted").listRowBackground(Color.yellow)
          Text("Flush").listRowInsets(EdgeInsets())
          DisclosureGroup("Open", isExpanded: .constant(true)) { Text("Inside") }
        }
        .listRowSpacing(10)
      },
      Screen("list-search") {
        NavigationStack {
          List(fruit, id: \.self) { Text($0) }
            .navigationTitle("Find")
            .navigationBarTitleDisplayMode(.inline)
        }
        .searchable(text: .constant(""))
      },
      Screen("form") { Settings() },
      Screen("pushed") {
        NavigationStack(path: .constant([3])) {
          Text("Root").navigationDestination(for: Int.self) { Detail(number: $0) }
        }
      },
      Screen("tabs") {
        TabView(selection: .constant(1)) {
          Tab("Home", systemImage: "house", value: 0) { Text("Home") }
          Tab("Starred", systemImage: "star", value: 1) {
            NavigationStack { Sections().navigationTitle("Starred") }
          }
          .badge(3)
        }
      },
      Screen("pages") {
        TabView {
          ForEach([Color.indigo, .orange, .green], id: \.self) { $0 }
        }
        .tabViewStyle(.page)
      },
      Screen("nothing-found") { ContentUnavailableView.search(text: "quince") },
    ]
  }
}

private struct Sections: View {
  var body: some View {
    List {
      Section("Ripe") {
        ForEach(fruit.prefix(2), id: \.self) { Label($0, systemImage: "leaf") }
      }
      Section {
        LabeledContent("Weight", value: "2 kg")
      } footer: {
        Text("As weighed this morning.")
      }
      Section { Button("Empty the basket", role: .destructive) {} }
    }
  }
}

private struct Settings: View {
  var body: some View {
    Form {
      TextField("Name", text: .constant("Orchard"))
      Toggle("Watering", isOn: .constant(true))
      Picker("Soil", selection: .constant(1)) {
        Text("Clay").tag(0)
        Text("Loam").tag(1)
      }
      Stepper("Rows", value: .constant(3), in: 0...9)
      Slider(value: .constant(0.3))
      DatePicker("Sown", selection: .constant(Date(timeIntervalSince1970: 0)), displayedComponents: .date)
      ColorPicker("Fence", selection: .constant(.brown))
    }
  }
}

private struct Detail: View {
  let number: Int

  var body: some View {
    Color.mint.opacity(0.3)
      .ignoresSafeArea()
      .overlay { Text("Row \(number)") }
      .navigationTitle("Detail")
      .navigationBarTitleDisplayMode(.inline)
      .toolbar {
        ToolbarItem(placement: .confirmationAction) { Button("Done") {} }
        ToolbarItem(placement: .bottomBar) { Button("Delete", systemImage: "trash") {} }
      }
  }
}
