{! The module that every page imports. The other templates say what goes on a page; this says how it looks. !}
#let paper-name = "{{ paper }}"
#let set-as = "{{ layout }}"

{% block look %}
{% include "look/type.typ" %}
{% include "look/page.typ" %}
{% include "look/people.typ" %}
{% include "look/map.typ" %}
{% include "look/site.typ" %}
{% include "look/cards.typ" %}
{% include "look/book.typ" %}
{% endblock look %}
