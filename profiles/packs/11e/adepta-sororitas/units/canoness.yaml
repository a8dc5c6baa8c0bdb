# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Canoness:
    faction: Adepta Sororitas
    points: 60
    keywords: [adepta sororitas, canoness, character, grenades, imperium, infantry]
    toughness: 3
    save: 3+
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Hallowed chainsword, Bolt Pistol]
    rules:
      The Emperor's Grace: ['invulnerable 2+: if used']
    options:
    - replace: [Hallowed chainsword]
      with:
      - [Blessed blade]
      - [Power weapon]
    - replace: [Bolt Pistol]
      with:
      - [Condemnor boltgun]
      - [Inferno pistol]
      - [Plasma pistol]
    - replace: [Hallowed chainsword]
      with:
      - [Brazier of holy fire, Hallowed chainsword]
      - {weapons: [Hallowed chainsword], rules: {Null Rod: {source: wargear, unit: ['feel no pain 4+: mortal wounds/psychic']}}}
    - replace: [Plasma pistol, Power weapon]
      with:
      - {weapons: [Plasma pistol, Power weapon], rules: {Rod of Office: {source: wargear, unit: [reroll hits of 1]}}}
    can_lead: [Battle Sisters Squad, Celestian Insidiants, Celestian Sacresants, Dominion Squad, Retributor Squad, Sisters Novitiate Squad, Sanctifiers]
weapons:
  Blessed blade: {range: melee, A: 4, WS: 2+, S: 6, AP: -2, D: 2, abilities: [lethal hits]}
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Brazier of holy fire: {range: 12, A: D6, S: 6, AP: -1, D: 2, abilities: [ignores cover, one shot, torrent]}
  Condemnor boltgun: {range: 24, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [anti-psyker 2+, devastating wounds, precision, rapid fire 1]}
  Hallowed chainsword: {range: melee, A: 5, WS: 2+, S: 3, AP: -1, D: 1}
  Inferno pistol: {range: 6, A: 1, BS: 2+, S: 8, AP: -4, D: D3, abilities: [melta 2, pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 4, WS: 2+, S: 4, AP: -2, D: 2}
pack:
  faction_keywords: [Adepta Sororitas]
  wargear:
    Null Rod: {rules: {Null Rod: ['feel no pain 4+: mortal wounds/psychic']}}
    Rod of Office: {rules: {Rod of Office: [reroll hits of 1]}}
  digests: {Sacred Command: e2751fe333, The Emperor’s Grace: 0faf27695c, Null Rod: 37176820bd, Rod of Office: 997541a0af, (models): ae0f068bcd, (options): d31d3adc9c}
