# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Gargantuan Squiggoth:
    faction: Orks
    points: 500
    keywords: [frame, gargantuan squiggoth, monster, orks, titanic, towering, transport]
    toughness: 13
    save: 3+
    wounds: 30
    leadership: 7+
    weapons: [Huge tusks]
    rules:
      Damaged:
        bearer: [damaged 10]
      Deadly Demise 2D6:
        bearer: [deadly demise 2D6]
      Walking Bastion: [ignore hit modifiers]
      Firing Deck 11:
        bearer: [firing deck 11]
    options:
    - with:
      - [Supa-kannon]
      - [Kannon]
weapons:
  Huge tusks: {range: melee, A: 6, WS: 3+, S: 14, AP: -3, D: 12, abilities: [cleave 2]}
  Kannon:
    modes:
      shell: {range: 36, A: 2, BS: 5+, S: 10, AP: -2, D: D6+1, abilities: [rapid fire 2]}
      frag: {range: 36, A: 6, BS: 5+, S: 5, AP: 0, D: 1, abilities: [blast 1, rapid fire 6]}
  Supa-kannon: {range: 60, A: 8, BS: 5+, S: 12, AP: -2, D: 3, abilities: [blast 1]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 2, later: 100}
