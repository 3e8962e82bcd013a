// Type, headings and small marks. Black on white, and nothing under 7 pt.

#let body-font = "Libertinus Serif"
#let title-font = "Libertinus Serif"
#let body-size = (sheet: 10pt, digest: 9.5pt, two-up: 9.5pt, zine: 9pt, cards: 8pt).at(set-as)
// For a dungeon's key, rules and prompts.
#let dense-size = (sheet: 9pt, digest: 8.5pt, two-up: 9pt, zine: 8pt, cards: 8pt).at(set-as)
#let fine-size = if set-as in ("zine", "cards") { 7pt } else { 8pt }
#let is-small = set-as in ("zine", "cards")
#let pencil = 0.4pt + luma(130)

#let barrow(body) = {
  set text(font: body-font, size: body-size, lang: "en", hyphenate: false)
  set par(leading: 0.47em, spacing: 0.75em)
  set list(indent: 0pt, body-indent: 0.3em, spacing: 0.47em)
  show heading: it => it.body
  body
}

// Lets a word that is longer than its line break anywhere.
#let break-long-words(body) = {
  show regex("[^\s\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}-]{22,}"): word => word.text.clusters().map(box).join()
  body
}

// With no `alt` it is decoration, which a screen reader passes over.
#let picture(svg, alt: none, ..size) = {
  let drawn = image(bytes(svg), format: "svg", alt: alt, ..size)
  if alt == none { pdf.artifact(drawn) } else { drawn }
}
#let fine(body) = text(size: fine-size, body)
#let caps(body) = text(size: 0.86em, weight: "bold", tracking: 0.05em, upper(body))
#let named(body) = text(size: 1.12em, weight: "bold", smallcaps(body))

// A title, white on black. It shrinks to fit one line, and wraps if that would be too small.
// `listed` is its line in the contents and the bookmarks.
#let banner(title, width, size: 22pt, listed: auto, level: 1) = context {
  let letters(size) = text(font: title-font, size: size, fill: white, weight: "bold", smallcaps(title))
  let fitting = size * calc.min(1, (width - 20pt) / calc.max(measure(letters(size)).width, 1pt))
  let size = if fitting > 0.62 * size { fitting } else { calc.max(9pt, calc.min(0.66 * size, 1.7 * fitting)) }
  show heading: _ => block(width: width, fill: black, inset: 2pt, spacing: 0pt, breakable: false, block(
    width: 100%,
    stroke: 0.5pt + white,
    inset: (x: 6pt, y: 3pt + size / 5),
    align(center, letters(size)),
  ))
  heading(level: level, if listed == auto { title } else { listed })
}

// A ruled heading, with a reminder at its right end.
#let section(title, aside: none, above: 1.15em) = block(
  width: 100%,
  above: above,
  below: 0.5em,
  sticky: true,
  stroke: (bottom: 0.8pt),
  inset: (bottom: 2.5pt),
  {
    show heading: _ => block(width: 100%, text(size: calc.max(7pt, 0.9 * dense-size), {
      text(weight: "bold", tracking: 0.05em, upper(title))
      if aside != none { h(0.5em) + h(1fr) + box(text(weight: "regular", fine(emph(aside)))) }
    }))
    heading(level: 2, outlined: false, bookmarked: false, title)
  },
)

#let pip = text(size: 1.3em, top-edge: 0.5em, baseline: 0.06em, "○")
#let tick-box = box(square(size: 0.7em, stroke: 0.5pt), baseline: 0.03em)
#let pips(count) = if count <= 8 { box(pip * count) }
#let uses(count) = box(fine(str(count) + if count == 1 { " use " } else { " uses " }) + if count <= 8 { pip * count })
#let house = [#super(typographic: false, size: 7pt, baseline: -0.15em)[†]]
#let house-note = fine(emph[† A house rule: our reading, where the game is silent.])

#let ruling(count, pitch) = curve(
  stroke: pencil,
  ..range(1, count + 1).map(row => (curve.move((0pt, row * pitch)), curve.line((100%, row * pitch)))).flatten(),
)

// Lines to write on, as many as the room allows.
#let lines(height, pitch: 17pt) = block(width: 100%, height: height, spacing: 0pt, ruling(calc.floor(height / pitch), pitch))

// Fills what is left of a column with lines, if that is enough to be of use.
#let notes(title: [Notes], aside: none) = block(width: 100%, height: 1fr, above: 1.15em, layout(room => {
  if room.height > 30pt {
    section(title, aside: aside)
    lines(room.height - 14pt)
  }
}))

// A paragraph that hangs from a mark in the margin.
#let hung(mark, body, indent: 1.2em) = par(hanging-indent: indent, box(width: indent, mark) + body)

#let chart-table(heads, ..cells) = table(
  columns: if heads.len() > 3 { (1fr,) * heads.len() } else { heads.map(head => if head in ("Result", "Item", "Role", "Scar", "Spell", "Starts with", "God") { 1fr } else { auto }) },
  inset: (x: 2.5pt, y: 2.4pt),
  align: if heads.len() > 3 { center } else { left },
  stroke: (_, y) => (bottom: if y == 0 { 0.5pt } else { 0.25pt + luma(150) }),
  table.header(..heads.map(head => fine(strong(head)))),
  ..cells,
)
