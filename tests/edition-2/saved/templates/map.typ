{! Maps with no key: a page for each level. !}
{% if in_kit and layout == "digest" -%}
{% include "look/spots.typ" %}
#turn-past("odd", "{{ plate | safe }}")
{% endif -%}
{% for level in levels -%}
#let map = {{ <map_data map={level.map}/> }}
{% if trimmed -%}
#page(width: map.width * 0.25in, height: auto, margin: (bottom: 0.2in, rest: 0pt), {
  block(spacing: 0pt, drawn(map, 0.25in))
  pad(x: 0.25in, legend(map) + align(center, text(size: 7pt, credit)))
})
{% else -%}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, wide: set-as == "sheet" and map.width > 1.2 * map.height, (width, _) => [
#banner([{{ name }}{% if level.name %}: {{ level.name }}{% endif %}], width{% if in_kit %}, level: 2, listed: [Players’ map{% if level.name %}: {{ level.name }}{% endif %}]{% endif %})
#block(width: 100%, height: 1fr, layout(room => charted(map, room.width, room.height, may-turn: true)))
])
{% endif -%}
{% endfor %}
