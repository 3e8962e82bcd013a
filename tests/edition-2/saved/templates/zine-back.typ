{! The back of a zine's sheet. !}
{% include "look/story.typ" %}
#let map = {{ <map_data map={level.map}/> }}
#let playing = ({% block playing %}{{ <story_timeline page={page}/> }}{{ <story_perils page={page} edited={edited}/> }}{% endblock playing %}).join()
#page(width: paper-size.last(), height: paper-size.first(), margin: 10mm, layout(room => {
  // The column of text widens, and then its type shrinks, until it fits beside the map.
  let ways = ((230pt, 10pt), (260pt, 9.5pt), (300pt, 9pt), (380pt, 8pt))
  let fits((width, size)) = measure(text(size: size, playing), width: width).height <= room.height
  let (width, size) = (ways.filter(fits) + (ways.last(),)).first()
  let rest = room.width - width - 2 * gutter
  grid(
    columns: (rest, width),
    rows: room.height,
    column-gutter: 2 * gutter,
    grid(rows: (40pt, 1fr), banner([{{ page.dungeon.name }}], rest), charted(map, rest, room.height - 40pt)),
    text(size: size, playing),
  )
}))
