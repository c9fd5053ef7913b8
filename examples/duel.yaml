# yaml-language-server: $schema=../schema/situation.schema.json
# Is one wolf a fair match for Mira?
system: d20
fighters:
  - { id: Mira, side: party, hp: 24, block: 15, dodge: 16, weapons: [{ name: sword, hit: 9, damage: 1d8+1 }] }
  - { id: Wolf, side: enemies, hp: 14, dodge: 13, weapons: [{ name: fangs, hit: 10, damage: 2d4 }] }
