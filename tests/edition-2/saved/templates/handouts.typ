{! Papers, rumours and cards to cut out. They carry no recipe, since that would give away the key. !}
{! In a digest the notice backs the players' map, and all that is cut out has only a picture behind it. !}
{% include "look/spots.typ" %}
{% set backs_the_map = layout == "digest" and papers | length > 1 -%}
#let title = place(hide(heading(level: {% if papers | length > 1 %}2{% else %}1{% endif %})[Handouts]))
#let pieces = ([
{% block papers -%}
{% for paper in papers %}{% if not (backs_the_map and loop.first) -%}
#handout([{{ paper.title }}], "{{ paper.signed or "" }}")[{{ paper.text }}]
{% endif %}{% endfor -%}
{% endblock papers %}
], [
{% block rumours -%}
{% if rumours %}#slips({% for rumour in rumours %}
[#strong[{{ rumour.heard_by }}{% if stakes[loop.index0] is defined %}.] {{ stakes[loop.index0].text }} #emph[You have heard:]{% else %}] #emph[has heard:]{% endif %} {{ rumour.text }}],{% endfor %}){% endif %}
{% endblock rumours %}
], [
{% block cards -%}
{! A digest has each hireling on their master's page. !}
{% set shown = [card for card in cards if layout != "digest" or card.gear is undefined] -%}
{% if shown %}#card-row({% for card in shown %}
{{ <card card={card}/> }}{% endfor %}){% endif %}
{% endblock cards %}
])
{% if layout == "digest" -%}
#let next-leaf = turn-past("odd", "{{ plate | safe }}")
{% if backs_the_map -%}
#leaf[#title #set text(size: 13pt)
#handout([{{ papers[0].title }}], "{{ papers[0].signed or "" }}")[{{ papers[0].text }}] #spot("{{ spot | safe }}")]
{% endif -%}
#context {
  let (leaves, room) = (([{% if not backs_the_map %}#title{% endif %}],), page-size.last() - 2 * margin - 4mm)
  for piece in pieces.map(piece => text(size: dense-size, piece)) {
    let is-full = measure(leaves.last(), width: text-width).height > 0pt and measure(leaves.last() + piece, width: text-width).height > room
    if is-full { leaves.push(piece) } else { leaves.last() += piece }
  }
  for content in leaves { next-leaf + leaf(content) }
}
#next-leaf
{% else -%}
#leaf[#title #pieces.join() #spot("{{ spot | safe }}")]
{% endif -%}
