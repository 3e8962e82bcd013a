{! A shrine's text and an oracle's prompt, for pages and for cards. !}

{% component shrine_scene(shrine) -%}
{{ shrine.place }} {{ shrine.idol }} {{ shrine.state }}
{%- if shrine.keeper %}

#strong[Keeper.] {{ shrine.keeper }}
{%- endif %}{% if shrine.scene %}

#strong[Just now.] {{ shrine.scene }}{% endif %}
{%- endcomponent shrine_scene %}

{% component shrine_terms(shrine) -%}
#strong[Offer] {{ shrine.offering }}, for #strong[{{ shrine.blessing.name }}.] {{ shrine.blessing.text }}

#strong[Never] {{ shrine.taboo }}. {{ shrine.displeasure }}
{%- endcomponent shrine_terms %}

{% component shrine_tales(shrine) -%}
#strong[A bold tale.] {{ shrine.bold }}

#strong[A creative tale.] {{ shrine.creative }}

#strong[A moral tale.] {{ shrine.moral }}
{%- endcomponent shrine_tales %}

{% component told_tales(shrine) -%}
#emph[Each character can tell the god of one deed.] {{ <shrine_tales shrine={shrine}/> }}
{%- endcomponent told_tales %}

{% component roll(prompt) -%}
{% for die in prompt.dice %}#box(stroke: 0.4pt, radius: 1.5pt, width: 0.95em, outset: (y: 1.6pt), align(center, fine[{{ die }}]))#h(1.5pt){% endfor %}{% if prompt.words %} #strong[{{ prompt.words }}.]{% endif %}
{%- endcomponent roll %}

{% component named_prompt(prompt) -%}
{% if prompt.words %}#strong[{{ prompt.words }}.] {% endif %}{{ prompt.text }}
{%- endcomponent named_prompt %}
