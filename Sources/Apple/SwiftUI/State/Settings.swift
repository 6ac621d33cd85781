import LaminaRuntime

/// The keys of `UserDefaults` that views have read.
///
/// Foundation on Linux tells no one of a change, so they are looked at again whenever the program's code has run.
final class Settings: DeviceService {
  final class Setting {
    fileprivate let store: UserDefaults
    private let key: String
    private let cell: Cell<Any?>
    /// What the store held before a view first wrote to it.
    private var original: Any??

    fileprivate init(_ key: String, in store: UserDefaults) {
      self.key = key
      self.store = store
      cell = Cell(store.object(forKey: key))
    }

    /// A snapshot test leaves the defaults as it found them, so that the next one draws the same.
    deinit {
      if let original { store.set(original, forKey: key) }
    }

    var value: Any? {
      get {
        cell.noteRead()
        return store.object(forKey: key)
      }
      set {
        if case .none = original { original = .some(store.object(forKey: key)) }
        cell.value = newValue
        store.set(newValue, forKey: key)
      }
    }

    fileprivate func notice() {
      let stored = store.object(forKey: key)
      if !isSame(stored as Any, cell.value as Any) { cell.value = stored }
    }
  }

  private var settings: [String: [Setting]] = [:]

  func setting(_ key: String, in store: UserDefaults) -> Setting {
    if let setting = settings[key]?.first(where: { $0.store === store }) { return setting }
    let setting = Setting(key, in: store)
    settings[key, default: []].append(setting)
    return setting
  }

  func noticeChanges() {
    for setting in settings.values.joined() { setting.notice() }
  }
}
