// Cards, and papers to hand out.

#let card-size = (63.5mm, 88.9mm)
#let cut-line = (paint: luma(110), thickness: 0.4pt, dash: "dashed")

#let card-face(title, kind, foot, body) = {
  set text(size: 8.5pt)
  set par(spacing: 0.7em)
  banner(title, card-size.first() - 8mm, size: 13pt, level: 4)
  block(width: 100%, above: 4pt, below: 6pt, align(center, text(size: 7.5pt, style: "italic", kind)))
  // Short cards are set larger, to be read across a table.
  context text(size: if measure(body, width: card-size.first() - 8mm).height < 85pt { 10.5pt } else { 8pt }, body)
  if foot != none { place(bottom + center, float: true, clearance: 4pt, text(size: 7pt, foot)) }
}

// A card is a page of its own in the cards layout. Elsewhere it is a box to cut out.
#let card(title, kind, foot: none, body) = if set-as == "cards" {
  set heading(outlined: false)
  leaf(card-face(title, kind, foot, body))
} else {
  set heading(outlined: false)
  context {
    let face = block(width: card-size.first(), inset: 4mm, card-face(title, kind, none, body))
    block(stroke: cut-line, breakable: measure(face).height > 150mm, height: if measure(face).height < card-size.last() { card-size.last() } else { auto }, face)
  }
}

#let card-row(..cards) = {
  let across = calc.floor((text-width + 5mm) / card-size.first())
  pad(x: -3mm, align(center, grid(columns: (card-size.first(),) * calc.min(across, cards.pos().len()), align: left, ..cards)))
}

#let cut-out(body) = block(width: 100%, stroke: cut-line, inset: 4mm, spacing: 0pt, body)

// A notice or a letter, in a double frame.
#let handout(title, signed, body) = cut-out(block(width: 100%, stroke: 1.4pt, inset: 2.5pt, block(width: 100%, stroke: 0.4pt, inset: 11pt, {
  set text(size: 11pt)
  set par(leading: 0.55em)
  align(center, text(font: title-font, size: 17pt, weight: "bold", smallcaps(title)))
  block(spacing: 8pt, width: 100%, align(center, stack(dir: ltr, spacing: 4pt, ..(line(length: 40pt, stroke: 0.5pt), move(dy: -1.5pt, rotate(45deg, square(size: 3pt, fill: black))), line(length: 40pt, stroke: 0.5pt)))))
  body
  if signed != "" { align(right, emph(signed)) }
})))

#let slips(..parts) = block(spacing: 0pt, grid(
  columns: (1fr,) * calc.min(parts.pos().len(), if set-as == "sheet" { 2 } else { 1 }),
  stroke: cut-line,
  inset: 4mm,
  ..parts,
))
