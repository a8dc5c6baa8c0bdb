# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Land Raider:
    faction: Death Guard
    points: 220
    keywords: [chaos, chaos land raider, death guard, frame, land raider, nurgle, smoke, transport, vehicle]
    toughness: 12
    save: 2+
    wounds: 16
    leadership: 6+
    weapons: [Armoured tracks, 2x Soulshatter lascannon, Twin heavy bolter]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 5]
    options:
    - with:
      - [Combi-bolter]
      - [Combi-weapon]
    - with:
      - [Havoc launcher]
weapons:
  Armoured tracks: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits, rapid fire 2]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Havoc launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Soulshatter lascannon: {range: 48, A: 2, BS: 3+, S: 12, AP: -3, D: D6+1}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [lethal hits, sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Death Guard]
  surcharges: {from_copy: 3, later: 20}
  digests: {Assault Ramp: 586373c8b0, Damaged: bd4c4f4b01, (models): 735033dbfb, (options): a5fbad9e51}
