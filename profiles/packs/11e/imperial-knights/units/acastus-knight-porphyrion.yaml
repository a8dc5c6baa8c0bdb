# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Acastus Knight Porphyrion:
    faction: Imperial Knights
    points: 725
    keywords: [acastus, acastus knight porphyrion, frame, imperial knights, imperium, knight porphyrion, titanic, towering, vehicle, walker]
    toughness: 13
    save: 2+
    wounds: 30
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [2x Acastus autocannon, Titanic feet, 2x Twin magna lascannon, Acastus ironstorm missile pod]
    rules:
      Deadly Demise 2D6:
        bearer: [deadly demise 2D6]
      Bastion of Firepower:
        bearer: ['lethal hits: ranged and stationary']
      Damaged:
        bearer: [damaged 10]
    options:
    - replace: [Acastus autocannon]
      with:
      - [Lascannon]
    - replace: [Acastus autocannon, Acastus autocannon]
      with:
      - [2x Lascannon]
    - replace: [Acastus ironstorm missile pod]
      with:
      - [Helios defence missiles]
weapons:
  Acastus autocannon: {range: 48, A: 2, BS: 3+, S: 9, AP: -1, D: 3}
  Acastus ironstorm missile pod: {range: 48, A: D6+6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast, heavy, indirect fire]}
  Helios defence missiles: {range: 48, A: 3, BS: 3+, S: 10, AP: -2, D: D6, abilities: [anti-fly 2+, heavy]}
  Lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1}
  Titanic feet: {range: melee, A: 6, WS: 4+, S: 10, AP: -1, D: 2}
  Twin magna lascannon: {range: 72, A: D6, BS: 3+, S: 18, AP: -4, D: D6+6, abilities: [blast, twin-linked]}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 2, later: 75}
  digests: {Bastion of Firepower: c38a1cf272, Damaged: f40e2fafac, (models): 2ed8a381de, (options): a1ee3c70d7}
