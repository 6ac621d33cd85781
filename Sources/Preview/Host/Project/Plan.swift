import LaminaProjects

/// A target that is asked for, before any of its Swift is read.
struct Plan {
  var target: TargetDescription
  /// The files whose previews are drawn. They need not be among the target's sources.
  var shown: [String]
  var assetFolders: [String]
  /// Where the modules that it imports may be.
  var workspace: Neighbourhood
  /// Whether no project lists its files.
  var isLoose = false
}

/// The targets and packages that a project, a workspace or a package brings together.
struct Neighbourhood {
  var targets: [TargetDescription] = []
  var packages: [PackageReference] = []
  /// Nothing outside it is read on a project's word.
  var bounds: String
}
