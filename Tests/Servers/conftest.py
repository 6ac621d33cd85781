"""The servers are tested from outside, by a real browser and by the official client. `.ci/check-servers` runs these."""

import os
from pathlib import Path

import pytest

APP = """import SwiftUI

struct Detail: View {
  @State var name = ""
  var body: some View {
    (name == "hi" ? Color(red: 0, green: 1, blue: 0) : Color(red: 0, green: 0, blue: 1))
      .overlay(alignment: .top) { TextField("Name", text: $name).frame(height: 100) }
  }
}

#Preview("App") {
  NavigationStack { NavigationLink { Detail() } label: { Color(red: 1, green: 0, blue: 0).accessibilityLabel("Open") } }
}

#Preview("Rows") {
  ScrollView { VStack(spacing: 0) { Color.white.frame(height: 900); Color.black.frame(height: 2000) } }
}

#Preview("Crash") { Color.black.onTapGesture { fatalError("on purpose") } }

#Preview("Loop") { Color.black.onTapGesture { while true {} } }
"""


@pytest.fixture
def lamina():
    return os.environ["LAMINA"]


@pytest.fixture
def source(tmp_path: Path):
    path = tmp_path / "App.swift"
    path.write_text(APP)
    return path
