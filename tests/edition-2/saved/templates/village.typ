{! A season's village: its map and places. !}
{% include "look/season.typ" %}
#turn-past("even", "{{ plate | safe }}")
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, fitted(largest: 10.5pt, [
#page-banner([{{ village.name }}], listed: [The village])
#block(above: 8pt)[{{ village.arrival }}]
#block(above: 8pt, vista({{ <vista_data map={map}/> }}, text-width, "A map of the village"))
{% block places -%}
#block(above: 10pt, in-columns({% for place in village.places %}
[#block(keyed-line(disc("{{ place.key }}"))[#strong[{{ place.name }}.] {{ place.text }}])#label("part-place-{{ loop.index0 }}")],{% endfor %}))
{% endblock places %}
], spot("{{ spot | safe }}")))
