{! A book's cover, the page inside it, and its introduction. !}
{% include "look/spots.typ" %}
{% block cover -%}
#cover([{{ name }}], "{{ art | safe }}")[{{ tagline }}{% if author %}

#text(style: "normal", smallcaps[{{ author }}]){% endif %}]
{% endblock cover %}
{% set has_own_contents = entries | length > 1 -%}
{% if layout == "digest" -%}
#let listing = [{% block contents %}{% if has_own_contents %}{{ <anthology entries={entries}/> }}{% else %}#contents(){% endif %}{% endblock contents %}]
{% block inside -%}
#leaf[
{% if count == 1 %}#listing{% endif %}
{% if has_key -%}
#section[Reading the key]
Each room opens with what anyone sees at a glance. The things in #strong[bold] are there to be poked, and each has a bullet that says what happens.

A bold number is another room. The ways out come last, in #emph[italics], with what can be heard or smelled through them.

A trap always shows itself to someone who looks. Describe the tell, and let the players decide what it means.

Roll on the events table when the party lingers, hurries, makes a din or enters a new level. Walking into the next room is none of those.

Something in most sites is #emph[too much to fight]. Make that plain early: it can be avoided, tricked or bargained with.
{% endif -%}
#spot("{{ spot | safe }}")
]
{% endblock inside %}
{% if count > 1 %}#leaf[#listing #spot("{{ plate | safe }}")]{% endif %}
{% endif -%}
{% block intro -%}
{% if intro -%}
#leaf(size: 1.1 * body-size)[
#set par(leading: 0.6em, spacing: 1em)
{% if not intro[0].heading %}#banner([Introduction], text-width, size: 18pt){% endif %}
{% for part in intro %}{{ <intro_block part={part} first={loop.first}/> }}

{% endfor -%}
#spot("{{ spot | safe }}")
]
{% endif -%}
{% endblock intro %}
