# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Myphitic Blight-haulers:
    faction: Death Guard
    points: 100
    keywords: [chaos, daemon, death guard, myphitic blight hauler, myphitic blight haulers, nurgle, smoke, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    models:
    - name: Myphitic Blight-hauler
      abilities: [invulnerable 5+]
      weapons: [Bile spurt, Missile launcher, Multi-melta, Gnashing maw]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Tank Hunters: ['+1 to hit: ranged and monster/vehicle and non-overwatch', '+1 to wound: ranged and monster/vehicle and non-overwatch']
    sizes:
    - {models: [1], points: 100}
    - {models: [2], points: 200}
weapons:
  Bile spurt: {range: 12, A: 3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [lethal hits]}
  Gnashing maw: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: 1, abilities: [lethal hits]}
  Missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 3+, S: 9, AP: -2, D: D6}
      frag: {range: 48, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [lethal hits, melta 2]}
pack:
  faction_keywords: [Death Guard]
  digests: {Tank Hunters: 4180595b73, (models): 464307fcfa, (options): 65ebec45fe}
