// swift-format-ignore-file: AlwaysUseLowerCamelCase

public typealias SystemSoundID = UInt32

public let kSystemSoundID_Vibrate: SystemSoundID = 4095

public func AudioServicesPlaySystemSound(_ sound: SystemSoundID) {}
public func AudioServicesPlayAlertSound(_ sound: SystemSoundID) {}

public final class AVAudioSession: NSObject, Sendable {
  public enum Category: Sendable { case ambient, soloAmbient, playback, record, playAndRecord, multiRoute }
  public enum Mode: Sendable {
    case `default`, measurement, moviePlayback, spokenAudio, videoChat, videoRecording, voiceChat, voicePrompt
  }
  public enum RecordPermission: Sendable { case undetermined, denied, granted }

  public struct CategoryOptions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let mixWithOthers = Self(rawValue: 1 << 0)
    public static let duckOthers = Self(rawValue: 1 << 1)
    public static let allowBluetooth = Self(rawValue: 1 << 2)
    public static let defaultToSpeaker = Self(rawValue: 1 << 3)
    public static let allowBluetoothA2DP = Self(rawValue: 1 << 4)
    public static let allowAirPlay = Self(rawValue: 1 << 5)
  }

  public struct SetActiveOptions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let notifyOthersOnDeactivation = Self(rawValue: 1 << 0)
  }

  private static let shared = AVAudioSession()

  public static func sharedInstance() -> AVAudioSession { shared }

  public var recordPermission: RecordPermission { .undetermined }

  public func setCategory(_ category: Category, mode: Mode = .default, options: CategoryOptions = []) throws {}
  public func setActive(_ isActive: Bool, options: SetActiveOptions = []) throws {}

  public func requestRecordPermission(_ response: @escaping (Bool) -> Void) {
    nonisolated(unsafe) let response = response
    DispatchQueue.main.async { response(false) }
  }
}

public protocol AVAudioPlayerDelegate: AnyObject {}

/// It has no length, and stays at its start.
open class AVAudioPlayer: NSObject {
  open weak var delegate: (any AVAudioPlayerDelegate)?
  open var volume: Float = 1
  open var rate: Float = 1
  open var enableRate = false
  open var numberOfLoops = 0
  open var currentTime: TimeInterval = 0
  public private(set) var isPlaying = false

  public override init() {}
  public init(data: Data) throws {}

  public init(contentsOf url: URL) throws {
    guard FileManager.default.fileExists(atPath: url.path) else { throw CocoaError(.fileReadNoSuchFile) }
  }

  open var duration: TimeInterval { 0 }

  @discardableResult open func prepareToPlay() -> Bool { true }
  open func pause() { isPlaying = false }
  open func stop() { isPlaying = false }

  @discardableResult open func play() -> Bool {
    isPlaying = true
    return true
  }
}

public let AVSpeechUtteranceDefaultSpeechRate: Float = 0.5

public enum AVSpeechBoundary: Sendable { case immediate, word }
public protocol AVSpeechSynthesizerDelegate: AnyObject {}

open class AVSpeechSynthesisVoice: NSObject {
  public let language: String

  public init?(language: String?) { self.language = language ?? Locale.current.identifier(.bcp47) }
}

open class AVSpeechUtterance: NSObject {
  public let speechString: String
  open var voice: AVSpeechSynthesisVoice?
  open var rate = AVSpeechUtteranceDefaultSpeechRate
  open var pitchMultiplier: Float = 1
  open var volume: Float = 1

  public init(string: String) { speechString = string }
}

open class AVSpeechSynthesizer: NSObject {
  open weak var delegate: (any AVSpeechSynthesizerDelegate)?

  open var isSpeaking: Bool { false }

  open func speak(_ utterance: AVSpeechUtterance) {}
  @discardableResult open func stopSpeaking(at boundary: AVSpeechBoundary) -> Bool { false }
}
