# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Venomthropes:
    faction: Tyranids
    points: 70
    keywords: [fly, great devourer, infantry, tyranids, venomthropes]
    toughness: 5
    save: 4+
    wounds: 3
    leadership: 8+
    models:
    - name: Venomthrope
      count: 3
      weapons: [Toxic lashes]
    rules:
      Stealth:
        bearer: [stealth]
      Foul Spores:
        unit: ['in cover: ranged and own unit tyranids', 'stealth: own unit tyranids and non-own unit monster']
        friendly: ['in cover: ranged and own unit tyranids', 'stealth: own unit tyranids and non-own unit monster']
    sizes:
    - {models: [3], points: 70}
    - {models: [6], points: 140}
weapons:
  Toxic lashes: {range: melee, A: 5, WS: 3+, S: 3, AP: 0, D: 1, abilities: [anti-infantry 2+]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Foul Spores: 94b6c743a0, (models): 33eb8b5053, (options): b9456e9ce1}
