{! Papers, rumours and cards to cut out. They carry no recipe, since that would give away the key. !}
{! In a digest each page of them has a leaf to itself, so that cutting it spoils nothing. !}
#turn-to("odd")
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
{% if cards %}{% if layout == "digest" %}]
#turn-to("odd")
#leaf[{% endif %}#card-row({% for card in cards %}
{{ <card card={card}/> }}{% endfor %}){% endif %}
{% endblock cards %}
]
#turn-to("odd")
