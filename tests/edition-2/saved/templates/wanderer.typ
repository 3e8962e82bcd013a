{! A character for Will, Wiles, Wits. !}
{% set who = character -%}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, folded: {{ layout == "sheet" }})[
{% block identity -%}
{% if layout == "zine" -%}
#zine-front([{{ title or who.name }}], "{{ recipe }}", {{ edited }}, art: "{{ who.picture | safe }}")[{{ <byline author={author}/> }}{{ who.portrait or "" }}]
{% else -%}
#nameplate([{{ who.name }}], "{{ who.picture | safe }}")[{{ who.portrait or "" }}]
{% endif -%}
{% endblock identity %}
{% block scores -%}
#scores(..(("Will", {{ who.will }}), ("Wiles", {{ who.wiles }}), ("Wits", {{ who.wits }}), ("Sign", {{ who.sign }})).map(pair => score(..pair, under: [or less])))
{% endblock scores %}
{% block story -%}
#section[Backstory]
{{ who.backstory }}{% for tie in ties %} {{ tie }}{% endfor %}
#section[Sign]
{{ who.omen }}
#section[Items]
#list({% for item in who.items %}[{{ item }}], {% endfor %})
#section([Burdens], aside: [each adds 1 to the die])
#hung(tick-box)[{{ who.burden }}]
#lines(17pt)
#section([Wounds], aside: [the third takes you out])
#text(size: 16pt, range(3).map(index => if index < {{ who.wounds }} { box(square(size: 0.7em, fill: black)) } else { tick-box }).join(h(5pt)))
#section[Objectives]
#hung(tick-box)[{{ who.objective }}]
{% endblock story %}
{% if layout == "sheet" %}#block(width: 100%, height: 1fr, layout(room => lines(room.height))) #colbreak(){% endif %}
{% block stories -%}
#section([Stories], aside: [one sentence each])
{% for story in who.stories %}#hung(tick-box)[{{ story }}]
{% endfor -%}
{% if layout == "zine" %}#lines(170pt){% else %}#block(width: 100%, height: 1fr, layout(room => lines(room.height))){% endif %}
{% endblock stories %}
{% block rules %}{% if layout == "two-up" or layout == "digest" %}{{ <pocket_rules chapters={pocket_rules}/> }}{% else %}#wiles-reminders(){% endif %}{% endblock rules %}
]
