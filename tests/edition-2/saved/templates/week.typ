{! All that happens round one night of a season. In a digest, what comes before it faces what follows. !}
{% include "look/season.typ" %}
#turn-past("even", "{{ plate | safe }}")
#let before = [
#page-banner([{{ heading }}], {% if in_kit %}level: 2{% else %}listed: [{{ week.number }}. {{ dungeon.name }}]{% endif %})
{% block before -%}
#let news = [#section([In {{ week.village }}: {{ week.news.name }}])
{{ week.news.text }}
#section([The job: {{ dungeon.name }}], aside: [from {{ week.request.signed }}])
{{ dungeon.hook }}]
{% if layout == "sheet" -%}
#block(above: 9pt, grid(columns: ({% if week.friends %}150pt{% else %}185pt{% endif %}, 1fr), gutter: gutter, picture("{{ art | safe }}", width: 100%, alt: "A woodcut of the place"), news))
{% else %}#news{% endif %}

{{ week.asking }}

#pad(x: 1.5em, emph[“{{ week.request.text }}”])
#section([At the inn], aside: [this week’s talk of {{ site }}])
{% for rumour in week.rumours %}{{ <talk rumour={rumour}/> }}

{% endfor -%}
#section([The road], aside: [{{ journey }}])
#entry[{{ week.route.landmark.name }}.][{{ week.route.landmark.text }}]
#entry[On the way.][{{ week.route.meeting }}]
{% endblock before %}
]
#let after = [
{% block after -%}
{% if week.friends -%}
#section([Friends], aside: [tick each whose first job was done; they help as the party sets out])
{% for friend in week.friends %}#hung(tick-box)[#strong[{{ friend.name }}.] {{ friend.text }}]
{% endfor %}{% endif -%}
#block(above: 1.2em, width: 100%, stroke: 0.8pt, inset: 0.7em)[
#section([Afterwards], aside: [tick the ending that comes nearest])
{% for outcome in week.outcomes %}#hung(tick-box)[#strong[{{ outcome.name }}.] {{ outcome.text }}]
{% endfor %}#hung(tick-box)[#strong[The job is ignored.] {{ week.ignored }}]
{% if week.favour or lead -%}
#section([Besides], aside: [tick each that holds])
{% if week.favour %}#hung(tick-box)[#strong[The job was done, as {{ week.request.signed }} sees it.] {{ week.favour }}]{% endif %}
{% if lead %}#hung(tick-box)[#strong[The lead was found.] {{ lead }}]{% endif %}
{% endif -%}
]
{% endblock after %}
]
#let week-page = leaf.with(recipe: "{{ recipe }}", edited: {{ edited }})
{% if layout == "digest" -%}
#week-page(fitted(before, spot("{{ spot | safe }}"), largest: 12pt))
#week-page(fitted(after, largest: 12pt, block(width: 100%, height: 1fr, above: 12pt, layout(room => if room.height > 90pt {
  align(center + horizon, picture("{{ art | safe }}", height: calc.min(room.width, room.height), alt: "A woodcut of the place"))
}))))
{% else -%}
#week-page(fitted(before + after, spot("{{ spot | safe }}"), largest: 11.5pt))
{% endif -%}
