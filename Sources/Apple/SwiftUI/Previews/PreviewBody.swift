/// By these, the expansion of `#Preview` says whether its body needs a result builder.
public enum _PreviewBody {
  public typealias Maker<Content> = @MainActor () -> Content

  public static func listing(@ViewBuilder _ body: @escaping Maker<any View>) -> Maker<any View> { body }
  public static func returning(_ body: @escaping Maker<any View>) -> Maker<any View> { body }

  @_disfavoredOverload
  public static func returning(_ body: @escaping Maker<UIView>) -> Maker<UIView> { body }

  @_disfavoredOverload
  public static func returning(_ body: @escaping Maker<UIViewController>) -> Maker<UIViewController> { body }
}
