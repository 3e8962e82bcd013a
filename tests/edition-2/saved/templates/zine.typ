{! The eight panels of a dungeon that a story owns. Its map, timeline, events and creatures are on the back of the sheet. !}
{% include "look/story.typ" %}
#leaf(size: dense-size, (width, height) => {
  zine-front([{{ title or page.dungeon.name }}], "{{ recipe }}", {{ edited }}, art: "{{ art | safe }}")[{{ <byline author={author}/> }}#emph[{{ page.district.pitch }}] Unfold the sheet for the map, timeline, events and creatures.]
  let story = ({% block story %}{{ <story_situation page={page}/> }}{{ <story_endings page={page}/> }}{% endblock story %}).join()
  let rooms = ({% block rooms %}{% for room in level.rooms %}
  {{ <room room={room} id={page.site}/> }},{% endfor %}{% for find in level.finds %}
  note({% if loop.first %}title: [Finds]{% endif %})[{{ <find find={find}/> }}],{% endfor %}{% endblock rooms %}).join()
  // A long story takes slightly smaller type. Headings that keep with their text waste part of each of the seven panels.
  set text(size: if measure(story + rooms, width: width).height > 6.6 * height { dense-size - 0.5pt } else { dense-size })
  story + rooms
  spot("{{ spot | safe }}")
})
