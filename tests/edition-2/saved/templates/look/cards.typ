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

// A card is a page of its own in the cards layout, and elsewhere a box to cut out. All have one size of type, and
// `art` takes what room is left. Text that is too long for one card runs on to a second.
#let card(title, kind, foot: none, art: none, body) = context {
  set heading(outlined: false, bookmarked: false)
  let (width, height) = card-inside
  let face = {
    set par(spacing: 0.8em)
    banner(title, width, size: 14pt, level: 2)
    block(width: 100%, above: 5pt, below: 8pt, align(center, text(size: 8pt, style: "italic", kind)))
    text(size: 8.5pt, body)
  }
  let foot = block(width: 100%, above: 6pt, flourish + align(center, text(size: 7pt, foot)))
  let room = height - measure(face + foot, width: width).height
  let whole = if room < 4pt { face + foot } else {
    let art = if art not in (none, "") and room > 36pt { align(horizon, picture(art, width: 100%, height: calc.min(room - 6pt, if set-as == "digest" { 42pt } else { 90pt }), fit: "contain")) }
    // A digest's page is small, so there a card is no taller than it needs to be.
    let height = if set-as == "digest" { height - calc.max(0pt, room - 48pt) } else { height }
    block(width: width, height: height, face + block(width: 100%, height: 1fr, above: 0pt, below: 0pt, inset: (top: 6pt), art) + foot)
  }
  if set-as == "cards" { leaf(whole) } else { block(width: card-size.first(), stroke: cut-line, inset: 4mm, breakable: room < 4pt, whole) }
}

#let card-row(..cards) = {
  let overhang = {% if press %}0mm{% else %}3.7mm{% endif %}
  let across = calc.floor((text-width + 2 * overhang) / card-size.first())
  pad(x: -overhang, align(center, grid(columns: (card-size.first(),) * calc.min(across, cards.pos().len()), align: left, ..cards)))
}

#let cut-out(body) = block(width: 100%, stroke: cut-line, inset: 4mm, spacing: 0pt, body)

// A notice or a letter, in a double frame.
#let handout(title, signed, body) = cut-out(block(width: 100%, stroke: 1.4pt, inset: 2.5pt, block(width: 100%, stroke: 0.4pt, inset: 11pt, {
  set text(size: 1.1em)
  set par(leading: 0.55em)
  align(center, text(font: title-font, size: 1.55em, weight: "bold", smallcaps(title)))
  block(spacing: 8pt, width: 100%, flourish)
  body
  if signed != "" { align(right, emph(signed)) }
})))

#let slips(..parts) = block(spacing: 0pt, grid(
  columns: (1fr,) * calc.min(parts.pos().len(), 2),
  stroke: cut-line,
  inset: if set-as == "sheet" { 4mm } else { 3mm },
  ..parts,
))
