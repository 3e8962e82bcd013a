// Maps, their numbers and their legends.

#let disc(number, size: 11pt) = box(circle(
  width: size,
  fill: black,
  inset: -2pt,
  align(center + horizon, text(size: calc.max(7pt, 0.7 * size), fill: white, weight: "bold", number-type: "lining", str(number))),
))

// Only a digest is read on a screen, so only there do references become links.
#let room-label(id, number) = label("room-" + str(id) + "-" + str(number))
#let to-room(id, number, body) = if set-as == "digest" { link(room-label(id, number), body) } else { body }
#let room-ref(id, number) = to-room(id, number, strong(str(number)))

#let legend(map) = {
  set text(size: 7pt)
  set par(leading: 0.55em)
  let icon(svg, name) = box(picture(svg, height: 8pt, alt: "The symbol for " + name), baseline: 1.7pt)
  let scale = box(grid(columns: (6pt,) * 2, rows: 3pt, stroke: 0.4pt, fill: (x, _) => if x == 0 { black }))
  let items = (icon(map.north, "north") + [ north], scale + [ 1 square is 5~ft]) + map.legend.map(((name, svg)) => icon(svg, name) + [ ] + name)
  align(center, items.map(box).join(h(4pt) + [ ]))
}

// The map at `square` to a square.
#let drawn(map, square, id: none) = box(width: map.width * square, height: map.height * square, {
  picture(map.svg, width: 100%, height: 100%, fit: "stretch", alt: "A map of the site")
  let size = calc.clamp(square / 1pt * 1.15, 9.5, 17) * 1pt
  for (x, y, number) in map.numbers {
    let mark = disc(number, size: size)
    place(top + left, dx: x * square - size / 2, dy: y * square - size / 2, if id == none { mark } else { to-room(id, number, mark) })
  }
  for (x, y, name) in map.captions {
    place(top + left, dx: x * square, dy: y * square - 4pt, box(fill: white, outset: 1pt, text(size: 8pt, style: "italic", name)))
  }
})

#let largest-square(map, width, height) = calc.min(width / map.width, height / map.height)

// The map as large as fits, over its legend. With `may-turn`, a wide one lies along a tall page.
#let charted(map, width, height, id: none, may-turn: false) = {
  if may-turn and largest-square(map, height, width - 25pt) > 1.2 * largest-square(map, width, height - 25pt) {
    return rotate(-90deg, reflow: true, charted(map, height, width, id: id))
  }
  context block(width: width, height: height, spacing: 0pt, breakable: false, grid(
    columns: 100%,
    rows: (1fr, auto),
    align: center + horizon,
    layout(room => drawn(map, calc.min(largest-square(map, room.width, room.height), 0.5in), id: id)),
    if "kept" in std { std.kept(legend(map), width).body } else { legend(map) },
  ))
}
