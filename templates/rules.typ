{! The rules: a whole reference, or with `brief` the short version. !}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, size: dense-size, columns: {% if brief %}column-count{% else %}calc.max(1, column-count - 1){% endif %})[
{% if layout == "zine" -%}
#zine-front([{{ name }}], "{{ recipe }}", {{ edited }})[The rules in brief.

#house-note]
#set text(size: 7pt)
{% else -%}
#spanning[#banner([{{ name }}], text-width{% if brief %}, level: 2{% endif %}) #block(above: 5pt, width: 100%, align(center, house-note))]
{% endif -%}
#set par(spacing: {% if brief %}0.6em{% else %}0.75em{% endif %})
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
#notes()
]
