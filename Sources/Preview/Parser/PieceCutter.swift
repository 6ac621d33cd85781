import LaminaOutline
import SwiftSyntax

/// Cuts a file into the pieces that can be compiled without each other.
struct PieceCutter {
  private typealias Piece = SourceOutline.Piece

  private let converter: SourceLocationConverter
  private var pieces: [Piece] = []

  static func pieces(of tree: SourceFileSyntax, converter: SourceLocationConverter) -> [SourceOutline.Piece] {
    var cutter = PieceCutter(converter: converter)
    cutter.add(tree.statements)
    guard tree.hasError else { return cutter.pieces }
    let lastLine = tree.endLocation(converter: converter, afterTrailingTrivia: true).line
    var whole = Piece(range: 0..<tree.totalLength.utf8Length, lines: 1...lastLine)
    whole.role = .brokenFile
    whole.names = cutter.pieces.flatMap(\.names).filter { $0 != .implied }
    whole.uses = WordFinder.words(in: tree)
    return [whole]
  }

  private func piece(spanning node: some SyntaxProtocol) -> Piece {
    let start = node.startLocation(converter: converter)
    let end = node.endLocation(converter: converter)
    return Piece(range: start.offset..<max(start.offset, end.offset), lines: start.line...max(start.line, end.line))
  }

  private mutating func add(_ statements: CodeBlockItemListSyntax) {
    for statement in statements {
      if let choice = statement.item.as(IfConfigDeclSyntax.self) {
        for clause in Simulator().possibleClauses(of: choice) {
          clause.elements?.as(CodeBlockItemListSyntax.self).map { add($0) }
        }
      } else if let declaration = statement.item.as(ExtensionDeclSyntax.self) {
        add(declaration, as: piece(spanning: statement))
      } else if !statement.item.is(PoundSourceLocationSyntax.self) {
        pieces.append(piece(of: statement))
      }
    }
  }

  private func piece(of statement: CodeBlockItemSyntax) -> Piece {
    var piece = piece(spanning: statement)
    piece.uses = WordFinder.words(in: statement)
    if statement.item.asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "error" {
      piece.role = .directive
    }
    guard let declaration = statement.item.as(DeclSyntax.self) else { return piece }
    piece.names = declaration.namesAtTop
    piece.isPrivate = declaration.isPrivate
    if let importing = declaration.as(ImportDeclSyntax.self), let module = importing.path.first {
      piece.role = .importing(module: module.name.plainText)
      if importing.attributes.description.contains("@_exported") { piece.names = [.implied] }
    } else if declaration.isProtocol((any DeclGroupSyntax).self), let name = declaration.declaredNames.first {
      piece.role = .type(name: name)
    } else if let function = declaration.as(FunctionDeclSyntax.self), function.name.identifier == nil {
      piece.role = .operator(operandTypes: WordFinder.words(in: function.signature).map(\.rawValue).sorted())
    }
    return piece
  }

  private mutating func add(_ declaration: ExtensionDeclSyntax, as span: Piece) {
    var piece = span
    let path = declaration.extendedType.path
    piece.role = .extending(path: path, conformances: declaration.inheritedNames)
    piece.uses = WordFinder.words(in: declaration.with(\.memberBlock.members, []))
    piece.isPrivate = DeclSyntax(declaration).isPrivate
    pieces.append(piece)
    add(declaration.memberBlock.members, of: path.last ?? "", parent: pieces.count - 1)
  }

  private mutating func add(_ members: MemberBlockItemListSyntax, of type: String, parent: Int) {
    for member in members {
      if let choice = member.decl.as(IfConfigDeclSyntax.self) {
        for clause in Simulator().possibleClauses(of: choice) {
          clause.elements?.as(MemberBlockItemListSyntax.self).map { add($0, of: type, parent: parent) }
        }
        continue
      }
      var piece = piece(spanning: member)
      piece.parent = parent
      piece.names = member.decl.names(asMemberOf: type)
      piece.uses = WordFinder.words(in: member)
      piece.isPrivate = member.decl.isPrivate || pieces[parent].isPrivate
      pieces.append(piece)
    }
  }
}
