{! Pieces of a sheet that more than one page uses. !}

{% component gear_line(item) -%}
{{ item.name }}{% if item.figures %} #strong[{{ item.figures }}]{% endif %}{% if item.note %} #fine[#emph[{{ item.note }}]]{% endif %}{% if item.uses is number %} #h(1fr)#uses({{ item.uses }}){% endif %}
{%- endcomponent gear_line %}

{% component slots(lines, first) -%}
{% for line in lines -%}
#slot({{ first + loop.index0 }})[{% if line.name is defined %}{{ <gear_line item={line}/> }}{% elif line.continues %}#fine[#emph[{{ line.continues }}]]{% else %}#hide[X]{% endif %}]
{% endfor -%}
{% endcomponent slots %}

{% component spellbook(book) -%}
#named[{{ book.name }}] {% if book.number %}#fine[no.~{{ book.number }}]{% endif %} #h(0.2em) {{ book.effect }} #emph[{{ book.quirk }}]
{%- if book.armor %} #fine[Its +{{ book.armor }}~Armor counts while it is held, and is not in the Armor box.]{% endif %}
{%- endcomponent spellbook %}

{% component spell(spell) -%}
#named[{{ spell.name }}] #h(0.2em) #strong[{{ spell.dice }}~MD, {{ spell.needs }}+] #h(0.2em) {{ spell.effect }}{% if spell.look %} #emph[{{ spell.look }}]{% endif %}
{%- endcomponent spell %}

{% component kit_list(who) -%}
{% for item in who.gear %}{{ item.label }}{% if item.uses %}~#pips({{ item.uses }}){% endif %}, {% endfor %}{{ who.gold }}~gp.
{%- endcomponent kit_list %}

{% component terms(service) -%}
{% if service.skill %}{{ service.skill }} {% endif %}{{ service.motive }} #emph[{{ service.line }}]
{%- endcomponent terms %}

{% component hireling(who) -%}
#section([Hireling]{% if who.service %}, aside: [{{ who.service.wage }}~gp a day]{% endif %})
#block[#set par(spacing: 0.55em); #set text(size: dense-size)
#named[{{ who.name }}] #emph[{{ who.title }}{% if who.age %}, aged~{{ who.age }}{% endif %}.] {{ who.portrait }}

#strong[{{ who.stat_line }}.] {{ <kit_list who={who}/> }}

{% if who.service %}{{ <terms service={who.service}/> }}{% endif %}
{% for book in who.spellbooks %}
{{ <spellbook book={book}/> }}
{% endfor %}{% for spell in who.spells %}
{{ <spell spell={spell}/> }}
{% endfor %}]
{%- endcomponent hireling %}

{% component rule(entry) -%}
#strong[{{ entry.name }}.]{% if entry.house %}#house;{% endif %} {{ entry.text }}
{%- endcomponent rule %}

{% component table(table) -%}
#chart-table(({% for head in table.columns %}"{{ head }}", {% endfor %}),
{%- for row in table.rows %}{% for cell in row %} "{{ cell }}",{% endfor %}
{% endfor %})
{%- endcomponent table %}

{% component pocket_rules(chapters) -%}
{% for chapter in chapters -%}
#section([{{ chapter.title }}], above: 0.8em)
#fine[{% for entry in chapter.entries %}{{ <rule entry={entry}/> }} {% endfor %}]
{% endfor -%}
{% endcomponent pocket_rules %}

{% component reminders(chapters) -%}
{% for chapter in chapters -%}
{% set ruled = [entry for entry in chapter.entries if entry.house] -%}
#section([{{ chapter.title }}]{% if ruled %}, aside: [† a house rule]{% endif %})
#text(size: dense-size)[#set par(spacing: 0.7em, leading: 0.42em)
#two-columns({% for entry in chapter.entries %}
[{{ <rule entry={entry}/> }}],{% endfor %})]
#v(3pt)
{% endfor -%}
{% endcomponent reminders %}
