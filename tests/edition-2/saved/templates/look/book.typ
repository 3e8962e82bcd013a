// Covers, spare pages, and the marks on an imposed sheet.

#let bare-page(body) = page(width: page-size.first(), height: page-size.last(), margin: margin, body)

#let cover(title, art, line) = bare-page({
  set align(center)
  set heading(outlined: false, bookmarked: false)
  v(1fr)
  banner(title, text-width, size: 32pt)
  block(spacing: 10pt, picture(art, width: 100%, alt: "A woodcut"))
  text(size: 13pt, style: "italic", line)
  v(1.4fr)
})

#let contents() = {
  show outline.entry: it => block(above: if it.level == 1 { 0.9em } else { 0.55em }, link(it.element.location(), {
    h((it.level - 1) * 1.2em)
    if it.level == 1 { named(it.body()) } else { it.body() }
    box(width: 1fr, inset: (x: 3pt), repeat(gap: 3pt)[.])
    it.page()
  }))
  section[Contents]
  outline(title: none, depth: 2)
}

// In a digest, moves on to a left-hand ("even") or a right-hand ("odd") page. A page that this skips is ruled for notes.
#let turn-to(side) = if set-as == "digest" {
  set page(width: page-size.first(), height: page-size.last(), footer: none, background: pad(margin, align(top + left, {
    section[Notes]
    lines(page-size.last() - 2 * margin - 20pt)
  })))
  pagebreak(to: side)
}

#let graph-paper() = block(width: 100%, height: 1fr, layout(room => {
  let (across, down) = (calc.floor(room.width / 5mm), calc.floor(room.height / 5mm))
  align(center, grid(columns: (5mm,) * across, rows: (5mm,) * down, stroke: 0.25pt + luma(160)))
}))

// Six turns to a group, which is one lighting of a torch.
#let turn-tracker(groups) = par(leading: 0.8em, ((box(((box(square(size: 9pt, stroke: 0.5pt)),) * 6).join()),) * groups).join(h(3pt) + [ ]))

// Printers cannot reach the edge, so marks stop short of it.
#let marks(layout) = page(width: paper-size.last(), height: paper-size.first(), margin: 0pt, {
  let (height, width) = paper-size
  let (edge, fold) = (7mm, (paint: luma(150), thickness: 0.4pt, dash: "dotted"))
  let rule(from, to, stroke) = place(line(start: from, end: to, stroke: stroke))
  if layout == "two-up" { rule((width / 2, edge), (width / 2, height - edge), cut-line) }
  if layout == "zine" {
    for part in (1, 2, 3) { rule((width * part / 4, edge), (width * part / 4, height - edge), fold) }
    rule((edge, height / 2), (width - edge, height / 2), fold)
    rule((width / 4, height / 2), (width * 3 / 4, height / 2), 0.8pt)
    place(center + horizon, box(fill: white, inset: 2pt, text(size: 7pt, style: "italic")[cut the solid line]))
  }
  if layout == "cards" {
    let (across, down) = card-size
    let (x, y) = (width / 2 - 2 * across, height / 2 - down)
    for column in range(5) {
      for (from, to) in ((y - 4mm, y + 1.5mm), (y + down - 1.5mm, y + down + 1.5mm), (y + 2 * down - 1.5mm, y + 2 * down + 4mm)) {
        rule((x + column * across, from), (x + column * across, to), 0.4pt)
      }
      for row in range(3) {
        let (before, after) = (if column == 0 { 4mm } else { 1.5mm }, if column == 4 { 4mm } else { 1.5mm })
        rule((x + column * across - before, y + row * down), (x + column * across + after, y + row * down), 0.4pt)
      }
    }
    place(bottom + center, dy: -edge, text(size: 7pt, credit))
  }
})
