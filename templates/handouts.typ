{! Papers, rumours and cards to cut out. They carry no recipe, since that would give away the key. !}
{! In a digest each page of them has a leaf to itself, so that cutting it spoils nothing. !}
{% include "look/spots.typ" %}
#let next-leaf = turn-past("odd", "{{ plate | safe }}")
#next-leaf
#leaf[
#place(hide(heading(level: 2)[Handouts]))
{% block papers -%}
{% for paper in papers -%}
#handout([{{ paper.title }}], "{{ paper.signed or "" }}")[{{ paper.text }}]
{% endfor -%}
{% endblock papers %}
{% block rumours -%}
{% if layout == "digest" and stakes %}#spot("{{ spot | safe }}")]
#next-leaf
#leaf[{% endif %}
{% if rumours %}#slips({% for rumour in rumours %}
[#strong[{{ rumour.heard_by }}{% if stakes[loop.index0] is defined %}.] {{ stakes[loop.index0].text }} #emph[You have heard:]{% else %}] #emph[has heard:]{% endif %} {{ rumour.text }}],{% endfor %}){% endif %}
{% endblock rumours %}
{% block cards -%}
{% if cards %}{% if layout == "digest" and (not stakes or cards | length > 2 or stakes | length > 5) %}#spot("{{ spot | safe }}")]
#next-leaf
#leaf[{% endif %}#card-row({% for card in cards %}
{{ <card card={card}/> }}{% endfor %}){% endif %}
{% endblock cards %}
#spot("{{ spot | safe }}")
]
#next-leaf
