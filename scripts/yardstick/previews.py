"""How long the previews of a whole app take: previews.py LAMINA [FOLDER]

The app is generated: 20,000 lines in 40 features, each with a model, a store, rows and screens, over one theme.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LAMINA = sys.argv[1]
FEATURES = 40
VIEWS = 7

PROJECT = """{ rootObject = P; objects = { P = { mainGroup = G; targets = (App); }; G = { children = (F); };
  F = { isa = PBXFileSystemSynchronizedRootGroup; path = Shop; };
  App = { isa = PBXNativeTarget; name = Shop; productType = com.apple.product-type.application;
    fileSystemSynchronizedGroups = (F); }; }; }
"""

THEME = """import SwiftUI

enum Theme {
    static let gap: CGFloat = 12
    static let accent = Color(red: 0.2, green: 0.4, blue: 0.9)
}

extension View {
    func card() -> some View {
        padding(Theme.gap).background(.quaternary, in: RoundedRectangle(cornerRadius: 14))
    }
}
"""

ROOT = """import SwiftUI

struct Root: View {
    var body: some View {
        List {
            Text("Section")
@LINKS
        }
    }
}

#Preview { NavigationStack { Root() } }
"""

MODEL = """import SwiftUI

struct Item@F: Identifiable, Hashable, Codable {
    var id: Int
    var title: String
    var amount: Double
    var isDone = false

    var summary: String { "\\(title): \\(Int(amount))" }

    static let samples = (1...4).map { Item@F(id: $0, title: "Item \\($0)", amount: Double($0) * 12.5) }
}

@Observable
final class Store@F {
    var items = Item@F.samples
    var query = ""

    var shown: [Item@F] {
        query.isEmpty ? items : items.filter { $0.title.contains(query) }
    }

    var total: Double { items.reduce(0) { $0 + $1.amount } }

    func toggle(_ item: Item@F) {
        guard let index = items.firstIndex(of: item) else { return }
        items[index].isDone.toggle()
    }

    func export() throws -> Data {
        try JSONEncoder().encode(items)
    }
}
"""

VIEW = """import SwiftUI

struct View@Fx@V: View {
    let store: Store@F
    @State private var isExpanded = true

    var body: some View {
        VStack(alignment: .leading, spacing: Theme.gap) {
            header
            if isExpanded {
                ForEach(store.shown) { item in
                    row(for: item)
                }
            }
            @NEXT
        }
        .card()
        .animation(.easeInOut, value: isExpanded)
    }

    private var header: some View {
        HStack {
            Text("Section @V")
                .font(.headline)
            Spacer()
            Text(store.total, format: .number)
                .foregroundStyle(.secondary)
            Button {
                isExpanded.toggle()
            } label: {
                Image(systemName: isExpanded ? "chevron.up" : "chevron.down")
            }
        }
    }

    private func row(for item: Item@F) -> some View {
        HStack(spacing: 8) {
            Circle()
                .fill(item.isDone ? Theme.accent : Color.gray)
                .frame(width: 10, height: 10)
            VStack(alignment: .leading) {
                Text(item.title)
                    .strikethrough(item.isDone)
                Text(item.summary)
                    .font(.caption)
                    .foregroundStyle(.secondary)
            }
            Spacer()
            ProgressView(value: item.amount, total: 100)
                .frame(width: 60)
        }
        .contentShape(Rectangle())
        .onTapGesture {
            withAnimation {
                store.toggle(item)
            }
        }
    }
}

#Preview {
    ScrollView {
        View@Fx@V(store: Store@F())
            .padding()
    }
    .tint(Theme.accent)
}
"""


def write_app(folder: Path) -> int:
    """Each view links to the next of its feature, and the root to the first of each. Returns the number of lines."""
    links = "".join(f'    NavigationLink("{n}") {{ View{n}x0(store: Store{n}()) }}\n' for n in range(FEATURES))
    files = {"Shop.xcodeproj/project.pbxproj": PROJECT, "Shop/Theme.swift": THEME,
             "Shop/Root.swift": ROOT.replace("@LINKS", links)}
    for feature in range(FEATURES):
        files[f"Shop/F{feature}/Model{feature}.swift"] = MODEL.replace("@F", str(feature))
        for view in range(VIEWS):
            link = f'NavigationLink("More") {{ View@Fx{view + 1}(store: store) }}' if view + 1 < VIEWS else "Divider()"
            text = VIEW.replace("@NEXT", link).replace("@F", str(feature)).replace("@V", str(view))
            files[f"Shop/F{feature}/View{feature}x{view}.swift"] = text
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return sum(text.count("\n") for text in files.values())


def seconds(folder: Path, *words: str) -> float:
    start = time.perf_counter()
    subprocess.run([LAMINA, "preview", ".", "--quiet", *words], cwd=folder / "app", check=True,
                   stdout=subprocess.DEVNULL, env=os.environ | {"XDG_CACHE_HOME": str(folder / "cache")})
    return time.perf_counter() - start


def edits(folder: Path, name: str, file: Path) -> None:
    words = ["--name", name, "-o", str(folder / "out.png")]
    print(f"  {'the first time':32} {seconds(folder, *words):6.2f}")
    print(f"  {'unchanged':32} {min(seconds(folder, *words) for _ in range(3)):6.2f}")
    times = []
    for _ in range(3):
        file.write_text(file.read_text().replace("Section", "Section!"))
        times.append(seconds(folder, *words))
    print(f"  {'after an edit to its file':32} {min(times):6.2f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(sys.argv[2] if len(sys.argv) > 2 else temporary)
        print(f"An app of {write_app(folder / 'app')} lines, in seconds")
        print("A screen that leads to six others, with an empty cache")
        edits(folder, "View3x0", folder / "app/Shop/F3/View3x0.swift")
        print(f"--list {seconds(folder, '--list'):34.2f}")
        print("The root, which leads to every screen")
        edits(folder, "Root", folder / "app/Shop/Root.swift")
        print(f"All {FEATURES * VIEWS + 1} previews {seconds(folder, '-o', str(folder / 'all/{{name}}.png')):24.2f}")


if __name__ == "__main__":
    main()
