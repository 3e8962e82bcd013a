// The parts of a character's sheet.

#let half-width = if set-as == "sheet" { page-size.last() / 2 - 2 * margin } else { text-width }

#let nameplate(name, crest, body) = {
  let side = if set-as == "two-up" { 54pt } else { 66pt }
  grid(
    columns: (1fr, side),
    gutter: 8pt,
    banner(name, half-width - side - 8pt) + block(above: 7pt, body),
    picture(crest, width: 100%, alt: "A crest"),
  )
}

// A number, with room under it for what it is now.
#let score(name, value, under: [now]) = block(
  width: 100%,
  stroke: 1pt,
  radius: (top: 2pt, bottom: 9pt),
  inset: (x: 6pt, y: 4pt),
  align(center, stack(
    text(size: fine-size, weight: "bold", tracking: 0.05em, upper(name)),
    6pt,
    text(size: if value > 9999 { 8pt } else if is-small or value > 999 { 16pt } else { 19pt }, weight: "bold", str(value)),
    if set-as in ("sheet", "digest") { 15pt } else { 12pt },
    line(length: 90%, stroke: pencil),
    2pt,
    text(size: 7pt, style: "italic", under),
  )),
)

#let scores(..boxes) = block(spacing: 8pt, grid(
  columns: (1fr,) * if is-small and boxes.pos().len() == 6 { 3 } else { boxes.pos().len() },
  gutter: 4pt,
  ..boxes,
))

#let slot(number, body) = block(
  width: 100%,
  spacing: 0pt,
  stroke: (bottom: pencil),
  inset: if set-as in ("sheet", "digest") { (top: 7pt, bottom: 4.5pt) } else { (top: 5pt, bottom: 3pt) },
  breakable: false,
  hung(text(size: 7pt, str(number)), body, indent: 11pt),
)

#let pocket(title) = block(above: 6pt, below: 2pt, sticky: true, text(size: 7pt, weight: "bold", tracking: 0.06em, upper(title)))

#let side-by-side(..parts) = if is-small { parts.pos().join() } else {
  grid(columns: (1fr,) * parts.pos().len(), column-gutter: gutter, ..parts)
}

// Splits entries between two columns.
#let two-columns(..entries) = {
  let all = entries.pos()
  let half = calc.ceil(all.len() / 2)
  side-by-side(all.slice(0, half).join(parbreak()), all.slice(half).join(parbreak()))
}
