{! The page that is read before a district's key, and in a large site the page that holds the districts together. !}
{% include "look/story.typ" %}
{% if page.overview -%}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, size: if set-as == "sheet" { 11pt } else { 9.5pt })[
{% block overview -%}
#story-head([{{ page.dungeon.name }}], emph[{{ page.dungeon.theme | capitalize }} · {{ page.dungeon.rooms | length }}~rooms · {{ page.dungeon.danger }}], text-width{% if page.in_kit %}, level: 2, listed: [The site]{% endif %})
#content-notes[{{ page.content_notes }}]
#topic[The place][{{ <runs runs={page.overview.history} id={page.site}/> }}]
#topic([Districts], aside: [each has its own entrance and events, and its clock starts when the party gets there])[{% for district in page.overview.districts %}
#lead-in[{{ district.name }} (rooms~{{ district.first_room }}–{{ district.last_room }}).][{{ district.pitch }}]{% endfor %}]
#topic[What the neighbours want][{% for line in page.overview.neighbours %}
#lead-in[{{ line.name }}.][{{ <runs runs={line.runs} id={page.site}/> }}]{% endfor %}{% for dealing in page.overview.dealings %}
#lead-in[Between them.][{{ <runs runs={dealing} id={page.site}/> }}]{% endfor %}]
#block(width: 100%, height: 1fr, above: 12pt, layout(room => if room.height > 70pt { align(center + horizon, picture("{{ art | safe }}", height: calc.min(room.width, room.height), alt: "A woodcut of the place")) }))
{% endblock overview %}
]
{% endif -%}
#turn-past("even", "{{ plate | safe }}")
{% if in_season %}#set heading(outlined: false, bookmarked: true){% endif %}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, size: dense-size, story-page(
{% block head -%}
story-head([{{ page.district.name }}], text(size: 10pt)[#emph[{{ page.district.pitch }}] #h(0.6em) #box(fine[{{ page.district.tone }} {{ page.district.plot }} · {{ page.rooms }}~rooms · {{ page.dungeon.danger }}])], text-width{% if page.in_kit or page.dungeon.overview %}, level: 2{% endif %}{% if page.in_kit and not page.dungeon.overview %}, listed: [The story]{% endif %}){% if not page.dungeon.overview %} + content-notes[{{ page.content_notes }}]{% endif %},
{% endblock head %}
({% block reading %}{{ <story_situation page={page}/> }}{% endblock reading %}),
({% block playing %}{{ <story_timeline page={page}/> }}{{ <story_endings page={page}/> }}{{ <story_perils page={page} edited={edited}/> }}{% endblock playing %}),
{% block track %}turn-track(({% for step in page.district.timeline %}{{ step.turn }}, {% endfor %})),{% endblock track %}
spot("{{ spot | safe }}"),
art: ("{{ spot | safe }}", "{{ plate | safe }}"),
))
