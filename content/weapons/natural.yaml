talons:
  name: talons
  type: natural

fangs:
  name: fangs
  type: natural

tusks:
  name: tusks
  type: natural

horns:
  name: horns
  type: natural

jaws:
  name: jaws
  type: natural

hands:
  name: hands
  type: natural

sting:
  name: sting
  type: natural

tail:
  name: tail
  type: natural
