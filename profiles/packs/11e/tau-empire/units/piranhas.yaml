# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Piranhas:
    faction: T’au Empire
    points: 65
    keywords: [fly, frame, piranhas, t'au empire, vehicle]
    toughness: 7
    save: 4+
    wounds: 7
    leadership: 7+
    models:
    - name: Piranha
      weapons: [Piranha burst cannon, 2x Twin pulse carbine, Armoured hull]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
    sizes:
    - {models: [1], points: 65}
    - {models: [2], points: 110}
    - {models: [3], points: 165}
    options:
    - with:
      - [Seeker missile]
    - with:
      - [Seeker missile]
    - replace: [Piranha burst cannon]
      with:
      - [Piranha fusion blaster]
weapons:
  Armoured hull: {range: melee, A: 2, WS: 5+, S: 4, AP: 0, D: 1}
  Piranha burst cannon: {range: 18, A: 4, BS: 4+, S: 6, AP: -1, D: 1}
  Piranha fusion blaster: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 4]}
  Seeker missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6+1, abilities: [one shot]}
  Twin pulse carbine: {range: 20, A: 2, BS: 4+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  surcharges: {from_copy: 3, later: 10}
  digests: {Drone Harassment Tactics: 3d81352ac9, (models): f4630cafa0, (options): fe17327044}
