{! A season's village: its people and its inn, what can be had there, and the week between nights. !}
{% include "look/season.typ" %}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, fitted([
#page-banner([Who Lives Here], level: 2)
{% block people -%}
#block(above: 10pt, in-columns({% for who in village.people %}
[#block[#strong[{{ who.name }}];{{ people[loop.index0] }} #emph[“{{ who.says }}”]]#label("part-villager-{{ loop.index0 }}")],{% endfor %}))
{% endblock people %}
{% block inn -%}
#section([{{ village.inn.name }}], aside: [an evening’s listening brings one of these; each is true until its night])
{{ village.inn.keeper }} {{ village.inn.fare }}

{% for rumour in village.inn.rumours %}#hung(tick-box)[“{{ rumour.text }}” #box(emph[Night~{{ rumour.night }}.])]
{% endfor -%}
{% endblock inn %}
], spot("{{ spot | safe }}")))
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, fitted([
#let small-type = if set-as == "sheet" { 9.5pt } else { dense-size }
#page-banner([The Week Between], level: 2)
{% block between -%}
#block(above: 5pt, width: 100%, align(center, house-note))
#in-columns({% for pair in between %}
[{{ <rule entry={pair[0]}/> }} #emph[{{ pair[1] }}]],{% endfor %})
{% endblock between %}
{% block market -%}
#section([{{ village.market.name }}], aside: [anything else can be sent for, and comes next week], above: 0.6em)
#let wares = ({% for row in village.market.goods.rows %}("{{ row[0] or "" }}", "{{ row[1] or "" }}"), {% endfor %})
#text(size: small-type, grid(columns: (1fr,) * column-count, column-gutter: gutter, ..wares.chunks(calc.max(1, calc.ceil(wares.len() / column-count))).map(part => {
  part.map(((name, price)) => name + box(width: 1fr, inset: (x: 2pt), repeat(gap: 2pt)[.]) + box(price)).join(linebreak())
})))
{% for special in village.market.specials %}
#entry[{{ special.name }}:][{{ special.text }}]{% endfor %}
{% endblock market %}
{% block hirelings -%}
#section([For hire], aside: [these are passing through; {% if hirelings %}a local fetches and carries for 1~gp a day{% else %}locals can be had too{% endif %}])
#text(size: small-type, in-columns(count: 3, {% for who in hirelings %}
[#set par(spacing: 0.55em)
#strong[{{ who.name }}], #emph[{{ who.title | lower }}{% if who.service %}, {{ who.service.wage }}~gp a day{% endif %}.] {{ who.portrait }} {% if who.service %}{{ <terms service={who.service}/> }}{% endif %}

#strong[{{ who.stat_line }}.] {{ <kit_list who={who}/> }}],{% endfor %}{% for who in village.helpers or [] %}
entry[{{ who.name }}.][{{ who.text }}],{% endfor %}))
{% endblock hirelings %}
{% block shrine -%}
#block(above: 0.6em, breakable: false)[
#section([{{ shrine.place }}], aside: [to {{ shrine.deity }}, {{ shrine.title }}: {{ shrine.domain }}])
#set text(size: small-type)
{% if game == "wiles" -%}
#side-by-side[{{ <shrine_terms shrine={shrine}/> }}][{{ <told_tales shrine={shrine}/> }}]
{%- else %}#emph[A blessing lasts a week at most.] {{ <shrine_terms shrine={shrine}/> }}{% endif %}]<part-shrine>
{% endblock shrine %}
], spot("{{ plate | safe }}")))
