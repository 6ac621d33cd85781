internal import Lamina
import LaminaRuntime
import LaminaTime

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
      let run = context.stored { Kept<Run?>(nil) }
      let starts = trigger.map { context.change(of: $0) != nil } ?? (repeats && run.value == nil)
      if starts {
        let from = value(of: run.value, in: context)
        let timeline = KeyframeTimeline(from, keyframes(from)._tracks)
        run.value = Run(timeline: timeline, start: context.device.clock.now)
        if !repeats { context.device.clock.noteAnimation(lasting: timeline.duration) }
      } else if trigger == nil, !repeats {
        run.value = nil
      }
      let value = value(of: run.value, in: context)
      return context.elements(given: value) { content(value) }
    }
  }

  private struct Run {
    let timeline: KeyframeTimeline<Value>
    let start: Double
  }

  private func value(of run: Run?, in context: Context) -> Value {
    guard let run else { return initialValue }
    let duration = run.timeline.duration
    let isOver = duration <= 0 || (!repeats && context.device.clock.now - run.start >= duration)
    let time = isOver ? duration : (context.movingTime() - run.start).wrapped(period: duration)
    return run.timeline.value(time: time)
  }
}

nonisolated extension View {
  public func keyframeAnimator<Value>(
    initialValue: Value, repeating: Bool = true,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) -> some View {
    animated { view in
      KeyframeAnimator(
        initialValue: initialValue, repeating: repeating, content: { content(view, $0) }, keyframes: keyframes)
    }
  }

  public func keyframeAnimator<Value>(
    initialValue: Value, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) -> some View {
    animated { view in
      KeyframeAnimator(
        initialValue: initialValue, trigger: trigger, content: { content(view, $0) }, keyframes: keyframes)
    }
  }
}
