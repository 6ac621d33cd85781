import SwiftUI

extension Screen {
  static var drawings: [Screen] {
    [
      Screen("card") {
        Text("Harvest")
          .font(.largeTitle.bold())
          .padding(40)
          .background(.thinMaterial, in: .rect(cornerRadius: 20))
          .frame(maxWidth: .infinity, maxHeight: .infinity)
          .background { Circle().fill(.orange).padding(70).offset(x: 50, y: -50) }
      },
      Screen("effects") {
        VStack(spacing: 24) {
          Badge().shadow(radius: 4, y: 4)
          Badge().blur(radius: 3)
          Badge().grayscale(1).rotationEffect(.degrees(10))
          Badge().mask { Ellipse() }
          Badge().rotation3DEffect(.degrees(50), axis: (x: 0, y: 1, z: 0))
          Badge().overlay { Circle().fill(.cyan).blendMode(.multiply) }
        }
      },
      Screen("shapes") {
        VStack {
          Circle().trim(to: 0.7).stroke(.pink, style: StrokeStyle(lineWidth: 12, lineCap: .round))
          Capsule().strokeBorder(.blue, style: StrokeStyle(lineWidth: 4, dash: [12, 6]))
          UnevenRoundedRectangle(topLeadingRadius: 50, bottomTrailingRadius: 20).fill(.green.gradient)
        }
        .padding(40)
      },
      Screen("solid") { Badge().extruded(depth: 24).isometric() },
      Screen("canvas") {
        Canvas { context, size in
          context.fill(Path(ellipseIn: CGRect(origin: .zero, size: size)), with: .color(.yellow))
          context.rotate(by: .degrees(10))
          context.draw(Text("Drawn").font(.title), at: CGPoint(x: 190, y: 200))
          context.draw(Image(systemName: "star.fill"), in: CGRect(x: 150, y: 240, width: 80, height: 80))
        }
      },
      Screen("layers", time: 0.5) { Layers(width: 240, height: 240, build: addLayers) },
    ]
  }

  private static func addLayers(to view: UIView) {
    let label = UILabel(frame: CGRect(x: 0, y: 0, width: 240, height: 40))
    label.text = "A label"
    label.textAlignment = .center
    label.backgroundColor = .secondarySystemBackground
    view.addSubview(label)

    let ring = CAShapeLayer()
    ring.path = UIBezierPath(ovalIn: CGRect(x: 50, y: 70, width: 140, height: 140)).cgPath
    ring.fillColor = nil
    ring.strokeColor = UIColor.systemPurple.cgColor
    ring.lineWidth = 10
    let growth = CABasicAnimation(keyPath: "strokeEnd")
    growth.fromValue = 0
    growth.duration = 1
    ring.add(growth, forKey: nil)
    view.layer.addSublayer(ring)
  }
}

private struct Badge: View {
  var body: some View {
    Text("Ripe").frame(width: 140, height: 50).background(.yellow, in: .rect(cornerRadius: 10))
  }
}
