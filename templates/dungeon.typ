{! A dungeon: one level's map with its rooms, events and stat lines. !}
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
#let events = ({% block events %}{% for event in events %}
note({% if loop.first %}title: [Events], aside: [d6]{% endif %})[#hung(strong[{{ event.roll }}], indent: 0.8em)[#strong[{{ event.name }}.] {{ event.text }}]],{% endfor %}{% endblock events %})
#let denizens(detail) = ({% block denizens %}{% for monster in level.monsters %}
note({% if loop.first %}title: [Denizens]{% endif %})[#strong[{{ monster.name }}.]
{%- if monster.stat_line %} {{ monster.stat_line }}. #emph[Critical:] {{ monster.critical }}.{% endif %} #if detail > 1 [{{ monster.look }}]
{%- if monster.id == dungeon.threat %} #emph[Too much to fight.] {{ monster.trick }}{% elif monster.stat_line %} #if detail > 0 [{{ monster.trick }}]{% else %} {{ monster.trick }}{% endif %}],{% endfor %}{% endblock denizens %})
#let extras = ({% block extras %}{% for find in level.finds %}
note({% if loop.first %}title: [Finds]{% endif %})[{{ <find find={find}/> }}],{% endfor %}
{% if forecast and level.first -%}
note(title: [Forecast], aside: [a simulation of {{ dungeon.forecast.delves }} delves], figures(([careful], [reckless]){% for row in forecast %}, ([{{ row[0] }}], [{{ row[1] }}], [{{ row[2] }}]){% endfor %})),
{%- endif %}{% endblock extras %})
{% if layout == "zine" -%}
#leaf(size: dense-size, (width, height) => {
  zine-front([{{ dungeon.name }}], "{{ recipe }}", {{ edited }}, art: "{{ art | safe }}", story)
  site-in-panels({{ site }}, map, rooms, (events, denizens(1), extras), width, height)
})
{% else -%}
#to-left-page()
#let head = site-head(
  [{% if level.first %}{{ dungeon.name }}{% else %}{{ level.name }}{% endif %}],
  {% if in_kit or not level.first %}level: 2, listed: [{{ level.name or "Map and key" }}],{% endif %}
  aside: [{% if level.first %}{% if level.name %}{{ level.name }} · {% endif %}{{ dungeon.theme }} · {{ dungeon.rooms | length }}~rooms · {{ dungeon.danger }}{% else %}{{ dungeon.name }}{% endif %}],
  story,
)
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, size: dense-size, site({{ site }}, head, map, rooms, events, denizens, extras))
{% endif %}
