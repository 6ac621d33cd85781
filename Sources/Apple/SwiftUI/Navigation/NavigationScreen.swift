internal import Lamina
import LaminaRuntime

/// One screen of a stack, with its bars.
struct NavigationScreen {
  let content: Element
  var search: SearchField?
  var back: DismissAction?
  let context: Context

  func output(in frame: Rect, at site: Site) -> Output {
    // The content tells what the bars hold, and so how much room they leave it.
    let room = context.lastFound(or: NavigationBar.Room())
    var inner = site.inset(frame, by: room.insets)
    inner.safeArea?.isUnderLargeTitle = room.endsInLargeTitle
    var output = content.draw(centredAt: inner)

    let bar = NavigationBar(taking: &output.preferences, search: search, back: back)
    context.found(bar.room)
    let whole = site.extending(frame)
    let ground = Color(Theme.current.colors.background).ink(in: context.environment)
    output.pieces.insert(contentsOf: ground.pieces(CorePath(Rect(size: whole.size)), in: whole), at: 0)
    return output + context.child("bar").element(given: bar) { bar }.draw(at: site.filling(frame))
  }
}
