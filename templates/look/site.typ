// Lays out a map and its key, so that no entry is split and the map always faces the rooms on it.

#let room(id, number, name, body) = [#block(width: 100%, inset: (top: 6.5pt), spacing: 0pt, {
  set par(spacing: 0.47em)
  show heading: it => block(spacing: 0pt, below: 0.5em, sticky: true, hung(box(disc(number), height: 0.7em, baseline: -1.5pt), named(name), indent: 14pt))
  [#heading(depth: 2, outlined: false, bookmarked: set-as == "digest")[#number. #name]#room-label(id, number)]
  body
})#label("part-room-" + str(number))]

#let bullet(body) = par(hanging-indent: 0.6em, "•\u{a0}" + body)

// One short entry among the events or stat lines. The first of its kind carries their heading.
#let note(title: none, aside: none, body) = block(width: 100%, inset: (top: if title == none { 0.55em } else { 8pt }), spacing: 0pt, {
  if title != none { section(title, aside: aside) }
  body
})

#let figures(heads, ..rows) = grid(
  columns: (1fr, auto, auto),
  align: (left, right, right),
  column-gutter: 8pt,
  row-gutter: 0.47em,
  [], ..heads.map(head => fine(emph(head))),
  ..rows.pos().flatten(),
)

#let (smallest-square, ample-square) = (5.6pt, 8pt)

// Pours entries into columns of these heights, in order. Gives the columns, or none if some are left over.
#let pour(entries, capacities) = {
  let (columns, column, room) = ((), (), capacities.remove(0))
  for entry in entries {
    while entry.height > room {
      if capacities == () { return none }
      (columns, column, room) = (columns + (column,), (), capacities.remove(0))
    }
    room -= entry.height
    column += (entry,)
  }
  columns + (column,) + ((),) * capacities.len()
}

// The least length from `low` to `high` for which `holds` is true, to within a few points.
#let least(low, high, holds) = {
  while high - low > 3pt {
    let middle = (low + high) / 2
    if holds(middle) { high = middle } else { low = middle }
  }
  high
}

#let total(entries) = entries.map(entry => entry.height).sum(default: 0pt)
#let stacked(column) = stack(..column.map(entry => entry.body))

// The height of the shortest level columns that hold these entries.
#let depth(entries) = {
  let even = total(entries) / column-count
  least(even, even + calc.max(0pt, ..entries.map(entry => entry.height)), height => pour(entries, (height,) * column-count) != none)
}

#let levelled(entries) = block(spacing: 0pt, grid(
  columns: (1fr,) * column-count,
  rows: depth(entries) + 0.1pt,
  column-gutter: gutter,
  ..pour(entries, (depth(entries) + 0.01pt,) * column-count).map(stacked),
))

// The height at which a map of this width is as large as it can be, or needs to be.
#let full-height(map, width) = calc.min(width / map.width, 0.25in) * map.height + 24pt
// The height at which its squares are this large, or as large as they get.
#let least-height(map, width, square) = calc.min(full-height(map, width), square * map.height + 24pt)

// The map over the first two of three columns. None if that leaves it too small.
#let on-one-page(id, map, square, entries, width, height) = {
  let map-width = (2 * width - gutter) / 3
  let columns(map-height, foot) = pour(entries, (foot - map-height, foot - map-height, foot))
  if map-width / map.width < calc.min(square, smallest-square) or columns(least-height(map, map-width, square), height) == none { return none }
  let map-height = height - least(height - full-height(map, map-width), height - least-height(map, map-width, square), room => columns(height - room, height) != none)
  let foot = least(map-height, height, foot => columns(map-height, foot) != none)
  let (first, second, third) = columns(map-height, foot).map(stacked)
  // Nested, so that a screen reader meets the rooms in order.
  block(spacing: 0pt, grid(
    columns: (map-width, 1fr),
    rows: foot + 0.1pt,
    column-gutter: gutter,
    charted(map, map-width, map-height, id: id) + block(spacing: 0pt, grid(columns: (1fr, 1fr), column-gutter: gutter, first, second)),
    third,
  ))
  notes()
}

// Two facing pages, with the map at the head of the left one. None if that leaves it too small.
#let on-a-spread(id, map, square, rooms, sections, width, left-height, height) = {
  let ways = range(sections.len(), -1, step: -1).map(kept => {
    let (left, right) = (sections.slice(0, kept).flatten(), rooms + sections.slice(kept).flatten())
    while pour(right, (height,) * column-count) == none { left.push(right.remove(0)) }
    (left: left, right: right, map-height: calc.min(left-height - depth(left) - 4pt, full-height(map, width)))
  })
  let ample = calc.min(full-height(map, width), 0.45 * height)
  let best = ways.sorted(key: way => -calc.min(way.map-height, ample)).first()
  if best.map-height < least-height(map, width, square) { return none }
  charted(map, width, best.map-height, id: id)
  levelled(best.left)
  notes()
  pagebreak()
  levelled(best.right)
  notes()
}

// As many spreads as it takes, each with the map again and its share of the rooms.
#let on-spreads(id, map, rooms, sections, width, left-height, height) = {
  for count in range(2, calc.min(rooms.len(), 5) + 1) {
    let all = rooms + sections.flatten()
    let share = (total(all) + column-count * (height - left-height)) / count
    let (rest, spreads) = (rooms, ())
    for index in range(count) {
      let own = sections.enumerate().filter(((at, _)) => calc.rem(at, count) == index).map(pair => pair.last())
      let (taken, room) = ((), share - total(own.flatten()) - if index == 0 { column-count * (height - left-height) } else { 0pt })
      while rest.len() > 0 and (index == count - 1 or total(taken) + rest.first().height / 2 < room) { taken.push(rest.remove(0)) }
      spreads.push(on-a-spread(id, map, smallest-square, taken, own, width, if index == 0 { left-height } else { height }, height))
    }
    if none not in spreads { return spreads.join(pagebreak()) }
  }
}

// Nothing is cut to fit. `denizens` is given 2, which asks an older template for its fullest entries.
#let site(id, head, map, rooms, events, denizens, extras) = (width, height) => context {
  let column = (width - (column-count - 1) * gutter) / column-count
  let measured(entries) = entries.map(entry => (body: entry, height: measure(entry, width: column).height))
  let (rooms, events, extras) = (rooms, events, extras).map(measured)
  let sections = (events, measured(denizens(2)), extras)
  let head = block(width: 100%, spacing: 0pt, inset: (bottom: 3pt), head)
  let (all, rest) = (rooms + sections.flatten(), height - measure(head, width: width).height - 1pt)
  let laid = none
  if rest > height / 4 and all.all(entry => entry.height < height / 2) {
    for square in if set-as == "sheet" and rooms.len() <= 8 { (ample-square, smallest-square, 4.2pt) } else { () } {
      if laid == none { laid = on-one-page(id, map, square, all, width, rest) }
    }
    for square in (ample-square, smallest-square) {
      if laid == none { laid = on-a-spread(id, map, square, rooms, sections, width, rest, height) }
    }
    if laid == none { laid = on-spreads(id, map, rooms, sections, width, rest, height) }
  }
  head
  if laid != none { laid } else {
    charted(map, width, calc.min(full-height(map, width), height / 2), id: id)
    columns(column-count, gutter: gutter, all.map(entry => block(spacing: 0pt, breakable: entry.height > height / 3, entry.body)).join())
  }
}

// In a zine the map has a panel to itself, and the entries follow it.
#let site-in-panels(id, map, rooms, sections, width, height) = {
  charted(map, width, height, may-turn: true)
  for entry in rooms + sections.flatten() {
    context block(spacing: 0pt, breakable: measure(entry, width: width).height > 0.9 * height, entry)
  }
  notes()
}

// A title with the story beside it, or under it on a narrow page.
#let site-head(title, listed: auto, level: 1, aside: none, body) = if set-as == "sheet" {
  let width = (text-width - 2 * gutter) / 3
  grid(
    columns: (width, 1fr),
    column-gutter: gutter,
    banner(title, width, size: 20pt, listed: listed, level: level) + if aside != none { block(above: 5pt, width: 100%, align(center, fine(emph(aside)))) },
    body,
  )
} else {
  banner(title, text-width, size: 18pt, listed: listed, level: level)
  block(above: 6pt, body)
}
