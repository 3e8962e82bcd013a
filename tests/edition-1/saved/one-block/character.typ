{% extends "built-in/character.typ" %}
{% block rules %}
#section[House rules]
{{ character.name }} may reroll one die a night.
{% endblock %}
