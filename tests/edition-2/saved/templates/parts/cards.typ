{! What stands on each kind of card. !}

{% component find_text(find) -%}
{% if find.kind == "spellbook" -%}
{% if find.number %}#strong[No.~{{ find.number }}.] {% endif %}{{ find.effect }}

#emph[{{ find.quirk }}]
{%- elif find.kind == "relic" -%}
#emph[{{ find.look }}]

{{ find.effect }}

{% if find.recharge %}#strong[Recharge:] {{ find.recharge }}.{% endif %}

{{ find.particulars }} #h(0.3em) #pips({{ find.uses }})
{%- else -%}
{% if find.stat_line %}#strong[{{ find.stat_line }}]{% endif %}

#emph[{{ find.look }}]

{% if find.want %}#strong[Wants] {{ find.want }}. {% endif %}{{ find.trick }}

{% if find.sign %}#strong[Sign:] {{ find.sign }}.{% endif %}

{% if find.critical %}#strong[{% if find.stat_line %}Critical damage{% else %}At its worst{% endif %}:] {{ find.critical }}.{% endif %}
{%- endif %}
{%- endcomponent find_text %}

{% component foot(card) -%}
{% if card.origin %}foot: origin("{{ card.origin.recipe }}", {{ card.origin.edited }}), {% endif %}
{%- endcomponent foot %}

{! Each is an expression that ends in a comma. A shrine needs two cards. !}
{% component card(card) -%}
{% if card.kind == "shrine" -%}
card({{ <foot card={card}/> }}[{{ card.name }}], [{{ card.title }}: {{ card.domain }}], art: "{{ card.picture | safe }}")[{{ <shrine_scene shrine={card}/> }}],
card({{ <foot card={card}/> }}[{{ card.deity }}], [{{ card.symbol }}])[{{ <shrine_terms shrine={card}/> }}

{{ <shrine_tales shrine={card}/> }}],
{%- elif card.kind == "prompt" -%}
card({{ <foot card={card}/> }}[{{ card.question | capitalize | replace(from="Npc", to="Stranger") }}], [Oracle], art: "{{ card.picture | safe }}")[{{ <roll prompt={card}/> }}

{{ card.text }}],
{%- elif card.will is defined -%}
card({{ <foot card={card}/> }}[{{ card.name }}], [Will~{{ card.will }}, Wiles~{{ card.wiles }}, Wits~{{ card.wits }}, Sign~{{ card.sign }}], art: "{{ card.picture | safe }}")[{{ card.backstory }}

#strong[Sign:] {{ card.omen }}

#strong[Items:] {{ card.items | join(sep="; ") }}

#strong[Burden:] {{ card.burden }}

#strong[Objective:] {{ card.objective }}

#strong[Wounds:] {{ card.wounds }} #pips(3)],
{%- elif card.gear is defined -%}
card({{ <foot card={card}/> }}[{{ card.name }}], [{{ card.title }}{% if card.age %}, aged~{{ card.age }}{% endif %}{% if card.service %} · {{ card.service.wage }}~gp a day{% endif %}], art: "{{ card.picture | safe }}")[#strong[{{ card.stat_line }}]

{{ <kit_list who={card}/> }}

{{ card.portrait }}

{% if card.service %}{{ <terms service={card.service}/> }}{% else %}{{ card.bond or "" }}{% endif %}
{% for spell in card.spells %}
{{ <spell spell={spell}/> }}
{% endfor %}],
{%- else -%}
card({{ <foot card={card}/> }}[{{ card.name }}], [{{ card.kind | capitalize }}], art: "{{ card.picture | safe }}")[{{ <find_text find={card}/> }}],
{%- endif %}
{%- endcomponent card %}
