{! One map with its rooms. A dungeon of four scenes has its story, events and stat lines here too. !}
#let story = [
{% block story -%}
{% if level.first -%}
{% if not in_kit %}{{ dungeon.history }} {% endif %}{{ wants }}
{% if not in_kit %}#strong[Hook:] #emph[{{ dungeon.hook }}]{% endif %}
{% if dungeon.asides or in_kit %}
{% endif %}#strong[Prize:] {{ dungeon.prize }} (#room-ref({{ site }}, {{ dungeon.goal }})). #strong[Will talk:] {{ dungeon.talker }}.
{% if not in_kit %}{% for subplot in subplots %}

#strong[Also.] {{ subplot }}{% endfor %}{% endif %}
{% endif -%}
{% endblock story %}]
#let map = {{ <map_data map={level.map}/> }}
#let rooms = ({% block rooms %}{% for room in level.rooms %}
{{ <room room={room} id={site}/> }},{% endfor %}{% endblock rooms %})
#let events = ({% block events %}{% for event in dungeon.events %}
note({% if loop.first %}title: [Events], aside: [d6]{% endif %})[#hung(strong[{{ event.roll }}], indent: 0.8em)[#strong[{{ event.name }}.] {{ event.text }}
{%- if loop.first %}{% for row in dungeon.encounters %} #box[{{ row.on[0] }}{% if row.on[1] > row.on[0] %}–{{ row.on[1] }}{% endif %}:]~{{ row.text }}.{% endfor %}{% endif %}]],{% endfor %}{% endblock events %})
#let denizens(detail) = ({% block denizens %}{% for monster in level.monsters %}
note({% if loop.first %}title: [Denizens]{% endif %})[#strong[{{ monster.name }}.]
{%- if monster.stat_line %} {{ monster.stat_line }}.{% endif %}
{%- if not in_kit or not monster.stat_line %} {{ monster.look }}{% endif %}
{%- if monster.id == dungeon.threat %} #emph[Too much to fight.]{% endif %} {{ monster.trick }}
{%- if monster.stat_line and monster.critical %} #emph[Critical:] {{ monster.critical }}.{% endif %}],{% endfor %}{% endblock denizens %})
#let extras = ({% block extras %}{% for find in level.finds %}
note({% if loop.first %}title: [Finds]{% endif %})[{{ <find find={find}/> }}],{% endfor %}
{% if forecast and level.first and not dungeon.story -%}
note(title: [Forecast], aside: [a simulation, {% if edited %}made before the edits{% else %}for a party of {{ dungeon.forecast.party | length }}{% endif %}], figures(([careful], [reckless]){% for row in forecast %}, ([{{ row[0] }}], [{{ row[1] }}], [{{ row[2] }}]){% endfor %})),
{%- endif %}{% endblock extras %})
{% if dungeon.story or in_kit %}#set heading(offset: 1){% endif %}
{% if dungeon.story -%}
{% include "look/story.typ" %}
#turn-past("even", "{{ plate | safe }}")
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, size: dense-size, keyed({{ site }}, key-head[{{ level.name or dungeon.name }}], map, rooms, extras, spot("{{ spot | safe }}"), art: "{{ plate | safe }}"))
{% elif layout == "zine" -%}
#leaf(size: dense-size, (width, height) => {
  zine-front([{{ title or dungeon.name }}], "{{ recipe }}", {{ edited }}, art: "{{ art | safe }}", [{{ <byline author={author}/> }}#story])
  site-in-panels({{ site }}, map, rooms, (events, denizens(2), extras), width, height)
})
{% else -%}
{% include "look/spots.typ" %}
#turn-past("even", "{{ plate | safe }}")
#let head = site-head(
  [{% if level.first %}{{ dungeon.name }}{% else %}{{ level.name }}{% endif %}],
  {% if in_kit or not level.first %}level: 2, listed: [{{ level.name or "Map and key" }}],{% endif %}
  aside: [{% if level.first %}{% if level.name %}{{ level.name }} · {% endif %}{{ dungeon.theme }} · {{ dungeon.rooms | length }}~rooms · {{ dungeon.danger }}{% else %}{{ dungeon.name }}{% endif %}],
  story,
)
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, size: dense-size, site({{ site }}, head, map, rooms, events, denizens, extras))
{% endif %}
