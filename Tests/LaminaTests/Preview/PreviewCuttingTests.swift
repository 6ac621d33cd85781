#if os(Linux)
  import Lamina
  import Testing

  @Suite(.serialized) struct PreviewCuttingTests: PreviewSuite {
    let folder: Folder

    init() throws { folder = try Folder() }

    @Test func whatIsLackingIsCutAndTheRestIsDrawn() throws {
      let source = """
        import CoreMotion
        import Absent
        import SceneKit
        struct Scene3D: UIViewRepresentable {
          func makeUIView(context: Context) -> SCNView { SCNView() }
          func updateUIView(_ view: SCNView, context: Context) {}
        }
        struct Player: View {
          let engine = CMMotionManager()
          @State var file: CMDeviceMotion?
          var title: String { let node = engine.mainMixerNode; return node.description }
          var showsTitle = false
          var body: some View {
            Button { engine.stop(); [1].forEach { file?.seek($0) } } label: { Color.black }
            if showsTitle { Text(title) }
          }
        }
        #Preview("unreached") { NavigationLink(destination: Scene3D()) { Player() } }
        #Preview("value") { Player(showsTitle: true) }
        #Preview("view") { VStack(spacing: 0) { Color.black; Scene3D().frame(height: 52) } }
        #Preview("package") { AbsentImage("a").resizable().frame(width: 9) }
        #Preview("modifier") { Color.black.shimmering(speed: .slow) }
        #Preview("reached") { Color.black.onAppear { CMAltimeter.shared().start() } }
        #Preview("apple") { Color.black.overlay { RenameButton() } }
        struct Song: Hashable { let title: String; let start: CMAcceleration }
        #Preview("kept") { Text(Song(title: "a", start: CMAcceleration(value: 1, timescale: 2)).title) }
        @Observable final class Volume {
          var player: CMPedometer?
          var level = 1 {
            didSet {
              if level > 5 { AbsentLog.note(level) }
              player?.stop()
            }
          }
        }
        #Preview("observed") { Text(Song(title: "a", start: .init(value: 1, timescale: 2)).title).onAppear { Volume().level = 2 } }
        #Preview("read") { Text(String(describing: Song(title: "a", start: CMAcceleration(value: 1, timescale: 2)).start)) }
        """
      let outcomes = try outcomes(of: "A.swift", source: source).mapValues(\.text)
      let engine = "CMMotionManager, of Apple's CoreMotion, which Lamina lacks"
      let absent = "which is taken to be of Absent, and there is no such module here"
      let expected = [
        "unreached": "drawn",
        "kept": "drawn",
        "observed": "drawn",
        "read": "failed | a CMAcceleration is described, and Lamina lacks that type",
        "value": "partial | A.swift:16 is a placeholder: it needs \(engine)",
        "view": "partial | A.swift:21 is a placeholder: it needs SCNView, of Apple's SceneKit, which Lamina lacks",
        "package": "partial | A.swift:22 is a placeholder: it needs AbsentImage, \(absent)",
        "modifier": "partial | A.swift:23 is drawn without its shimmering: it needs shimmering, \(absent)",
        "reached":
          "failed | A.swift:24 is reached, and needs CMAltimeter, of Apple's CoreMotion, which Lamina lacks",
        "apple":
          "partial | A.swift:25 is a placeholder: it needs RenameButton, which Apple's SwiftUI has and Lamina lacks",
      ]
      for (name, text) in expected { #expect(outcomes[name] == text) }
      let view = try picture("out/view.png")
      #expect(view[20, 765] == black && ![black, white].contains(view[20, 776]))
      #expect(try Files.kind(of: folder["out/reached.png"]) == nil && picture("out/modifier.png")[9, 99] == black)
      #expect(try run("lamina preview A.swift --name view --strict -o a.png", source: source).status == 2)
    }

    @Test func aMistakeBesideACutIsNeverHidden() throws {
      try write(["B.swift": "import SwiftUI\nimport Absent\n#Preview(\"slip\") { Txet(\"a\") }"])
      let source = """
        import SceneKit
        struct Own { var title = "" }
        #Preview("name") { VStack { SceneView(); Undeclared() } }
        #Preview("modifier") { VStack { SceneView(); Color.red }.invented() }
        #Preview("misplaced") { VStack { SceneView(); Text("a").resizable() } }
        #Preview("member") { Button("a") { SCNScene().play(); print(Own().name) } }
        #Preview("type") { Button("a") { SCNScene().play(); let _: Int = "a" } }
        """
      let outcomes = try outcomes(of: ".", source: source).mapValues(\.text)
      let expected = [
        "name": "A.swift:4:42: cannot find 'Undeclared'", "modifier": "A.swift:5:58: value of type",
        "misplaced": "no member 'resizable'", "member": "no member 'name'", "type": "A.swift:8:66: cannot convert",
        "slip": "cannot find 'Txet'",
      ]
      for (name, text) in expected {
        #expect(
          outcomes[name]?.hasPrefix("failed") == true && outcomes[name]?.contains(text) == true,
          "\(outcomes[name] ?? name)")
      }
    }
  }
#endif
