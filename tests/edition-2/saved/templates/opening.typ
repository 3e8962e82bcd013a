{! The first page of a one-shot: what the game master reads before the players sit down. !}
{% include "look/spots.typ" %}
{% set dungeon = kit.dungeon -%}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, size: if set-as == "sheet" { 10.5pt } else { dense-size })[
#banner([{{ kit.name }}], text-width, size: 28pt)
{% block story -%}
#let story = [
#emph[A game night for {{ kit.party.members | length }} player{{ kit.party.members | length | pluralize }} of {% if kit.game == "wiles" %}Will, Wiles, Wits{% else %}Cairn{% endif %}. The pages as far as the rules are yours. The map, papers and characters after them are theirs.]
{% if dungeon.story -%}
#section[Tonight]
{{ dungeon.pitch }} #emph[Content notes: {{ content_notes }}]
{% else -%}
#section[What is going on]
{{ dungeon.history }} {{ wants }}
{% for subplot in subplots %}
#strong[Also.] {{ subplot }}
{% endfor %}{% endif -%}
#section[How it starts]
{{ dungeon.hook }} 

#emph[Show the players the paper headed “{{ kit.notice.title }}”, and give each the slip with their character’s name on it.{% if kit.writing.found_in %} They can find the paper headed “{{ kit.writing.title }}” in room~{{ kit.writing.found_in }}, so keep it until then.{% endif %}]
#section([{% if kit.game == "wiles" %}Objectives{% else %}What they might do{% endif %}]{% if kit.game == "wiles" %}, aside: [each one finished is a Story]{% endif %})
{% for objective in kit.objectives %}#hung(tick-box)[{{ objective }}.]
{% endfor %}]
{% if layout == "sheet" -%}
#block(above: 9pt, grid(columns: (170pt, 1fr), gutter: gutter, picture("{{ art | safe }}", width: 100%, alt: "A woodcut of the place"), story))
{% else %}#block(above: 9pt, story){% endif %}
{% endblock story %}
{% block rumours -%}
{% if kit.stakes -%}
#section[Why each has come]
{% for stake in kit.stakes %}#par(hanging-indent: 1.2em)[#strong[{{ stake.name }}:] {{ stake.text }}]
{% endfor %}{% endif -%}
#section[Rumours]
#grid(columns: (2.9em, 1fr), row-gutter: 0.6em,{% for rumour in kit.rumours %}
strong[{% if rumour.is_true %}True{% else %}False{% endif %}], [{{ rumour.text }} #emph[Heard by {{ rumour.heard_by }}.]],{% endfor %})
{% endblock rumours %}
{% block inn -%}
{% if kit.inn -%}
#section([{{ kit.inn.name }}], aside: [a Story told here buys gossip or a lead])
{{ kit.inn.look }} {{ kit.inn.keeper }} {{ kit.inn.fare }}

#side-by-side[{% for gossip in kit.inn.gossip %}#hung(tick-box)[#strong[Gossip.] {{ gossip }}]
{% endfor %}][{% for lead in kit.inn.leads %}#hung(tick-box)[#strong[Lead.] {{ lead }}]
{% endfor %}]
{% endif -%}
{% endblock inn %}
{% block threat -%}
{% if kit.threat -%}
#section([The threat: {{ kit.threat.name }}], aside: [{% if not dungeon.story %}{{ kit.threat.impact }} impact · {% endif %}a house rule])
#text(size: 12pt, ((pip,) * {{ kit.threat.segments }}).join([ ])) #h(0.4em) #strong[A timer of {{ kit.threat.segments }}.] {{ kit.threat.portents }} #strong[When it fills:] {{ kit.threat.end }}
{% endif -%}
{% if kit.residue -%}
#section([Residue], aside: [it never goes down · a house rule])
#side-by-side({% for stage in kit.residue %}[#turn-tracker(1) #strong[At {{ stage.name }}:] {{ stage.text }}], {% endfor %})
{% endif -%}
{% endblock threat %}
{% block denizens -%}
{% if kit.game == "cairn" and not dungeon.story -%}
#section[Who is there]
#two-columns({% for monster in monsters %}
[#strong[{{ monster.name }}.] {{ monster.look }}{% if monster.want %} #emph[Wants] {{ monster.want }}.{% endif %} {{ monster.trick }}],{% endfor %})
{% endif -%}
{% endblock denizens %}
{% block party -%}
#section[{{ kit.party.name }}]
#grid(columns: (2fr, 1fr, 3fr), row-gutter: 0.6em, column-gutter: 6pt,
{%- for who in characters %}
strong[{{ who.name }}], [{{ who.title }}], [{{ who.stat_line }}],
{%- for hireling in who.hirelings %}
pad(left: 1em)[{{ hireling.name }}], emph[{{ hireling.title }}], [{{ hireling.stat_line }}],{% endfor %}{% endfor %}
{%- for who in wanderers %}
strong[{{ who.name }}], grid.cell(colspan: 2)[Will~{{ who.will }}, Wiles~{{ who.wiles }}, Wits~{{ who.wits }}, Sign~{{ who.sign }}],{% endfor %})
{% endblock party %}
{% block tracker -%}
{% if kit.game == "cairn" and not dungeon.story %}#section([Turns], aside: [one lighting of a torch lasts six, by house rule])
#turn-tracker(if set-as == "sheet" { 8 } else { 5 }){% endif %}
#spot("{{ spot | safe }}")
{% endblock tracker %}
]
