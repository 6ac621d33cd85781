/// Calls a program's main-actor code.
///
/// Views and layers may be made anywhere, as on Apple's systems, so the code that works on them is not isolated. But
/// they are only drawn beneath a `Film`, which is on the main actor.
package func onMainActor<Input, Output>(_ input: Input, _ work: @MainActor (Input) -> Output) -> Output {
  withoutActuallyEscaping(work) { unsafeBitCast($0, to: ((Input) -> Output).self)(input) }
}
