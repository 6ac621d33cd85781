extension SymbolNames {
  static let arrows = """
    arrow.2.circlepath,arrow.triangle.2.circlepath,arrow.trianglehead.2.clockwise=arrow-repeat
    arrow.2.squarepath,arrow.rectanglepath=mdi:repeat-variant arrow.3.trianglepath=recycle
    arrow.branch,arrow.triangle.branch,arrow.trianglehead.branch=mdi:call-split
    arrow.circlepath,arrow.trianglehead.counterclockwise.rotate.90=arrow-counterclockwise/r270
    arrow.clockwise,arrow.trianglehead.clockwise,goforward=arrow-clockwise
    arrow.counterclockwise,arrow.trianglehead.counterclockwise,gobackward=arrow-counterclockwise arrow.down
    arrow.down.and.line.horizontal.and.arrow.up,rectangle.compress.vertical=arrows-collapse
    arrow.down.circle.dotted=arrow-down-circle arrow.down.left arrow.down.left.and.arrow.up.right=arrows-angle-expand
    arrow.down.right arrow.down.right.and.arrow.up.left=arrows-angle-contract/flip
    arrow.down.to.line,arrow.down.to.line.alt,arrow.down.to.line.compact=ph:arrow-line-down arrow.left
    arrow.left.and.line.vertical.and.arrow.right=arrows-expand/r90 arrow.left.and.right=mdi:arrow-left-right
    arrow.left.and.right.righttriangle.left.righttriangle.right=symmetry-vertical
    arrow.left.arrow.right,arrow.right.arrow.left=arrow-left-right arrow.left.circle.dotted=arrow-left-circle
    arrow.left.to.line,arrow.left.to.line.alt,arrow.left.to.line.compact=ph:arrow-line-left
    arrow.merge,arrow.triangle.merge,arrow.trianglehead.merge=mdi:call-merge arrow.right
    arrow.right.and.line.vertical.and.arrow.left=arrows-collapse/r90 arrow.right.circle.dotted=arrow-right-circle
    arrow.right.to.line,arrow.right.to.line.alt,arrow.right.to.line.compact=ph:arrow-line-right
    arrow.swap,arrow.triangle.swap,arrow.trianglehead.swap=mdi:swap-vertical-variant
    arrow.triangle.pull,arrow.trianglehead.pull=mdi:source-pull
    arrow.triangle.turn.up.right,arrow.trianglehead.turn.up.right,arrow.turn.up.right=arrow-90deg-right
    arrow.triangle.turn.up.right.diamond,arrow.trianglehead.turn.up.right.diamond=sign-turn-right
    arrow.trianglehead.2.clockwise.rotate.90=arrow-repeat
    arrow.trianglehead.2.counterclockwise,arrow.trianglehead.2.counterclockwise.rotate.90=arrow-repeat/flip
    arrow.trianglehead.clockwise.rotate.90=arrow-clockwise/r90
    arrow.trianglehead.left.and.right.righttriangle.left.righttriangle.right,flip.horizontal=symmetry-vertical
    arrow.trianglehead.up.and.down.righttriangle.up.righttriangle.down=symmetry-horizontal
    arrow.turn.down.left,return,return.left=arrow-return-left arrow.turn.down.right,return.right=arrow-return-right
    arrow.turn.left.down=ph:arrow-bend-left-down arrow.turn.left.up=ph:arrow-bend-left-up
    arrow.turn.right.down=ph:arrow-bend-right-down arrow.turn.right.up=ph:arrow-bend-right-up
    arrow.turn.up.left=arrow-90deg-left arrow.up arrow.up.and.down=mdi:arrow-up-down
    arrow.up.and.down.and.arrow.left.and.right=arrows-move
    arrow.up.and.down.righttriangle.up.righttriangle.down=symmetry-horizontal
    arrow.up.and.line.horizontal.and.arrow.down,rectangle.expand.vertical=arrows-expand
    arrow.up.arrow.down=arrow-down-up/flip arrow.up.circle.dotted=arrow-up-circle arrow.up.left
    arrow.up.left.and.arrow.down.right=arrows-angle-expand/flip
    arrow.up.left.and.down.right.and.arrow.up.right.and.down.left=arrows-fullscreen
    arrow.up.right,line.diagonal.arrow,line.diagonal.trianglehead.up.right=arrow-up-right
    arrow.up.right.and.arrow.down.left=arrows-angle-contract
    arrow.up.to.line,arrow.up.to.line.alt,arrow.up.to.line.compact=ph:arrow-line-up
    arrow.uturn.down=ph:arrow-u-left-down arrow.uturn.left=ph:arrow-u-up-left arrow.uturn.right=ph:arrow-u-up-right
    arrow.uturn.up=ph:arrow-u-right-up arrowshape.down=ph:arrow-fat-down arrowshape.left=ph:arrow-fat-left
    arrowshape.left.arrowshape.right=mdi:arrow-left-right-bold arrowshape.right=ph:arrow-fat-right
    arrowshape.turn.up.left=reply arrowshape.turn.up.left.2=reply-all arrowshape.turn.up.right=reply/flip
    arrowshape.up=ph:arrow-fat-up arrowtriangle.down=caret-down arrowtriangle.left=caret-left
    arrowtriangle.right=caret-right arrowtriangle.right.and.line.vertical.and.arrowtriangle.left=arrows-collapse/r90
    arrowtriangle.up=caret-up chevron.compact.down chevron.compact.left chevron.compact.right chevron.compact.up
    chevron.down chevron.down.2=chevron-double-down chevron.left chevron.left.2=chevron-double-left
    chevron.left.chevron.right=code chevron.left.to.line=chevron-bar-left chevron.right
    chevron.right.2=chevron-double-right chevron.right.to.line=chevron-bar-right chevron.up
    chevron.up.2=chevron-double-up chevron.up.chevron.down=chevron-expand
    cursor.rays,cursorarrow.click,cursorarrow.click.2,cursorarrow.rays,pointer.arrow.click=mdi:cursor-default-click
    cursorarrow,cursorarrow.resize.north.east.south.east,pointer.arrow=mdi:cursor-default
    exclamationmark.arrow.circlepath,exclamationmark.arrow.trianglehead.counterclockwise.rotate.90=mdi:restore-alert
    exclamationmark.arrow.triangle.2.circlepath=mdi:sync-alert
    exclamationmark.arrow.trianglehead.2.clockwise.rotate.90=mdi:sync-alert move.3d=mdi:axis-arrow
    pointer.arrow.click.2,pointer.arrow.rays=mdi:cursor-default-click rectangle.2.swap=ph:swap
    rectangle.landscape.rotate=mdi:phone-rotate-landscape rectangle.portrait.and.arrow.right=box-arrow-right
    rectangle.portrait.rotate=mdi:phone-rotate-portrait rotate.3d=mdi:rotate-3d-variant
    rotate.left=mdi:rotate-left-variant rotate.right=mdi:rotate-right-variant
    square.and.arrow.down,square.and.arrow.down.on.square=box-arrow-in-down
    square.and.arrow.up,square.and.arrow.up.on.square=ph:export
    """
}
