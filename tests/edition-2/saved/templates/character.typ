{! A Cairn character or hireling. On a sheet the two halves share one page, to be folded. !}
{% set who = character -%}
{! In a book, anyone but a witch or a veteran with a following takes one page. !}
{% set is_short = layout == "two-up" or (layout == "digest" and not odds and who.scars | length < 2 and who.hirelings | length < 2) -%}
{% if not is_short %}#turn-to("even"){% endif %}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, folded: {{ layout == "sheet" }}{% if odds and layout == "two-up" %}, size: dense-size{% endif %})[
{% block identity -%}
{% if layout == "zine" -%}
#zine-front([{{ title or who.name }}], "{{ recipe }}", {{ edited }}, art: "{{ who.picture | safe }}")[{{ <byline author={author}/> }}#caps[{{ who.title }}]{% if who.age %} #emph[aged~{{ who.age }}]{% endif %}

{{ who.portrait }}]
{% else -%}
#nameplate([{{ who.name }}], "{{ who.picture | safe }}")[#caps[{{ who.title }}]{% if who.age %} #h(0.3em) #emph[aged~{{ who.age }}]{% endif %}

{{ who.portrait }}]
{% endif -%}
{% endblock identity %}
{% block scores -%}
#scores({% for one in [["STR", who.str, who.str_max or 0], ["DEX", who.dex, who.dex_max or 0], ["WIL", who.wil, who.wil_max or 0], ["HP", who.hp, who.hp_max or 0]] -%}
score("{{ one[0] }}", {% if one[2] %}{{ one[2] }}, under: strong[now {{ one[1] }}]{% else %}{{ one[1] }}{% endif %}), {% endfor %}score("Armor", {{ who.armor }}, under: [at most 3]), score("Gold", {{ who.gold }}))
{% if layout == "zine" %}#notes(title: [Conditions], aside: [Deprived #pip]) #pagebreak(){% endif %}
{% endblock scores %}
{% block inventory -%}
#section([Inventory], aside: [{{ who.slots }} of 10 slots{% if layout != "zine" %} · all ten filled: 0~HP{% endif %}])
#side-by-side[#pocket[Hands and body]
{{ <slots lines={hands} first={1}/> }}
#pocket[Petty · no slot]
#block(above: 5pt)[{% for item in petty %}#box[{{ <gear_line item={item}/> }}]{% if not loop.last %}, {% endif %}{% endfor %}]
][#pocket[Backpack]
{{ <slots lines={backpack} first={5}/> }}]
{% if stowed %}#pocket[Stowed]
#block(above: 5pt)[{% for item in stowed %}{{ item.label }}{% if not loop.last %}, {% endif %}{% endfor %}]{% endif %}
{% endblock inventory %}
{% block story -%}
{% if who.spellbooks -%}
#section([Spellbook], aside: [{% if layout != "zine" %}both hands, read aloud, {% endif %}add 1~Fatigue])
{% for book in who.spellbooks %}{{ <spellbook book={book}/> }}

{% endfor %}{% endif -%}
{% if who.service -%}
#section([Terms], aside: [{{ who.service.wage }}~gp a day])
{{ <terms service={who.service}/> }}
{% endif -%}
{% if who.bond or ties -%}
#section[Bonds]
{{ who.bond or "" }}{% for tie in ties %} {{ tie }}{% endfor %}
{% endif -%}
{% if who.scars -%}
#section[Old scars]
{% for scar in who.scars %}#text(size: dense-size)[#strong[{{ scar.name }}.] {{ scar.story }}{% if scar.effect %} #emph[{{ scar.effect }}.]{% endif %}]

{% endfor %}{% endif -%}
{% if who.notes -%}
#section[From their keeper]
{% for note in who.notes %}#text(size: dense-size)[#strong[{{ note.name }}.] {{ note.text }}]

{% endfor %}{% endif -%}
{% endblock story %}
{% set roomy = (layout == "sheet" or layout == "digest") and not is_short -%}
{% set keeps_hirelings = odds and who.hirelings | length == 1 and who.scars | length < 2 -%}
{% if keeps_hirelings %}{{ <hireling who={who.hirelings[0]}/> }}{% endif %}
{% if roomy and who.scars | length < 5 %}#notes(title: [Scars and notes], aside: [Deprived #pip]) #colbreak(){% endif %}
{% block grimoire -%}
{% if odds -%}
#section([Grimoire], aside: [a pool of {{ who.magic_dice }}~MD])
{% for spell in who.spells %}#text(size: dense-size)[{{ <spell spell={spell}/> }}]

{% endfor -%}
{% if layout != "two-up" -%}
#witch-reminders()
#section[{{ odds.name }}]
#text(size: fine-size)[{{ <table table={odds}/> }}]
{% endif %}{% endif -%}
{% endblock grimoire %}
{% block hirelings -%}
{% if not keeps_hirelings %}{% for hireling in who.hirelings %}{{ <hireling who={hireling}/> }}
{% endfor %}{% endif -%}
{% endblock hirelings %}
{% block notes %}{% if layout != "zine" %}#notes(){% endif %}{% endblock notes %}
{% block rules %}{% if is_short %}{{ <pocket_rules chapters={pocket_rules}/> }}{% elif (not odds or keeps_hirelings or not who.hirelings) %}#cairn-reminders(){% endif %}{% endblock rules %}
]
