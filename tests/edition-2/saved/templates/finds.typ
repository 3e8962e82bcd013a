{! Spellbooks, relics and monsters, one after another. !}
{% include "look/spots.typ" %}
{% set alone = finds | length == 1 -%}
#leaf({% if alone %}recipe: "{{ finds[0].origin.recipe }}", edited: {{ finds[0].origin.edited }}, size: 1.25 * body-size{% else %}columns: calc.max(1, column-count - 1){% endif %})[
#spanning(banner([{{ name }}], text-width))
{% block finds -%}
{% for find in finds -%}
#block(width: 100%, above: 1.3em, breakable: {{ (find.effect or find.look or "") | length > 600 }})[#set par(spacing: 0.55em)
{% if not alone %}#block(width: 100%, stroke: (bottom: 0.8pt), inset: (bottom: 3pt), sticky: true, named(heading(level: 2, text(size: body-size * 1.15)[{{ find.name }}]))){% endif %}
{{ <find_text find={find}/> }}
{% if not alone %}
#origin("{{ find.origin.recipe }}", {{ find.origin.edited }}){% endif %}]
{% endfor -%}
{% endblock finds %}
#spot("{% if alone and finds[0].picture %}{{ finds[0].picture | safe }}{% else %}{{ spot | safe }}{% endif %}")
]
