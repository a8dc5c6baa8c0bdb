# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Gladiator Lancer:
    faction: Adeptus Astartes
    points: 160
    keywords: [adeptus astartes, frame, gladiator lancer, imperium, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 6+
    weapons: [Armoured Hull, Defensive Array, Laser Destroyer]
    rules:
      Damaged:
        bearer: [damaged 4]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Aquilon Optics: ['reroll one hit: ranged and monster/vehicle', 'reroll one wound: ranged and monster/vehicle', 'reroll one damage: ranged and monster/vehicle']
weapons:
  Armoured Hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Defensive Array: {range: 24, A: 6, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 6]}
  Laser Destroyer: {range: 72, A: 2, BS: 3+, S: 14, AP: -3, D: D6+3, abilities: [heavy]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Lancer laser destroyer: {weapons: [Laser Destroyer]}
  surcharges: {from_copy: 3, later: 20}
