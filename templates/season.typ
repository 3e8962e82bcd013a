{! The first page of a season: its trouble, its nights, and how to run it. !}
{% include "look/season.typ" %}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, size: page-type)[
#banner([{{ name }}], text-width, size: 28pt, listed: [The season])
#block(above: 6pt, width: 100%, align(center)[#emph[{{ village.pitch }}] \ #fine[Content notes: {{ content_notes }}]])
{% block trouble -%}
#let trouble = [#section([{{ village.trouble.name }}], aside: [the village’s own trouble])
{% for paragraph in truth %}{{ paragraph }}

{% endfor %}#entry[If the party pries early.][{{ village.sooner }}]]
{% if layout == "sheet" -%}
#block(above: 9pt, grid(columns: (170pt, 1fr), gutter: gutter, picture("{{ art | safe }}", width: 100%, alt: "A woodcut of the country"), trouble))
{% else %}#trouble{% endif %}
{% endblock trouble %}
{% block nights -%}
#section([The nights], aside: [one to a week, in this order])
{% for night in nights -%}
#keyed-line(disc({{ night.number }}))[#strong[{{ night.name }}.] {{ night.pitch }} #emph[For {{ night.patron }}; {{ night.card }}.]]
{% endfor -%}
{% endblock nights %}
{% block running -%}
#section[Running it]
#in-columns(
  entry[Before the first night,][read this page and the village. The party has just taken beds at {{ village.inn.name }}, and means to stay the season. Give the players the two maps and the characters at the back.],
  entry[Each week][has a page of its own. Play its news, let the patron ask, and take the road. The story and its map follow that page. Afterwards, come back to it and tick what happened, and then take the week between.],
  entry[What is ticked stays true.][Look over the earlier weeks before each night. If a villager is dead or gone, someone from the same house takes over their part. If the party turns a job down, tick that and go on to the next week.],
  entry[A lead][points to the next site, a week before its trouble comes to a head. A party that follows it up has a week to ask about the place, and learns one true thing from the story’s opening. Anyone who sets out at once meets the patron on the doorstep: begin that week.],
)
{% endblock running %}
#spot("{{ spot | safe }}")
]
