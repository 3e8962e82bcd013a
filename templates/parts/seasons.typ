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
