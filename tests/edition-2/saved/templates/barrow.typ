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

{! The same on every sheet. Typst lays them out just once in a batch, because they stand here. !}
{% block reminders %}
{% for game, chapters in reminders -%}
#let {{ game }}-reminders() = [{{ <reminders chapters={chapters}/> }}]
{% endfor %}
{% endblock reminders %}
