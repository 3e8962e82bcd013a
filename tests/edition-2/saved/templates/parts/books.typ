{! A book's own matter. !}

{% component intro_spans(spans) -%}
{% for span in spans %}#text({% if span.bold %}weight: "bold", {% endif %}{% if span.italic %}style: "italic", {% endif %}"{{ span.text }}");{% if span.ends_line and not loop.last %}#linebreak();{% endif %}{% endfor %}
{%- endcomponent intro_spans %}

{% component intro_block(part, first) -%}
{% if part.is_a_rule %}#block(width: 100%, spacing: 1.4em, flourish)
{%- elif part.heading and first %}#banner([{{ <intro_spans spans={part.spans}/> }}], text-width, size: 18pt)
{%- elif part.heading %}#block(above: 1.5em, sticky: true, {% if part.heading < 3 %}named{% else %}strong{% endif %}[{{ <intro_spans spans={part.spans}/> }}])
{%- else %}#pad(left: calc.min({{ part.depth }}, 6) * 1.4em, {% if part.is_quoted %}emph{% endif %}[
{%- if part.mark %}#place(dx: -1.4em)[{{ part.mark }}];{% endif %}{{ <intro_spans spans={part.spans}/> }}])
{%- endif %}
{%- endcomponent intro_block %}

{! Each dungeon's page is that of the next main heading with its name. !}
{% component anthology(entries) -%}
#section[Contents]
#context {
  let headings = query(heading.where(level: 1, outlined: true))
  for (name, card, pitch) in ({% for entry in entries %}([{{ entry.name }}], [{{ entry.card }}], [{{ entry.pitch }}]), {% endfor %}) {
    let at = headings.position(found => found.body == name)
    let line = named(name) + box(width: 1fr, inset: (x: 3pt), repeat(gap: 3pt)[.])
    if at != none {
      line = link(headings.at(at).location(), line + str(headings.at(at).location().page()))
      headings = headings.slice(at + 1)
    }
    block(above: 0.85em, below: 0pt, breakable: false, line + linebreak() + text(size: dense-size, pitch + [ ] + emph(card)))
  }
}
{%- endcomponent anthology %}

{% component byline(author) -%}
{% if author %}#block(width: 100%, align(center, smallcaps[{{ author }}]));{% endif %}
{%- endcomponent byline %}
