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
    weapons: [Armoured Hull, Defensive Array, Lancer laser destroyer]
    rules:
      Damaged:
        bearer: [damaged 4]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Aquilon Optics: ['reroll one hit: ranged and monster/vehicle', 'reroll one wound: ranged and monster/vehicle', 'reroll one damage: ranged and monster/vehicle']
    options:
    - with:
      - [Icarus rocket pod]
    - with:
      - [Ironhail heavy stubber]
weapons:
  Armoured Hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Defensive Array: {range: 24, A: 6, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 6]}
  Fragstorm grenade launcher: {range: 18, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Icarus rocket pod: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [anti-fly 2+]}
  Ironhail heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Lancer laser destroyer: {range: 72, A: 2, BS: 3+, S: 14, AP: -5, D: D6+3, abilities: [heavy]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Laser Destroyer: {weapons: [Lancer laser destroyer]}
