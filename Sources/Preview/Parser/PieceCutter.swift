import LaminaOutline
import SwiftSyntax

/// Cuts a file into the pieces that can be compiled without each other.
struct PieceCutter {
  private typealias Piece = SourceOutline.Piece

  private let simulator: Simulator
  private let converter: SourceLocationConverter
  private var pieces: [Piece] = []

  static func pieces(of tree: SourceFileSyntax, simulator: Simulator, converter: SourceLocationConverter)
    -> [SourceOutline.Piece]
  {
    var cutter = PieceCutter(simulator: simulator, converter: converter)
    cutter.add(tree.statements)
    guard tree.hasError else { return cutter.pieces }
    let lastLine = tree.endLocation(converter: converter, afterTrailingTrivia: true).line
    var whole = Piece(range: 0..<tree.totalLength.utf8Length, lines: 1...lastLine)
    whole.role = .brokenFile
    whole.names = cutter.pieces.filter { !cutter.isInType($0) }.flatMap(\.names).filter { $0 != .implied }
    whole.uses = WordFinder.words(in: tree, simulator: simulator).all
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
        for clause in simulator.possibleClauses(of: choice) {
          clause.elements?.as(CodeBlockItemListSyntax.self).map { add($0) }
        }
      } else if let declaration = statement.item.as(ExtensionDeclSyntax.self) {
        add(declaration, as: piece(spanning: statement))
      } else if !statement.item.is(PoundSourceLocationSyntax.self) {
        add(statement)
      }
    }
  }

  private mutating func add(_ statement: CodeBlockItemSyntax) {
    var piece = piece(of: statement)
    let group = piece.isProtocol ? nil : statement.item.asProtocol((any DeclGroupSyntax).self)
    let members = group.map { simulator.members(in: $0.memberBlock.members).filter(\.decl.isCalledByName) } ?? []
    (piece.uses, piece.distantUses) = WordFinder.words(in: statement, simulator: simulator, without: members)
    pieces.append(piece)
    add(members, of: piece.names.first?.rawValue ?? "", parent: pieces.count - 1)
  }

  private func isInType(_ piece: Piece) -> Bool {
    piece.parent.flatMap { pieces[$0].declaredType } != nil
  }

  private func piece(of statement: CodeBlockItemSyntax) -> Piece {
    var piece = piece(spanning: statement)
    if statement.item.asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "error" {
      piece.role = .directive
    }
    guard let declaration = statement.item.as(DeclSyntax.self) else { return piece }
    piece.names = declaration.namesAtTop
    piece.isPrivate = declaration.isPrivate
    if let importing = declaration.as(ImportDeclSyntax.self), let module = importing.path.first {
      piece.role = .importing(module: module.name.importedName)
      if importing.attributes.description.contains("@_exported") { piece.names = [.implied] }
    } else if declaration.isProtocol((any DeclGroupSyntax).self), let name = declaration.declaredNames.first {
      piece.role = .type(name: name)
      piece.classBrace = declaration.as(ClassDeclSyntax.self)?.memberBlock.leftBrace.byteRange
      piece.isProtocol = declaration.is(ProtocolDeclSyntax.self)
    } else if let function = declaration.as(FunctionDeclSyntax.self), function.name.identifier == nil {
      let words = WordFinder.words(in: function.signature, simulator: simulator).all
      piece.role = .operator(operandTypes: words.map(\.rawValue).sorted())
    }
    return piece
  }

  private mutating func add(_ declaration: ExtensionDeclSyntax, as span: Piece) {
    var piece = span
    let path = declaration.extendedType.path
    piece.role = .extending(path: path, conformances: declaration.inheritedNames)
    piece.uses = WordFinder.words(in: declaration.with(\.memberBlock.members, []), simulator: simulator).all
    piece.isPrivate = DeclSyntax(declaration).isPrivate
    pieces.append(piece)
    add(simulator.members(in: declaration.memberBlock.members), of: path.last ?? "", parent: pieces.count - 1)
  }

  private mutating func add(_ members: [MemberBlockItemSyntax], of type: String, parent: Int) {
    for member in members {
      var piece = piece(spanning: member)
      piece.parent = parent
      piece.names = member.decl.names(asMemberOf: type)
      (piece.uses, piece.distantUses) = WordFinder.words(in: member, simulator: simulator)
      piece.viewBody = member.decl.as(VariableDeclSyntax.self)?.viewBody?.byteRange
      piece.forwarding = member.ancestorOrSelf { $0.as(ExtensionDeclSyntax.self) }.flatMap {
        .init(member.decl, in: $0)
      }
      piece.isCalledByName = member.decl.isCalledByName && piece.forwarding == nil
      piece.isPrivate = member.decl.isPrivate || pieces[parent].isPrivate
      pieces.append(piece)
    }
  }
}
