import LaminaRuntime

/// Places the items of one section of a compositional layout, with its corner at the origin.
@MainActor struct SectionArranger {
  typealias Place = CollectionArrangement.Place
  typealias Key = UICollectionViewLayoutAttributes.Key

  let section: NSCollectionLayoutSection
  let index, count: Int
  let room: CGSize
  let direction: UICollectionView.ScrollDirection
  let measured: [Key: CGSize]
  var places: [Place] = []
  var nextItem = 0

  /// Shares such as three thirds fill a group but for rounding.
  private static let tolerance: CGFloat = 0.01

  private var insets: UIEdgeInsets { section.contentInsets.resolved() }

  /// Returns its length in the direction of scrolling.
  mutating func arrange() -> CGFloat {
    let isVertical = direction == .vertical
    let starts: [NSRectAlignment] =
      isVertical ? [.top, .topLeading, .topTrailing] : [.leading, .topLeading, .bottomLeading]
    let ends: [NSRectAlignment] =
      isVertical ? [.bottom, .bottomLeading, .bottomTrailing] : [.trailing, .topTrailing, .bottomTrailing]
    let captions = section.boundarySupplementaryItems
    if captions.contains(where: { !(starts + ends).contains($0.alignment) }) {
      unsupported("views at the sides of a collection's section", instead: "they are left out")
    }
    var end = addCaptions(captions.filter { starts.contains($0.alignment) }, at: 0) + direction.turned(insets).top
    end += addGroups(at: end) + direction.turned(insets).bottom
    end += addCaptions(captions.filter { ends.contains($0.alignment) }, at: end)
    let whole = direction.turned(CGRect(x: 0, y: 0, width: direction.turned(room).width, height: end))
    for decoration in section.decorationItems {
      let frame = whole.inset(by: decoration.contentInsets.resolved())
      places.append(Place(key: key(0, kind: decoration.elementKind), frame: frame, isDecoration: true))
    }
    for place in places.indices { places[place].row = section.list?.row(for: places[place].key, among: count) }
    return end
  }

  private func key(_ item: Int, kind: String? = nil) -> Key {
    Key(indexPath: IndexPath(item: item, section: index), kind: kind)
  }

  private func size(of item: NSCollectionLayoutItem, as key: Key?, in room: CGSize) -> CGSize {
    let own = item.layoutSize.size(in: room)
    guard let known = key.flatMap({ measured[$0] }) else { return own }
    let open = item.layoutSize.estimatedAxes
    return CGSize(
      width: open.contains(.horizontal) ? known.width : own.width,
      height: open.contains(.vertical) ? known.height : own.height)
  }

  /// An estimated length takes no insets, as on a phone.
  private func place(_ item: NSCollectionLayoutItem, as key: Key, in frame: CGRect) -> Place {
    let open = item.layoutSize.estimatedAxes
    let own = item.contentInsets.resolved()
    let across: CGFloat = open.contains(.horizontal) ? 0 : 1
    let down: CGFloat = open.contains(.vertical) ? 0 : 1
    let inner = frame.inset(
      by: UIEdgeInsets(
        top: down * own.top, left: across * own.left, bottom: down * own.bottom, right: across * own.right))
    let size = CGSize(width: Device.current.snapped(inner.width), height: Device.current.snapped(inner.height))
    return Place(key: key, frame: inner.placing(size, across: 0, down: 0), estimatedAxes: open)
  }

  private mutating func addCaptions(_ captions: [NSCollectionLayoutBoundarySupplementaryItem], at start: CGFloat)
    -> CGFloat
  {
    let sides = section.supplementariesFollowContentInsets ? direction.turned(insets) : .zero
    let line = CGRect(
      x: sides.left, y: start, width: direction.turned(room).width - sides.across, height: direction.turned(room).height
    )
    var length: CGFloat = 0
    for caption in captions {
      let key = key(0, kind: caption.elementKind)
      let size = direction.turned(size(of: caption, as: key, in: direction.turned(line.size)))
      let share: CGFloat =
        [.topLeading: 0, .bottomLeading: 0, .topTrailing: 1, .bottomTrailing: 1][caption.alignment] ?? 0.5
      let frame = direction.turned(line.placing(size, across: share, down: 0)).offsetBy(
        dx: caption.offset.x, dy: caption.offset.y)
      places.append(place(caption, as: key, in: frame))
      length = max(length, size.height)
    }
    return length
  }

  private mutating func addGroups(at start: CGFloat) -> CGFloat {
    let sides = direction.turned(insets)
    let inner = direction.turned(
      CGSize(width: direction.turned(room).width - sides.across, height: direction.turned(room).height))
    let behavior = section.orthogonalScrollingBehavior
    var corner = CGPoint(x: sides.left, y: start)
    if behavior == .groupPagingCentered {
      corner.x = (direction.turned(room).width - direction.turned(section.group.layoutSize.size(in: inner)).width) / 2
    }
    var end = start
    while nextItem < count {
      let before = nextItem
      let origin = direction.turned(CGRect(origin: corner, size: .zero)).origin
      let taken = direction.turned(add(section.group, at: origin, in: inner))
      guard nextItem > before else { break }
      end = max(end, corner.y + taken.height)
      if behavior == .none {
        corner.y = end + section.interGroupSpacing
      } else {
        corner.x += taken.width + section.interGroupSpacing
      }
    }
    return end - start
  }

  /// Returns the room that it takes.
  private mutating func add(
    _ item: NSCollectionLayoutItem, at origin: CGPoint, in room: CGSize, sized forced: CGSize? = nil
  ) -> CGSize {
    let edges = item.edgeSpacing?.insets ?? .zero
    let group = item as? NSCollectionLayoutGroup
    let size = forced ?? size(of: item, as: group == nil ? key(nextItem) : nil, in: room)
    var frame = CGRect(origin: CGPoint(x: origin.x + edges.left, y: origin.y + edges.top), size: size)
    if let group {
      let own = group.contentInsets.resolved()
      let used = addItems(of: group, in: frame.inset(by: own))
      let open = group.layoutSize.estimatedAxes
      if open.contains(.horizontal) { frame.size.width = used.width + own.across }
      if open.contains(.vertical) { frame.size.height = used.height + own.down }
    } else {
      places.append(place(item, as: key(nextItem), in: frame))
      nextItem += 1
    }
    return CGSize(width: frame.width + edges.across, height: frame.height + edges.down)
  }

  private mutating func addItems(of group: NSCollectionLayoutGroup, in frame: CGRect) -> CGSize {
    guard !group.subitems.isEmpty else { return .zero }
    let way = group.direction
    let length = way.turned(frame.size).height
    let isOpenEnded = group.layoutSize.estimatedAxes.contains(way == .vertical ? .vertical : .horizontal)
    let gap = group.interItemSpacing?.spacing ?? 0
    let lengths = lengths(in: group, room: frame.size, most: group.count ?? (isOpenEnded ? group.subitems.count : nil))
    let spare = length - lengths.reduce(0, +)
    let spacing =
      group.interItemSpacing?.isFlexible == true && lengths.count > 1
      ? max(spare / CGFloat(lengths.count - 1), gap) : gap
    var used = CGSize(width: 0, height: -spacing)
    for (number, own) in lengths.enumerated() where nextItem < count {
      let item = group.subitems[number % group.subitems.count]
      var size = way.turned(size(of: item, as: item is NSCollectionLayoutGroup ? nil : key(nextItem), in: frame.size))
      size.height = own
      let shift = way.turned(CGSize(width: 0, height: used.height + spacing))
      let origin = CGPoint(x: frame.minX + shift.width, y: frame.minY + shift.height)
      let taken = way.turned(add(item, at: origin, in: frame.size, sized: way.turned(size)))
      used = CGSize(width: max(used.width, taken.width), height: used.height + spacing + taken.height)
    }
    return way.turned(used)
  }

  /// Those of the items that a group holds, along its direction. Items that have shares of it give up room for the gaps.
  private func lengths(in group: NSCollectionLayoutGroup, room: CGSize, most: Int?) -> [CGFloat] {
    let way = group.direction
    let length = way.turned(room).height
    let gap = group.interItemSpacing?.spacing ?? 0
    if group.isShared, let most, most > 0 { return Array(repeating: (length + gap) / CGFloat(most) - gap, count: most) }
    var lengths: [(length: CGFloat, isShare: Bool)] = []
    var taken: CGFloat = 0
    while lengths.count < most ?? max(count, group.subitems.count * 16) {
      let item = group.subitems[lengths.count % group.subitems.count]
      let dimension = way == .vertical ? item.layoutSize.heightDimension : item.layoutSize.widthDimension
      let isShare = dimension.kind == (way == .vertical ? .fractionalHeight : .fractionalWidth)
      let own = way.turned(size(of: item, as: key(nextItem + lengths.count), in: room)).height
      taken += own + way.turned(item.edgeSpacing?.insets ?? .zero).down + (isShare || lengths.isEmpty ? 0 : gap)
      if most == nil, !lengths.isEmpty, taken > length + Self.tolerance { break }
      lengths.append((own, isShare))
    }
    let shares = lengths.filter(\.isShare).reduce(0) { $0 + $1.length }
    let excess = max(lengths.reduce(-gap) { $0 + $1.length + gap } - length, 0)
    return lengths.map { $0.isShare && most == nil && shares > 0 ? $0.length * (1 - excess / shares) : $0.length }
  }
}
