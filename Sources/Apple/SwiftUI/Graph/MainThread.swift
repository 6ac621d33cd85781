/// Calls a program's main-actor code.
///
/// Views may be made anywhere, as on Apple's systems, so nothing in this module is isolated. But they are only resolved
/// beneath `ImageRenderer` and the preview's runner, which are both on the main actor.
func onMainActor<Input, Output>(_ input: Input, _ work: @MainActor (Input) -> Output) -> Output {
  withoutActuallyEscaping(work) { unsafeBitCast($0, to: ((Input) -> Output).self)(input) }
}
