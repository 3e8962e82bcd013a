{! Pieces of a dungeon's key that more than one page uses. !}

{% component map_data(map) -%}
(
  width: {{ map.width }}, height: {{ map.height }},
  numbers: ({% for label in map.numbers %}({{ label.x }}, {{ label.y }}, {{ label.text }}), {% endfor %}),
  captions: ({% for label in map.captions %}({{ label.x }}, {{ label.y }}, "{{ label.text }}"), {% endfor %}),
  legend: ({% for symbol in map.legend %}("{{ symbol.name }}", "{{ symbol.svg | safe }}"), {% endfor %}),
  north: "{{ map.north | safe }}",
  svg: "{{ map.svg | safe }}",
)
{%- endcomponent map_data %}

{% component runs(runs, id) -%}
{% for run in runs %}{% if run.pair is defined %}#box[#room-ref({{ id }}, {{ run.pair[0] }})–#room-ref({{ id }}, {{ run.pair[1] }})];{% elif run.room is defined %}#room-ref({{ id }}, {{ run.room }});{% elif run.bold %}#strong[{{ run.text }}];{% else %}{{ run.text }}{% endif %}{% endfor %}
{%- endcomponent runs %}

{% component room(room, id) -%}
room({{ id }}, {{ room.number }}, [{{ room.name }}])[{{ <runs runs={room.runs} id={id}/> }}
{% for bullet in room.bullets -%}
#bullet[{% if bullet.name %}#strong[{{ bullet.name }}:] {% endif %}{{ <runs runs={bullet.runs} id={id}/> }}]
{% endfor -%}
#par(emph[{% for exit in room.exits %}{{ exit.lead }}{% if exit.to is number %}~#room-ref({{ id }}, {{ exit.to }});{% endif %}{{ <runs runs={exit.runs} id={id}/> }} {% if exit.ruling %}#emph[{{ <runs runs={exit.ruling} id={id}/> }}] {% endif %}{% endfor %}])]
{%- endcomponent room %}

{% component find(find) -%}
{% if find.kind == "relic" -%}
#strong[{{ find.name }}]{% if find.particulars %} ({{ find.particulars }}){% else %};{% endif %}. {{ find.effect }}{% if find.recharge %} #emph[Recharge:] {{ find.recharge }}.{% endif %}
{%- else -%}
#strong[{{ find.name }}] (spellbook{% if find.number %}~{{ find.number }}{% endif %}). {{ find.effect }}
{%- endif %}
{%- endcomponent find %}
