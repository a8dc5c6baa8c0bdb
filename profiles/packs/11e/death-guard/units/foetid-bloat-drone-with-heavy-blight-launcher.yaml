# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Foetid Bloat-Drone with Heavy Blight Launcher:
    faction: Death Guard
    points: 125
    keywords: [chaos, daemon, death guard, fly, foetid bloat drone with heavy blight launcher, nurgle, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    models:
    - name: Foetid Bloat-drone
      abilities: [invulnerable 5+]
      weapons: [Heavy blight launcher, Plague probe]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
weapons:
  Heavy blight launcher: {range: 36, A: D6+2, BS: 3+, S: 10, AP: -2, D: 3, abilities: [blast, lethal hits]}
  Plague probe: {range: melee, A: 3, WS: 3+, S: 6, AP: -1, D: 1, abilities: [lethal hits]}
pack:
  faction_keywords: [Death Guard]
  surcharges: {from_copy: 3, later: 10}
  digests: {Explosive Blight: b89402953f, (models): 1e9c010e65, (options): 08db4cb1e8}
