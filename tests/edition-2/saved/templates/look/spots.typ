// Pictures for spare room. Each page that needs this includes it, so it works under any barrow.typ.

// Fills what is left of a column with a picture, if that is enough to show it.
#let spot(art, tallest: 170pt) = block(width: 100%, height: 1fr, above: 12pt, layout(room => {
  if room.height > 46pt {
    align(center + horizon, picture(art, width: calc.min(room.width, 2.2 * tallest), height: calc.min(room.height - 4pt, tallest), fit: "contain", alt: "A woodcut"))
  }
}))

// In a digest, moves on to a left-hand ("even") or a right-hand ("odd") page. A page that this skips has a picture.
#let turn-past(side, art) = if set-as == "digest" {
  set page(width: page-size.first(), height: page-size.last(), footer: none, background: picture(art, width: 62%))
  pagebreak(to: side)
}
