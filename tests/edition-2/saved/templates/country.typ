{! The country round a season's village, with the way to each site. !}
{% include "look/season.typ" %}
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, fitted(largest: if set-as == "sheet" { 10.5pt } else { 12pt }, [
#page-banner([The Country Round {{ village.name }}], listed: [The country])
#block(above: 8pt, width: 100%, align(center, vista({{ <vista_data map={map}/> }}, {% if layout == "sheet" and nights | length > 8 %}0.88 * {% endif %}text-width, "A map of the country")))
{% block routes -%}
#block(above: 6pt, table(
  columns: (auto, 1fr, 0.4fr, 0.4fr, 1fr),
  inset: (x: 3pt, y: 2.6pt),
  align: left + horizon,
  stroke: (_, y) => (bottom: if y == 0 { 0.5pt } else { 0.25pt + luma(150) }),
  table.header(..("Night", "Site", "Land", "Watches", "Landmark").map(head => fine(strong(head)))),
{%- for night in nights %}
[{{ night.number }}], [{{ night.week.route.site }}], [{{ night.week.route.lies }}], [{{ night.week.route.watches }}], [#ring("{{ night.landmark }}") {{ night.week.route.landmark.name }}],{% endfor %}))
#fine(emph[Each week’s page has its landmark and its meeting. The players’ copy has no numbers.])
{% endblock routes %}
{% if layout == "digest" -%}
], none))
#leaf(recipe: "{{ recipe }}", edited: {{ edited }}, fitted([
{% endif -%}
{% block travel -%}
{% for chapter in rules %}{% if loop.first -%}
#section([{{ chapter.title }}], aside: [† a house rule])
#in-columns(count: 3, {% for entry in chapter.entries or [] %}[{{ <rule entry={entry}/> }}], {% endfor %})
{% endif %}{% endfor -%}
{% endblock travel %}
{% if layout == "digest" %}{{ <running_it inn={inn}/> }}{% endif %}
], spot("{{ spot | safe }}")))
