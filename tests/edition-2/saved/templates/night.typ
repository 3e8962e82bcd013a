{! The Warden's page for a one-shot that a story owns: its own prompts, and its shrine. !}
{% include "look/spots.typ" %}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, size: if set-as == "sheet" { 11pt } else { dense-size })[
#banner([{{ oracle.name }}], text-width, size: if set-as == "sheet" { 22pt } else { 16pt }, level: 2)
{% block oracle -%}
{% for group in oracle.groups -%}
{% if group.prompts[0].question == "complication" -%}
#section([Complications], aside: [when a plan goes too smoothly, or the table goes quiet, take the next])
{% for prompt in group.prompts %}#hung(tick-box)[{{ <named_prompt prompt={prompt}/> }}]
{% endfor -%}
{% elif group.prompts[0].question == "reaction" -%}
#section([In their own words], aside: [to open a scene, or to find the voice])
{% for voice in voices %}#par(hanging-indent: 1.2em)[#strong[{{ voice.name }}:] {{ voice.text }}]
{% endfor -%}
{% else -%}
#section([{{ group.name }}]{% if group.prompts[0].question == "npc" %}, aside: [when the party asks around, or needs a witness or a new friend]{% endif %})
{% for prompt in group.prompts %}#hung(tick-box)[{{ <named_prompt prompt={prompt}/> }}]
{% endfor -%}
{% endif -%}
{% endfor -%}
{% endblock oracle %}
{% block shrine -%}
#block(above: 1.4em, breakable: false)[
#place(hide(heading(level: 2)[{{ shrine.name }}]))
#section([{{ shrine.name }}, {{ shrine.title }}], aside: [{% if shrine.room %}in room~{{ shrine.room }}{% else %}on the way there{% endif %}])
#grid(columns: (if set-as == "sheet" { 80pt } else { 44pt }, 1fr), gutter: gutter, picture("{{ shrine.picture | safe }}", alt: "The god’s symbol"))[{{ <shrine_scene shrine={shrine}/> }} #emph[A god of {{ shrine.domain }}.]]
#side-by-side[{{ <shrine_terms shrine={shrine}/> }}][{{ <told_tales shrine={shrine}/> }}]]<part-shrine>
{% endblock shrine %}
#spot("{{ spot | safe }}")
]
