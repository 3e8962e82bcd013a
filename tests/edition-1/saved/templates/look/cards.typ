// Cards, and papers to hand out.

#let card-size = (63.5mm, 88.9mm)
#let cut-line = (paint: luma(110), thickness: 0.4pt, dash: "dashed")

#let card-inside = card-size.map(side => side - 8mm)

#let flourish = align(center, stack(
  dir: ltr,
  spacing: 4pt,
  line(length: 40pt, stroke: 0.5pt),
  move(dy: -1.5pt, rotate(45deg, square(size: 3pt, fill: black))),
  line(length: 40pt, stroke: 0.5pt),
))

// A card is a page of its own in the cards layout, and elsewhere a box to cut out. Its text is as large as fits,
// to be read across a table. `art` takes what room is left.
#let card(title, kind, foot: none, art: none, body) = context {
  set heading(outlined: false)
  let (width, height) = card-inside
  let face(size) = {
    set par(spacing: 0.8em)
    banner(title, width, size: 14pt, level: 4)
    block(width: 100%, above: 5pt, below: 8pt, align(center, text(size: 8pt, style: "italic", kind)))
    text(size: size, body)
  }
  let foot = block(width: 100%, above: 6pt, flourish + align(center, text(size: 7pt, foot)))
  let room(size) = height - measure(face(size) + foot, width: width).height
  let size = (12pt, 10.5pt, 9.5pt, 8.5pt, 7.5pt).find(size => room(size) > if art != none and size > 9pt { 45pt } else { 4pt })
  let whole = if size == none { face(7.5pt) + foot } else {
    let art = if art != none and room(size) > 36pt { picture(art, width: 100%, height: 100%, fit: "contain") }
    block(width: width, height: height, face(size) + block(width: 100%, height: 1fr, above: 0pt, below: 0pt, inset: (top: 5pt), art) + foot)
  }
  if set-as == "cards" { leaf(whole) } else { block(width: card-size.first(), stroke: cut-line, inset: 4mm, breakable: size == none, whole) }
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
  block(spacing: 8pt, width: 100%, flourish)
  body
  if signed != "" { align(right, emph(signed)) }
})))

#let slips(..parts) = block(spacing: 0pt, grid(
  columns: (1fr,) * calc.min(parts.pos().len(), if set-as == "sheet" { 2 } else { 1 }),
  stroke: cut-line,
  inset: 4mm,
  ..parts,
))
