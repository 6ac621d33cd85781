/// How much an operator asks of a publisher above it.
enum Pace {
  /// As much as its own subscriber asks for.
  case demanded
  case unlimited
  /// What the operator asks of the link itself.
  case manual
}

/// What an operator makes of one value.
enum Verdict<Output> {
  case skip
  case send(Output)
  case sendLast(Output)
  case finish
}

extension Conduit {
  func makeLink(_ pace: Pace) -> Uplink {
    let link = makeLink(isPaced: pace == .demanded)
    if pace == .unlimited { link.request(.unlimited) }
    return link
  }

  /// The subscriber is given its subscription when the first of the conduit's publishers has given one.
  func listen<Value, Fault>(
    to publisher: some Publisher<Value, Fault>,
    through link: Uplink,
    onValue: @escaping (Value) -> Void,
    onCompletion: @escaping (Subscribers.Completion<Fault>) -> Void
  ) {
    link.listen(to: publisher, onSubscription: { _ in self.start() }, onValue: onValue, onCompletion: onCompletion)
  }

  /// Passes values on as they are.
  func pipe<Fault>(
    _ publisher: some Publisher<Output, Fault>,
    onCompletion: @escaping (Subscribers.Completion<Fault>) -> Void
  ) {
    listen(to: publisher, through: makeLink(.demanded), onValue: send, onCompletion: onCompletion)
  }

  func pipe(_ publisher: some Publisher<Output, Failure>) { pipe(publisher, onCompletion: send(completion:)) }

  /// Passes values on, and a finish.
  func pipe<Fault>(_ publisher: some Publisher<Output, Fault>, onFailure: @escaping (Fault) -> Void) {
    pipe(
      publisher,
      onCompletion: { completion in
        guard let error = completion.failure else { return self.send(completion: .finished) }
        onFailure(error)
      })
  }

  func finish(with last: Output?) {
    if let last { enqueue(last) }
    send(completion: .finished)
  }
}

extension Publisher {
  /// An operator that sends at most one value for each that it receives, and perhaps a `last` one when they finish.
  ///
  /// Values come one at a time, so `step` needs no lock. It has returned before anything is sent, so it is safe from a
  /// subscriber that causes more values.
  func relay<Sent>(
    to subscriber: some Subscriber<Sent, Failure>,
    pace: Pace = .demanded,
    step: @escaping (Output) -> Verdict<Sent>,
    last: @escaping () -> Sent? = { nil }
  ) {
    relayResults(to: subscriber, pace: pace, step: { .success(step($0)) }, last: last)
  }

  /// The same, where an error that `step` throws is the failure.
  func tryRelay<Sent>(
    to subscriber: some Subscriber<Sent, any Error>,
    pace: Pace = .demanded,
    step: @escaping (Output) throws -> Verdict<Sent>,
    last: @escaping () -> Sent? = { nil }
  ) {
    mapError { $0 as any Error }
      .relayResults(to: subscriber, pace: pace, step: { value in Result { try step(value) } }, last: last)
  }

  private func relayResults<Sent>(
    to subscriber: some Subscriber<Sent, Failure>,
    pace: Pace,
    step: @escaping (Output) -> Result<Verdict<Sent>, Failure>,
    last: @escaping () -> Sent?
  ) {
    let conduit = Conduit(subscriber)
    let link = conduit.makeLink(pace)
    conduit.listen(to: self, through: link) { value in
      switch step(value) {
      case .success(.skip): link.request(.max(1))
      case .success(.send(let sent)): conduit.send(sent)
      case .success(.sendLast(let sent)): conduit.finish(with: sent)
      case .success(.finish): conduit.send(completion: .finished)
      case .failure(let error): conduit.send(completion: .failure(error))
      }
    } onCompletion: { completion in
      guard case .finished = completion else { return conduit.send(completion: completion) }
      conduit.finish(with: last())
    }
  }
}
