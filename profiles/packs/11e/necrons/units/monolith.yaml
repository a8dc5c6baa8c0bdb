# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Monolith:
    faction: Necrons
    points: 420
    keywords: [fly, frame, monolith, necrons, titanic, towering, vehicle]
    toughness: 13
    save: 2+
    wounds: 22
    leadership: 7+
    weapons: [4x Gauss flux arc, Particle whip, Portal of exile]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 7]
    options:
    - replace: [Gauss flux arc, Gauss flux arc, Gauss flux arc, Gauss flux arc]
      with:
      - [4x Death ray]
weapons:
  Death ray: {range: 24, A: 1, BS: 3+, S: 12, AP: -4, D: D6+1, abilities: [sustained hits D3]}
  Gauss flux arc: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 1, abilities: [lethal hits, rapid fire 3]}
  Particle whip: {range: 24, A: 3D6, BS: 3+, S: 8, AP: -1, D: 2, abilities: [blast, devastating wounds]}
  Portal of exile: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 3}
pack:
  faction_keywords: [Necrons]
  surcharges: {from_copy: 2, later: 20}
  digests: {Eternity Gate: 55c8359ead, Damaged: f5ac82d4c9, (models): da9329e9e5, (options): 75833a3b03}
