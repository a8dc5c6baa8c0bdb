# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Foetid Bloat-Drone:
    faction: Death Guard
    points: 100
    keywords: [chaos, daemon, death guard, fly, foetid bloat drone, nurgle, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    models:
    - name: Foetid Bloat-drone
      abilities: [invulnerable 5+]
      weapons: [Fleshmower, Plague probe]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
    options:
    - replace: [Fleshmower]
      with:
      - [2x Plaguespitter]
weapons:
  Fleshmower: {range: melee, A: 10, WS: 3+, S: 7, AP: -1, D: 2, abilities: [lethal hits]}
  Plague probe: {range: melee, A: 3, WS: 3+, S: 6, AP: -1, D: 1, abilities: [lethal hits]}
  Plaguespitter: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [anti-infantry 2+, ignores cover, torrent]}
pack:
  faction_keywords: [Death Guard]
  surcharges: {from_copy: 3, later: 10}
  digests: {Hovering Death: 1aab0d508f, (models): 2b4b7fc3ac, (options): 3e7e8c6d46}
