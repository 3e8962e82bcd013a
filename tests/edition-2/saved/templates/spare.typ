{! Pages that make up a booklet's or a zine's count. Only a player's pages are ruled. !}
{% if plates -%}
{% for plate in plates %}#bare-page(align(center + horizon, picture("{{ plate.plate | safe }}", width: 72%, alt: "A woodcut")))
{% endfor -%}
{% else -%}
#for index in range({{ count }}) { bare-page((notes(), section[Map] + graph-paper()).at(calc.rem(index, 2))) }
{% endif -%}
