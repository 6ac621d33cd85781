/// What the compiler sends. If it asks for no expansion, it asks what the plug-in can do.
struct Message: Decodable {
  let expandFreestandingMacro, expandAttachedMacro: Request?
}

struct Request: Decodable {
  struct Macro: Decodable { let typeName: String }

  struct Syntax: Decodable {
    let source: String
    let location: SourceLocation
  }

  let macro: Macro
  let macroRole: String?
  /// A name that is unique to this use of the macro.
  let discriminator: String
  let syntax, declSyntax: Syntax?

  var expansion: String {
    switch (macro.typeName, syntax ?? declSyntax) {
    case ("Preview", let syntax?): PreviewMacro.expand(syntax, name: discriminator + "7PreviewfMu_")
    case ("Entry", let syntax?): EntryMacro.expand(syntax.source, isAccessor: macroRole == "accessor")
    default: ""
    }
  }
}
