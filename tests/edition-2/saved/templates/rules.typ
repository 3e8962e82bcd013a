{! The rules: a whole reference, or with `brief` the short version. !}
{% include "look/spots.typ" %}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, size: {% if layout == "sheet" and chapters | length < 5 %}11pt{% elif brief and layout == "digest" %}body-size{% else %}dense-size{% endif %}, columns: calc.max(1, column-count - 1))[
{% if layout == "zine" -%}
#zine-front([{{ title or name }}], "{{ recipe }}", {{ edited }}, art: "{{ art | safe }}")[{{ <byline author={author}/> }}The rules in brief. #house-note]
{% else -%}
#spanning[#banner([{{ name }}], text-width{% if brief %}, level: 2{% endif %}) #block(above: 5pt, width: 100%, align(center, house-note))]
{% endif -%}
#set par(spacing: 0.7em)
{% block chapters -%}
{% for chapter in chapters -%}
{% if brief %}#section[{{ chapter.title }}]{% else -%}
#block(above: 1.6em, below: 0.7em, sticky: true, width: 100%, stroke: (bottom: 1.4pt), inset: (bottom: 4pt), text(font: title-font, size: 1.1em, smallcaps(heading(level: 2)[{{ chapter.title }}])))
{%- endif %}
{% for entry in chapter.entries or [] %}{{ <rule entry={entry}/> }}

{% endfor -%}
{% for table in chapter.tables or [] -%}
#block(breakable: {{ table.rows | length > 8 }})[#block(above: 0.9em, below: 1pt, sticky: true, emph[{{ table.name }}])
{{ <table table={table}/> }}]
{% endfor -%}
{% endfor -%}
{% endblock chapters %}
#spot("{{ plate | safe }}")
]
