// Lays out a dungeon that a story owns. Each page that needs this includes it, so it works under any barrow.typ.

{% include "look/spots.typ" %}

#let lead-in(name, body) = par(strong(name) + [ ] + body)
#let numbered(mark, body, indent: 1.5em) = hung(strong(mark), body, indent: indent)

// A further entry under the heading before it.
#let further(body) = block(width: 100%, spacing: 0pt, inset: (top: 0.8em), body)

// Small print, which stays with what comes before it.
#let footnote-line(body) = block(width: 100%, above: 0.8em, below: 0pt, fine(emph(body)))

// Separate rulings on what comes before them.
#let points(..lines) = block(width: 100%, above: 0.55em, below: 0pt, {
  set par(spacing: 0.55em)
  lines.pos().map(line => par(hanging-indent: 0.6em, "•\u{a0}" + line)).join()
})

#let content-notes(notes) = block(above: 4pt, below: 0pt, width: 100%, align(center, fine[Content notes: #notes]))

// A heading and its lines, which stay together.
#let topic(title, aside: none, body) = block(width: 100%, spacing: 0pt, inset: (top: 1.15em), {
  set par(spacing: 0.8em)
  section(title, aside: aside)
  body
})

// The rule that holds in every room.
#let own-rule(name, body) = block(width: 100%, above: 0.9em, stroke: 0.8pt, inset: 0.6em, breakable: false, named(name) + [. ] + body)

#let story-head(title, line, width, listed: auto, level: 1) = {
  banner(title, width, size: if set-as == "sheet" { 26pt } else { 20pt }, listed: listed, level: level)
  block(above: 6pt, below: 0pt, width: 100%, align(center, line))
}

// A box to tick for each turn. Those on which something happens are black.
#let turn-track(marked) = {
  let count = calc.min(30, calc.max(20, ..marked))
  block(width: 100%, spacing: 0pt, inset: (top: 11pt), grid(
    columns: (auto,) + (1fr,) * count,
    rows: 17pt,
    align: center + horizon,
    stroke: (x, _) => if x > 0 { 0.5pt },
    fill: (x, _) => if x > 0 and x in marked { black },
    pad(right: 6pt, text(size: 8pt, weight: "bold", tracking: 0.05em)[TURN]),
    ..range(1, count + 1).map(turn => text(size: 8pt, ..if turn in marked { (fill: white, weight: "bold") }, str(turn))),
  ))
}

// Where Barrow lends its `kept`, what is laid out to be measured is not laid out again to be placed.
#let with-height(body, width) = if "kept" in std { std.kept(body, width) } else { (body: body, height: measure(body, width: width).height) }
#let measured(bodies, size, width) = bodies.map(body => with-height(text(size: size, body), width))

// Columns of entries, with `art` under the one that falls furthest short of its depth, if that leaves room to show it.
#let pictured(stacks, depths, art) = {
  let gaps = stacks.zip(depths).map(((stack, deep)) => deep - total(stack))
  let gap = calc.max(..gaps)
  let columns = stacks.map(stacked)
  if art != none and gap > 64pt {
    let drawn = picture(art, width: 100%, height: calc.min(gap - 16pt, 130pt), fit: "contain", alt: "A woodcut")
    columns.at(gaps.position(own => own == gap)) += block(spacing: 0pt, width: 100%, height: gap - 2pt, inset: (top: 12pt), align(center + horizon, drawn))
  }
  columns
}

// What is read first lies above what is needed in play, in the largest type that keeps them to one page.
#let story-page(head, reading, playing, track, filler, art: ()) = (width, height) => context {
  // The topics in level columns.
  let columns-of(topics, count, size) = {
    let entries = measured(topics, size, (width - (count - 1) * gutter) / count)
    let tallest = calc.max(..entries.map(entry => entry.height))
    let deep = least(total(entries) / count - 1pt, total(entries) / count + tallest, deep => pour(entries, (deep,) * count) != none)
    let stacks = pour(entries, (deep + 0.01pt,) * count)
    (height: deep, body: (art: none) => block(spacing: 0pt, grid(columns: (1fr,) * count, column-gutter: gutter, ..pictured(stacks, (deep,) * count, art))))
  }
  let room = height - measure(head + track, width: width).height - 12pt
  let laid = none
  let sizes = if set-as == "sheet" { ((12pt, 10.5pt), (11.5pt, 10.5pt), (11pt, 10pt), (10.5pt, 10pt), (10.5pt, 9.5pt), (10pt, 9.5pt), (9.5pt, 9pt), (9pt, 9pt)) } else { () }
  // Measuring is slow. The likeliest size tells which others have no hope, since text's area grows as its size squared.
  let hopeful((above, below)) = {
    let (upper, lower) = sizes.at(-3)
    above <= upper or columns-of(reading, 2, upper).height * calc.pow(above / upper, 2) + columns-of(playing, 3, lower).height * calc.pow(below / lower, 2) <= room
  }
  for (above, below) in sizes.filter(hopeful) {
    if laid == none {
      let (upper, lower) = (columns-of(reading, 2, above), columns-of(playing, 3, below))
      if upper.height + lower.height <= room { laid = (upper.body)(art: art.at(1, default: none)) + v(1fr) + track + (lower.body)(art: art.at(0, default: none)) + v(1fr) }
    }
  }
  head
  if laid != none { laid } else if set-as == "sheet" { track + columns(3, gutter: gutter, (reading + playing).join() + filler) } else {
    // In a digest they face each other. Those that the right-hand page cannot hold go at the foot of the left.
    let (left-room, right-room) = (room + measure(track, width: width).height, height - measure(track, width: width).height - 2pt)
    let spread = none
    for (above, below) in ((10pt, 9.5pt), (9.5pt, 9pt), (9pt, 9pt), (9pt, 8.5pt), (8.5pt, 8.5pt), (8.5pt, 8pt), (8pt, 8pt)) {
      for moved in range(3) {
        if spread != none { break }
        let left = text(size: above, (reading + playing.slice(0, moved)).join())
        if measure(left, width: width).height > left-room { break }
        let right = columns-of(playing.slice(moved), 2, below)
        if right.height <= right-room { spread = left + filler + pagebreak() + track + (right.body)() }
      }
    }
    if spread != none { spread } else {
      set text(size: 9pt)
      reading.join()
      pagebreak(weak: true)
      track
      columns(2, gutter: gutter, playing.map(topic => block(spacing: 0pt, breakable: measure(topic, width: width / 2).height > height / 2, topic)).join())
    }
  }
}

// Typst remembers what a function gave, so this is measured once for each width.
#let legend-height(map, width) = with-height(legend(map), width).height

#let square-in(map, width, height) = calc.min(largest-square(map, width, height - legend-height(map, width) - 2pt), 0.3in)

// The map at the head of the last `spanned` columns, with the entries poured round it. None if they leave it no room.
#let map-over(id, map, entries, spanned, width, height, art: none) = {
  let column = (width - (column-count - 1) * gutter) / column-count
  let map-width = spanned * column + (spanned - 1) * gutter
  let poured(map-height, foot) = pour(entries, (foot,) * (column-count - spanned) + (foot - map-height,) * spanned)
  if poured(60pt, height) == none { return none }
  let ample = calc.min(map-width / map.width, 0.3in) * map.height + legend-height(map, map-width) + 4pt
  let map-height = calc.min(ample, height - least(0pt, height - 60pt, rest => poured(height - rest, height) != none))
  let foot = least(map-height, height, foot => poured(map-height, foot) != none)
  let stacks = pictured(poured(map-height, foot), (foot,) * (column-count - spanned) + (foot - map-height,) * spanned, art)
  (square: square-in(map, map-width, map-height), body: block(spacing: 0pt, grid(
    columns: (1fr,) * column-count,
    rows: (map-height, auto),
    column-gutter: gutter,
    ..stacks.slice(0, column-count - spanned).map(stack => grid.cell(rowspan: 2, stack)),
    grid.cell(colspan: spanned, charted(map, map-width, map-height, id: id)),
    ..stacks.slice(column-count - spanned),
  )))
}

// One sheet, or in a digest two facing pages, with the map as large as these entries allow.
#let in-view(id, map, entries, filler, art, width, height, below-head) = {
  let over(entries, spanned) = map-over(id, map, entries, spanned, width, below-head, art: art)
  if set-as == "sheet" {
    let wide = over(entries, 3)
    // A map over two columns can be no larger than their width allows.
    if wide != none and wide.square >= calc.min((2 * width - gutter) / 3 / map.width, 0.3in) { return wide }
    return (wide, over(entries, 2)).filter(way => way != none).sorted(key: way => -way.square).at(0, default: none)
  }
  // The left page takes the rooms that the right cannot, and then more while they cost the map little.
  let (left, right) = ((), entries)
  while pour(right, (height,) * column-count) == none { left.push(right.remove(0)) }
  let way = over(left, column-count)
  while way != none and right.len() > left.len() + 2 {
    let fuller = over(left + (right.first(),), column-count)
    if fuller == none or fuller.square < calc.min(way.square, 12pt) { break }
    left.push(right.remove(0))
    way = fuller
  }
  if way != none { (square: way.square, body: way.body + pagebreak() + levelled(right) + filler) }
}

// Shares the entries evenly among so many views, in order.
#let shared(entries, count) = {
  let even = total(entries) / count
  let most = least(even - 1pt, even + calc.max(..entries.map(entry => entry.height)), most => pour(entries, (most,) * count) != none)
  pour(entries, (most + 0.01pt,) * count).filter(share => share.len() > 0)
}

// The key on as few views as leave the map easy to read, each with the map again.
#let keyed(id, head, map, rooms, extras, filler, art: none) = (width, height) => context {
  // Typst hashes a function's arguments at each call, but remembers the hash of bytes. A user's templates, which are
  // lent no `kept`, may expect a picture to be a string.
  let held(svg) = if "kept" in std and svg != none { bytes(svg) } else { svg }
  let (map, art) = ((..map, svg: held(map.svg), legend: map.legend.map(((name, svg)) => (name, held(svg)))), held(art))
  let column = (width - (column-count - 1) * gutter) / column-count
  let entries-at(size) = measured(rooms + extras, size, column)
  let head = block(width: 100%, spacing: 0pt, inset: (bottom: 4pt), head)
  let below-head = height - measure(head, width: width).height - 1pt
  let widest = width / map.width
  let views(count, entries) = {
    if entries.any(entry => entry.height > 0.6 * height) { return (none,) }
    shared(entries, count).enumerate().map(((index, share)) => in-view(id, map, share, filler, if index == 0 { art }, width, height, below-head))
  }
  let smallest(views) = if none in views { 0pt } else { calc.min(..views.map(view => view.square)) }
  let laid = none
  for count in range(1, 8) {
    let tight = views(count, entries-at(dense-size))
    // A short key shares one view with its map, though that makes the map small.
    let enough = calc.min(if count == 1 and rooms.len() <= 8 and set-as == "sheet" { 5pt } else { 7pt }, 0.95 * widest)
    if smallest(tight) < enough { continue }
    // The type grows if that costs the map little.
    // That is worth measuring only if it would hold with every entry an eighth taller.
    let holds(views) = smallest(views) >= calc.min(0.9 * smallest(tight), 12pt)
    let is-hopeful = holds(views(count, entries-at(dense-size).map(entry => (..entry, height: 1.125 * entry.height))))
    let larger = if is-hopeful { views(count, entries-at(dense-size + 0.7pt)) } else { (none,) }
    laid = if holds(larger) { larger } else { tight }
    break
  }
  if laid != none { laid.map(view => head + view.body).join(pagebreak()) } else {
    head
    charted(map, width, calc.min(full-height(map, width), height / 2), id: id)
    columns(column-count, gutter: gutter, (rooms + extras).zip(entries-at(dense-size)).map(((body, entry)) => block(spacing: 0pt, breakable: entry.height > height / 3, body)).join())
  }
}

#let key-head(title) = section(title, aside: [exits are in italics, with what is heard or smelled through them])
