import SwiftUI

private var page: some View {
  NavigationStack {
    List(["Inbox", "Drafts", "Sent"], id: \.self) { Label($0, systemImage: "tray") }
      .navigationTitle("Mail")
  }
}

extension Screen {
  static var presentations: [Screen] {
    [
      Screen("sheet") {
        page.sheet(isPresented: .constant(true)) {
          NavigationStack {
            Form { TextField("Subject", text: .constant("Lunch")) }
              .navigationTitle("New")
              .navigationBarTitleDisplayMode(.inline)
              .toolbar { ToolbarItem(placement: .confirmationAction) { Button("Send") {} } }
          }
        }
      },
      Screen("sheet-medium-dark", colorScheme: .dark) {
        page.sheet(isPresented: .constant(true)) {
          Text("Half way")
            .presentationDetents([.medium, .large])
        }
      },
      Screen("alert") {
        page.alert("Delete the draft?", isPresented: .constant(true)) {
          Button("Delete", role: .destructive) {}
          Button("Cancel", role: .cancel) {}
        } message: {
          Text("This cannot be undone.")
        }
      },
      Screen("dialog") {
        page.confirmationDialog("Move to", isPresented: .constant(true), titleVisibility: .visible) {
          Button("Archive") {}
          Button("Junk") {}
          Button("Bin", role: .destructive) {}
        }
      },
    ]
  }
}
