{! A digest's cover, the page inside it, and the contents. !}
{% block cover -%}
#cover([{{ name }}], "{{ art | safe }}")[{% if kind == "oneshot" or kind == "player-kit" %}{% if count == 1 %}A game night for{% else %}For{% endif %}{% elif kind == "dungeon" %}{% if count == 1 %}An adventure{% else %}Adventures{% endif %} for{% else %}For{% endif %} {% if game == "wiles" %}Will, Wiles, Wits{% else %}Cairn{% endif %}]
{% endblock cover %}
{% block inside -%}
#leaf[
{% if has_key -%}
#section[Reading the key]
Each room opens with what anyone sees at a glance. The things in #strong[bold] are there to be poked, and each has a bullet that says what happens.

A bold number is another room. The ways out come last, in #emph[italics], with what can be heard or smelled through them.

A trap always shows itself to someone who looks. Describe the tell, and let the players decide what it means.

Roll on the events table when the party lingers, hurries, makes a din or enters a new level. Walking into the next room is none of those.

Something in most sites is #emph[too much to fight]. Make that plain early: it can be avoided, tricked or bargained with.
{% endif -%}
#notes(title: [{% if has_key %}Notes{% else %}This book belongs to{% endif %}])
]
{% endblock inside %}
{% block contents %}#leaf(contents()){% endblock contents %}
