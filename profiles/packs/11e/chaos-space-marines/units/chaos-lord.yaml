# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Lord:
    faction: Chaos Space Marines
    points: 95
    keywords: [chaos, chaos lord, character, grenades, heretic astartes, infantry]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Daemon hammer, Plasma pistol]
    rules:
      Chance for Glory: ['+1 strength: melee and if used', '+1 attacks: melee and if used', '+1 ap: melee and if used', '+1 damage: melee and if used']
    options:
    - replace: [Daemon hammer]
      with:
      - [Astartes chainsword]
      - [Accursed weapon]
    - replace: [Plasma pistol]
      with:
      - [Power fist]
    can_lead: [Chosen, Legionaries, Nemesis Claw, Red Corsairs Raiders]
weapons:
  Accursed weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 1}
  Astartes chainsword: {range: melee, A: 7, WS: 2+, S: 5, AP: -1, D: 1}
  Daemon hammer: {range: melee, A: 5, WS: 3+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Lord of Chaos: e2751fe333, Chance for Glory: 3b14117d39, (models): 1440ede1ac, (options): fa73d5f65a, (attachments): 93ba40d47d}
