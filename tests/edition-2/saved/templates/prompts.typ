{! A shrine, a page of oracle prompts, or in a one-shot both. !}
{% include "look/spots.typ" %}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, size: {% if oracle %}if set-as == "sheet" { {% if shrine %}10pt{% else %}10.5pt{% endif %} } else { dense-size }{% else %}1.25 * body-size{% endif %}{% if oracle and layout == "sheet" %}, columns: 2{% endif %})[
{% block shrine -%}
{% if shrine -%}
#let god = [#named[{{ shrine.deity }}], {{ shrine.title }}. #emph[Domain:] {{ shrine.domain }}. #emph[Symbol:] {{ shrine.symbol }}.]
#let scene = [{{ <shrine_scene shrine={shrine}/> }}]
#let bargain = [#section[Favour and wrath]
{{ <shrine_terms shrine={shrine}/> }}]
#let tales = [#section[Tell the god a story]
{{ <shrine_tales shrine={shrine}/> }}]
{% if layout == "zine" -%}
#zine-front([{{ title or shrine.name }}], "{{ recipe }}", {{ edited }}, art: "{{ shrine.picture | safe }}", [{{ <byline author={author}/> }}#god])
#section[The shrine] #scene #pagebreak() #bargain #pagebreak() #tales
{% elif oracle and layout == "sheet" -%}
#spanning[#banner([{{ shrine.name }}], text-width, level: 2)
#block(above: 8pt, grid(columns: (85pt, 1fr), gutter: gutter, picture("{{ shrine.picture | safe }}", alt: "The god’s symbol"), god + parbreak() + scene))
#side-by-side(bargain, tales)
#v(10pt)
#banner([{{ oracle.name }}], text-width, size: 14pt, level: 2)]
{% else -%}
#banner([{{ shrine.name }}], text-width, size: 26pt{% if oracle %}, level: 2{% endif %})
#block(width: 100%, spacing: 12pt, align(center, picture("{{ shrine.picture | safe }}", width: 30%, alt: "The god’s symbol") + god))
#section[The shrine] #scene #bargain #tales
#spot("{{ plate | safe }}")
{% if oracle %}#pagebreak(){% endif %}
{% endif %}{% endif -%}
{% endblock shrine %}
{% block oracle -%}
{% if oracle -%}
{% if layout == "zine" -%}
#zine-front([{{ title or oracle.name }}], "{{ recipe }}", {{ edited }}, art: "{{ art | safe }}")[{{ <byline author={author}/> }}Ready rolled. When you need an answer, take the next of its kind and tick it off.]
{% elif not shrine or layout != "sheet" -%}
#spanning[#banner([{{ oracle.name }}], text-width{% if shrine %}, level: 2{% endif %})
#block(above: 6pt, width: 100%, align(center, emph[Ready rolled. When you need an answer, take the next of its kind and tick it off.]))]
{% endif -%}
{% for group in oracle.groups -%}
#section[{{ group.name }}]
{% for prompt in group.prompts -%}
#block(breakable: {{ prompt.text | length > 600 }}, hung(tick-box)[{{ <roll prompt={prompt}/> }} {{ prompt.text }}])
{% endfor %}{% endfor -%}
#spot("{{ spot | safe }}")
{% endif -%}
{% endblock oracle %}
]
