// Picture maps, for a season's pages. Each page that needs this includes it, so it works under any barrow.typ.

{% include "look/spots.typ" %}

#let ring(letter, size: 10pt) = box(baseline: 1.5pt, circle(width: size, fill: white, stroke: 0.6pt, inset: -2pt, align(center + horizon, text(size: 7.5pt, style: "italic", top-edge: "x-height", letter))))
#let keyed-line(mark, body) = hung(box(mark, height: 0.7em, baseline: -1.5pt), body, indent: 15pt)
#let entry(name, body) = par(strong(name) + [ ] + body)

// The map at this width, with its names and letters.
#let vista(map, width, alt) = {
  let square = width / map.width
  let at(x, y, body) = place(top + left, dx: x * square - 50pt, dy: y * square, box(width: 100pt, align(center, body)))
  block(width: width, height: map.height * square, spacing: 0pt, breakable: false, {
    picture(map.svg, width: 100%, height: 100%, fit: "stretch", alt: alt)
    set text(size: calc.clamp(square / 1pt, 7, 10) * 1pt, weight: "bold")
    set par(leading: 0.25em)
    for (x, y, name) in map.names {
      at(x, y, box(width: calc.min(100pt, calc.max(58pt, 9.5 * square)), highlight(fill: white, extent: 1.5pt, top-edge: 0.8em, smallcaps(name))))
    }
    let size = calc.clamp(1.35 * square / 1pt, 10, 15) * 1pt
    for (x, y, key) in map.keys { at(x, y - size / 2 / square, disc(key, size: size)) }
    for (x, y, key) in map.minor-keys { at(x, y - 5pt / square, ring(key)) }
  })
}

// Entries in order, in level columns.
#let in-columns(count: 2, ..entries) = if set-as != "sheet" { entries.pos().join(parbreak()) } else {
  layout(room => {
    let column = (room.width - (count - 1) * gutter) / count
    let spaced = entries.pos().map(body => block(spacing: 0pt, inset: (bottom: 0.8em), body))
    let sized = spaced.map(body => (body: body, height: measure(body, width: column).height))
    let deep = least(0pt, total(sized) + 4pt, deep => pour(sized, (deep,) * count) != none)
    grid(columns: (1fr,) * count, column-gutter: gutter, ..pour(sized, (deep + 0.01pt,) * count).map(stacked))
  })
}

// `body` in the largest type that keeps it to a page, and then `filler`. If none does, it is sized to fill two.
#let fitted(body, filler, largest: 11pt) = (width, height) => context {
  let sizes = if set-as == "sheet" { (largest, 10.5pt, 10pt, 9.5pt, 9pt) } else { (largest - 1.5pt, 9pt, 8.5pt) }
  let size = sizes.find(size => measure(text(size: size, body), width: width).height < height - 2pt)
  if size == none { size = (12pt, 11pt, 10pt).find(size => measure(text(size: size, body), width: width).height < 1.8 * height) }
  text(size: if size == none { 9pt } else { size }, body)
  filler
}

#let page-banner(title, ..more) = banner(title, text-width, size: if set-as == "sheet" { 24pt } else { 17pt }, ..more)
