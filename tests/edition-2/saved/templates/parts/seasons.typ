{! Pieces of a season that more than one page uses. !}

{% component vista_data(map) -%}
(
  width: {{ map.width }}, height: {{ map.height }},
  names: ({% for label in map.names %}({{ label.x }}, {{ label.y }}, "{{ label.text }}"), {% endfor %}),
  keys: ({% for label in map.keys %}({{ label.x }}, {{ label.y }}, "{{ label.text }}"), {% endfor %}),
  minor-keys: ({% for label in map.minor_keys %}({{ label.x }}, {{ label.y }}, "{{ label.text }}"), {% endfor %}),
  svg: "{{ map.svg | safe }}",
)
{%- endcomponent vista_data %}

{% component talk(rumour) -%}
“{{ rumour.text }}” #box(emph[{% if rumour.is_true %}True.{% else %}False.{% endif %}])
{%- endcomponent talk %}

{% component running_it(inn) -%}
#section[Running it]
#in-columns(
  entry[Before the first night,][read the village and its trouble. The party has just taken beds at {{ inn }}, and means to stay the season. Give the players the two maps and the characters at the back. For a night’s handouts and cards, print it alone.],
  entry[Each week][has a page of its own. Play its news, let the patron ask, and take the road. The story and its map follow; bend their month and weather to yours. Afterwards, come back to it and tick what happened, and then take the week between.],
  entry[What is ticked stays true.][Look over the earlier weeks before each night. If a villager is dead or gone, someone from the same house takes over their part. If the party turns a job down, tick that and go on to the next week.],
  entry[A lead][points to the next site, a week before its trouble comes to a head. A party that has it can ask about the place. Tell them one useful thing from its story’s boxed rule, and which of its rumours are true. Any site that is visited before its week has nothing afoot yet, beyond what the inn says.],
)
{%- endcomponent running_it %}
