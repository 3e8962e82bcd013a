{! The first page of a season: its trouble, its nights, and how to run it. !}
{% include "look/season.typ" %}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, fitted([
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
#keyed-line(disc({{ night.number }}))[#strong[{{ night.name }}] {{ night.pitch }} #emph[For {{ night.patron }}; {{ night.card }}.]]
{% endfor -%}
{% endblock nights %}
{% block running -%}
{% if layout == "sheet" %}{{ <running_it inn={inn}/> }}{% endif %}
{% endblock running %}
], spot("{{ spot | safe }}")))
