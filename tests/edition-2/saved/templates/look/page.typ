// Pages and their footers.

#let paper-size = if paper-name == "letter" { (8.5in, 11in) } else { (210mm, 297mm) }
#let page-size = {
  let (short, long) = paper-size
  (sheet: (short, long), digest: (long / 2, short), two-up: (long / 2, short), zine: (long / 4, short / 2), cards: (63.5mm, 88.9mm))
}.at(set-as)
#let margin = {% if press %}13.5mm{% else %}(sheet: 10mm, digest: 10mm, two-up: 9mm, zine: 6.6mm, cards: 4mm).at(set-as){% endif %}
// The paper that is left clear under a footer.
#let foot-margin = {% if press %}14mm{% else %}7.5mm{% endif %}
#let text-width = page-size.first() - 2 * margin
#let gutter = 11pt
#let column-count = (sheet: 3, digest: 2).at(set-as, default: 1)

#let credit = "Kept as it was. Adapted from Cairn by Yochai Gal, cairnrpg.com. CC BY-SA 4.0."

// A word in pieces that each fit `width`. A shell joins them up again, if each has its own quotes.
#let chopped(word, width) = {
  let quote = if word.first() in ("'", "\"") { word.first() } else { "" }
  let pieces = ("",)
  for letter in word.slice(quote.len(), word.len() - quote.len()).clusters() {
    if measure(quote + pieces.last() + letter + quote).width > width { pieces.push("") }
    pieces.last() += letter
  }
  pieces.map(piece => quote + piece + quote)
}

// A command's lines. Each but the last ends in a backslash, so a shell takes the command whole or refuses it.
#let command-lines(command, width) = {
  let (room, lines) = (width - measure(" \\").width - 1pt, ("",))
  for flag in command.matches(regex("(--[a-z-]+ )?('[^']*'|\"[^\"]*\"|[^ -][^ ]*)|[^ ]+")) {
    let (name, value) = flag.captures
    let parts = if value == none or measure(flag.text).width <= room { (flag.text,) } else { ((name,), chopped(value, room)).flatten().filter(part => part != none) }
    for (index, part) in parts.enumerate() {
      if lines.last() != "" and (parts.len() > 1 or measure(lines.last() + part).width > room) { lines.push("") }
      lines.last() += part
    }
    lines.last() += " "
  }
  lines.enumerate().map(((index, line)) => if index + 1 < lines.len() { line + "\\" } else { line.trim() })
}

// The command that remakes a page. With no ligatures, it can be copied as well as typed.
#let origin(recipe, edited, width: auto) = if width == auto { layout(room => origin(recipe, edited, width: room.width)) } else { text(size: 7pt, ligatures: false, context {
  let command = recipe.replace("\u{a0}", " ")
  let note = if edited { emph(if recipe == "" [Edited] else [Edited since it was made by ]) }
  note
  if measure([#note#command]).width <= width { command } else {
    if edited { linebreak() }
    command-lines(command, width).join(linebreak())
  }
}) }

#let footer-line(recipe, edited, width) = {
  set text(size: 7pt)
  set par(leading: 0.35em, spacing: 0.35em)
  let made = origin(recipe, edited, width: width - if set-as == "digest" { 24pt } else { 0pt })
  if set-as == "digest" {
    context {
      let number = text(size: 9pt, str(here().page()))
      let cells = (number, made)
      if calc.odd(here().page()) {
        grid(columns: (1fr, 24pt), align: (left + bottom, right + bottom), ..cells.rev())
      } else {
        grid(columns: (24pt, 1fr), align: (left + bottom, right + bottom), ..cells)
      }
    }
  } else if measure(made + credit).width + 12pt < width {
    made + h(1fr) + credit
  } else {
    made + parbreak() + credit
  }
}

// One or more pages. `body` may be a function of the width and height that there is to fill.
#let leaf(recipe: "", edited: false, folded: false, wide: false, columns: 1, size: body-size, body) = context {
  let (width, height) = if folded or wide { page-size.rev() } else { page-size }
  let inner = width - 2 * margin
  // A folded sheet keeps its recipe off the crease, and out of the footer: sheets with equal footers share Typst's work.
  let recipe-line = if folded { block(width: inner / 2 - margin, par(leading: 0.35em, origin(recipe, edited, width: inner / 2 - margin))) }
  let footer = if folded { align(right, text(size: 7pt, credit)) } else if not is-small { footer-line(recipe, edited, inner) }
  let depth = calc.max(5pt, measure(if folded { recipe-line } else { footer }, width: inner).height)
  let bottom-margin = if is-small { margin } else { foot-margin + 7pt + depth }
  set text(size: size)
  set std.columns(gutter: if folded { 2 * margin } else { gutter })
  page(
    width: width,
    height: height,
    margin: (x: margin, top: margin, bottom: bottom-margin),
    columns: if folded { 2 } else { columns },
    footer: footer,
    footer-descent: 7pt,
    {
      if folded { place(dy: height - margin - bottom-margin + 7pt, recipe-line) }
      if type(body) == function { body(inner, height - margin - bottom-margin) } else { body }
    },
  )
}

// Across the top of a page, whatever its columns.
#let spanning(body) = place(top, float: true, scope: "parent", clearance: 9pt, block(width: 100%, body))

// The front of a zine, which also bears its recipe and credit.
#let zine-front(title, recipe, edited, art: none, body) = {
  banner(title, text-width, size: 17pt)
  if art != none { block(width: 100%, height: 1fr, spacing: 6pt, picture(art, width: 100%, height: 100%, fit: "contain")) }
  block(above: 6pt, body)
  if art == none { v(1fr) }
  block(above: 6pt, text(size: 7pt, origin(recipe, edited, width: text-width) + linebreak() + credit))
  pagebreak()
}
