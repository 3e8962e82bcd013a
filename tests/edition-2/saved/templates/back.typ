{! A digest's back cover. !}
#bare-page[
#set align(center)
#v(1fr)
{% block blurb -%}
#picture("{{ spot | safe }}", width: 80%, height: 110pt, fit: "contain", alt: "A woodcut")

#text(font: title-font, size: 17pt, weight: "bold", smallcaps[{{ name }}])
{% if author %}
#smallcaps[{{ author }}]
{% endif %}
#pad(x: 8%, text(size: 11pt)[#set par(leading: 0.55em, spacing: 1em)
{% for pitch in pitches %}#emph[{{ pitch }}]

{% endfor %}{% if pitches %}#flourish

{% endif %}{{ blurb }}])
{% endblock blurb %}
#v(1fr)
{% block credits -%}
#text(size: 8pt)[Made with Barrow, which turns a seed into a game night.

#credit

You may copy, change and sell this book under that licence.]
{% endblock credits %}
]
