{! A deck. Each card is a page, and eight of them then share a sheet. !}
#({% for card in cards %}
{{ <card card={card}/> }}{% endfor %}
).join()
