public enum NavigationTransition {
  case automatic
  case zoom(sourceID: AnyHashable, in: Namespace.ID)
}

// A screen is pushed, and a sheet presented, between two frames. So there is no transition for these to change.
nonisolated extension View {
  public func navigationTransition(_ transition: NavigationTransition) -> some View { self }
  public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View { self }
}
