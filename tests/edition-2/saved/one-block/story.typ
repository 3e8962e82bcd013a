{% extends "built-in/story.typ" %}
{% block track %}block(inset: (top: 11pt))[The Warden rolls in the open.],{% endblock track %}
