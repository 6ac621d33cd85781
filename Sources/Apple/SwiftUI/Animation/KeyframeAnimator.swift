nonisolated public struct KeyframeAnimator<Value, Path: Keyframes<Value>, Content: View>: View {
  private let initialValue: Value
  private let repeats: Bool
  private var trigger: (any Equatable)?
  private let content: (Value) -> Content
  private let keyframes: (Value) -> Path

  public init(
    initialValue: Value, repeating: Bool = true, @ViewBuilder content: @escaping (Value) -> Content,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> Path
  ) {
    self.initialValue = initialValue
    repeats = repeating
    self.content = content
    self.keyframes = keyframes
  }

  public init(
    initialValue: Value, trigger: some Equatable, @ViewBuilder content: @escaping (Value) -> Content,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> Path
  ) {
    self.init(initialValue: initialValue, repeating: false, content: content, keyframes: keyframes)
    self.trigger = trigger
  }

  public var body: some View {
    Primitive { context in
      let now = context.device.clock.now
      let run = context.stored { Kept<(timeline: KeyframeTimeline<Value>, start: Double)?>(nil) }
      func current() -> Value {
        guard let (timeline, start) = run.value else { return initialValue }
        return timeline.value(
          time: repeats && timeline.duration > 0 ? (now - start).wrapped(period: timeline.duration) : now - start)
      }
      if trigger.map({ context.change(of: $0) != nil }) ?? (repeats && run.value == nil) {
        let from = current()
        run.value = (KeyframeTimeline(from, keyframes(from)._tracks), now)
      } else if trigger == nil, !repeats {
        run.value = nil
      }
      let value = current()
      return context.elements(given: value) { content(value) }
    }
  }
}

nonisolated extension View {
  public func keyframeAnimator<Value>(
    initialValue: Value, repeating: Bool = true,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) -> some View {
    KeyframeAnimator(
      initialValue: initialValue, repeating: repeating, content: { content(AnyView(self), $0) }, keyframes: keyframes)
  }

  public func keyframeAnimator<Value>(
    initialValue: Value, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) -> some View {
    KeyframeAnimator(
      initialValue: initialValue, trigger: trigger, content: { content(AnyView(self), $0) }, keyframes: keyframes)
  }
}
