{! The topics of a story's page. `page` is what story.typ is given. Each is an expression that ends in a comma. !}

{% component story_points(points, id) -%}
{% if points %}#points({% for point in points %}[{% if point.name %}#strong[{{ point.name }}:] {% endif %}{{ <runs runs={point.runs} id={id}/> }}], {% endfor %}){% endif %}
{%- endcomponent story_points %}

{% component story_situation(page) -%}
topic[What is going on][{% for paragraph in page.history %}{{ <runs runs={paragraph} id={page.site}/> }}

{% endfor %}],
topic[How it starts][#lead-in[Hook.][{{ <runs runs={page.hook} id={page.site}/> }}]
#lead-in[On arrival.][{{ <runs runs={page.arrival} id={page.site}/> }}]],
{% if page.rule %}block(width: 100%, spacing: 0pt, inset: (top: 1em), own-rule[{{ page.rule.name }}][{{ <runs runs={page.rule.runs} id={page.site}/> }}{{ <story_points points={page.rule.points} id={page.site}/> }}]),{% endif %}
{% for person in page.people -%}
[#{% if loop.first %}topic[People]{% else %}further{% endif %}[#strong[{{ person.name }}];{{ <runs runs={person.runs} id={page.site}/> }}{{ <story_points points={person.points} id={page.site}/> }}]#label("part-person-{{ page.district.story }}-{{ loop.index0 }}")],
{% endfor %}
{%- endcomponent story_situation %}

{% component story_timeline(page) -%}
topic([If nobody interferes], aside: [turns from arrival])[{% for step in page.timeline %}#numbered[{{ step.name }}][{{ <runs runs={step.runs} id={page.site}/> }}]
{% endfor %}#fine(emph[Skip whatever the party has made impossible.])],
{%- endcomponent story_timeline %}

{% component story_endings(page) -%}
topic[Endings][{% for ending in page.endings %}#lead-in[{{ ending.name }}.][{{ <runs runs={ending.runs} id={page.site}/> }}]
{% endfor %}],
{%- endcomponent story_endings %}

{% component story_perils(page, edited) -%}
topic([Events], aside: [d6: lingering, haste or noise])[{% for event in page.events %}#numbered([{{ loop.index }}], indent: 1em)[#strong[{{ event.name }}.] {% if not loop.first or page.encounters | length != 1 %}{{ <runs runs={event.runs} id={page.site}/> }}{% endif %}
{%- if loop.first %}{% for row in page.encounters %} {% if page.encounters | length > 1 %}#box(emph[{{ row.name }}:])~{% endif %}{{ <runs runs={row.runs} id={page.site}/> }}{% endfor %}{% endif %}]
{% endfor %}#fine(emph[Each encounter comes once. A group is extra to any in the rooms.])],
{% for creature in page.creatures -%}
[#{% if loop.first %}topic[Creatures]{% else %}further{% endif %}[#strong[{{ creature.lead }}];{% if creature.people %} ({% if creature.is_a_group %}also {% endif %}{{ creature.people }}){% endif %}. {% if creature.stat_line %}{{ creature.stat_line }}.{% elif creature.want %}Wants {{ creature.want }}.{% endif %} {{ <runs runs={creature.runs} id={page.site}/> }}
{%- if creature.critical %} #emph[{% if creature.stat_line %}Critical damage{% else %}At its worst{% endif %}:] {{ <runs runs={creature.critical_runs} id={page.site}/> }}.{% endif %}{{ <story_points points={creature.rulings} id={page.site}/> }}
{%- if loop.last and (page.casting or page.dungeon.game == "cairn") %}#footnote-line[{{ page.casting }}{% if page.dungeon.game == "cairn" %} Anyone else has 2~HP, scores of 10 and no weapon.{% endif %}]{% endif %}]#label("part-monster-{{ creature.id }}")],
{% endfor %}
{% if page.forecast -%}
topic([Forecast], aside: [a simulation, {% if edited %}made before the edits{% else %}for a party of {{ page.dungeon.forecast.party | length }}{% endif %}], figures(([careful], [reckless]){% for row in page.forecast %}, ([{{ row[0] }}], [{{ row[1] }}], [{{ row[2] }}]){% endfor %})
{%- if page.forecast_caution %} + further(strong[{{ page.forecast_caution }}]){% endif %} + footnote-line[It fights by Cairn’s rules alone, and leaves out this story’s own.]),
{%- endif %}
{%- endcomponent story_perils %}
