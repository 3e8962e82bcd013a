{! The picture in a virtual tabletop file. It must fill its page exactly, an inch to a square. !}
#page(width: {{ columns }}in, height: {{ rows }}in, margin: 0pt, picture("{{ svg | safe }}", width: 100%, height: 100%))
