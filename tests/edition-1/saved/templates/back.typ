{! A digest's back cover. !}
#bare-page[
#set align(center + horizon)
{% block credits -%}
#text(font: title-font, size: 15pt, weight: "bold", smallcaps[{{ name }}])

Made with Barrow, which turns a seed into a game night.

#text(size: 8pt, credit)

#text(size: 8pt)[You may copy, change and sell this book under that licence.]
{% endblock credits %}
]
