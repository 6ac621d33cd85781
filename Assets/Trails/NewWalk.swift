import SwiftData
import SwiftUI

struct NewWalk: View {
  @State private var name = ""
  @State private var ground = Ground.hills
  @State private var kilometres = 5
  @Environment(\.modelContext) private var context
  @Environment(\.dismiss) private var dismiss

  var body: some View {
    NavigationStack {
      Form {
        TextField("Name", text: $name)
        Picker("Ground", selection: $ground) {
          ForEach(Ground.allCases, id: \.self) { Text($0.rawValue) }
        }
        .pickerStyle(.segmented)
        Stepper("\(kilometres) km", value: $kilometres, in: 1...50)
      }
      .navigationTitle("New walk")
      .navigationBarTitleDisplayMode(.inline)
      .toolbar { Button("Save", action: save).disabled(name.isEmpty) }
    }
    .presentationDetents([.medium])
  }

  private func save() {
    context.insert(Walk(name, on: ground, kilometres: kilometres))
    dismiss()
  }
}
