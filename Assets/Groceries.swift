import SwiftUI

struct Grocery: Identifiable {
  let id = UUID()
  var name: String
  var count = 1
  var isBought = false
}

struct GroceryList: View {
  @State private var groceries = [
    Grocery(name: "Bread"), Grocery(name: "Lemons", count: 4), Grocery(name: "Olive oil"),
  ]
  @State private var isAdding = false

  var body: some View {
    NavigationStack {
      List($groceries, editActions: .delete) { $grocery in
        Button {
          grocery.isBought.toggle()
        } label: {
          Label(grocery.name, systemImage: grocery.isBought ? "checkmark.circle.fill" : "circle")
            .strikethrough(grocery.isBought)
        }
        .tint(.primary)
        .badge(grocery.count)
      }
      .navigationTitle("Groceries")
      .toolbar { Button("Add", systemImage: "plus") { isAdding = true } }
      .sheet(isPresented: $isAdding) {
        NewGrocery { grocery in withAnimation { groceries.append(grocery) } }
      }
    }
  }
}

struct NewGrocery: View {
  let add: (Grocery) -> Void
  @State private var grocery = Grocery(name: "")
  @Environment(\.dismiss) private var dismiss

  var body: some View {
    NavigationStack {
      Form {
        TextField("Name", text: $grocery.name)
        Stepper("How many: \(grocery.count)", value: $grocery.count, in: 1...12)
      }
      .navigationTitle("New item")
      .navigationBarTitleDisplayMode(.inline)
      .toolbar {
        Button("Save") {
          add(grocery)
          dismiss()
        }
        .disabled(grocery.name.isEmpty)
      }
    }
    .presentationDetents([.medium])
  }
}

#Preview { GroceryList() }
