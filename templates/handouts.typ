{! Papers, rumours and cards to cut out. They carry no recipe, since that would give away the key. !}
#leaf[
#place(hide(heading(level: 2)[Handouts]))
{% block papers -%}
{% for paper in papers -%}
#handout([{{ paper.title }}], "{{ paper.signed or "" }}")[{{ paper.text }}]
{% endfor -%}
{% endblock papers %}
{% block rumours -%}
{% if rumours %}#slips({% for rumour in rumours %}
[#strong[{{ rumour.heard_by }}] #emph[has heard:] {{ rumour.text }}],{% endfor %}){% endif %}
{% endblock rumours %}
{% block cards -%}
{% if cards %}#card-row({% for card in cards %}
{{ <card card={card}/> }}{% endfor %}){% endif %}
{% endblock cards %}
]
