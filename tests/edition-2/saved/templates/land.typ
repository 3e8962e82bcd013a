{! One of a season's two maps with no more than its key, as players are given it. !}
{% include "look/season.typ" %}
#let map = {{ <vista_data map={map}/> }}
#let key = align(center, par(leading: 0.8em, ({% for line in key %}box[{% if line[0] == line[0] | upper %}#box(disc("{{ line[0] }}"), baseline: 2pt){% else %}#ring("{{ line[0] }}"){% endif %} {{ line[1] }}], {% endfor %}).join(h(8pt) + [ ])))
{% if trimmed -%}
#page(width: 9in, height: auto, margin: 0.2in, vista(map, 8.6in, "A map") + key + align(center, text(size: 7pt, credit)))
{% else -%}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, wide: set-as == "sheet", (width, _) => [
#banner([{{ name }}], width{% if in_book %}, listed: [Players’ map: {{ name }}]{% endif %})
{% if words %}#block(above: 8pt, width: 100%, align(center, emph[{{ words }}])){% endif %}
#block(width: 100%, height: 1fr, spacing: 8pt, layout(room => {
  let fitted(width, height) = vista(map, calc.min(width, height * map.width / map.height), "A map")
  align(center + horizon, if room.height > 1.05 * room.width { rotate(-90deg, reflow: true, fitted(room.height, room.width)) } else { fitted(room.width, room.height) })
}))
#key
])
{% endif -%}
