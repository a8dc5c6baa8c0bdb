# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Invictor Tactical Warsuit:
    faction: Adeptus Astartes
    points: 125
    keywords: [adeptus astartes, imperium, invictor tactical warsuit, phobos, vehicle, walker]
    toughness: 8
    save: 3+
    wounds: 12
    leadership: 6+
    weapons: [Fragstorm grenade launcher, Heavy bolter, Incendium cannon, Twin ironhail heavy stubber, Invictor fist]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Incendium cannon]
      with:
      - [Twin ironhail autocannon]
weapons:
  Fragstorm grenade launcher: {range: 18, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Incendium cannon: {range: 12, A: D6+3, S: 6, AP: -1, D: 1, abilities: [torrent, ignores cover]}
  Invictor fist: {range: melee, A: 5, WS: 3+, S: 14, AP: -2, D: 3}
  Twin ironhail autocannon: {range: 48, A: 3, BS: 3+, S: 9, AP: -1, D: 3, abilities: [twin-linked]}
  Twin ironhail heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [twin-linked, rapid fire 3]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Vanguard Support: c0492e9a83, Damaged: e89ea3e0d8, (models): 9a8042af9f, (options): 643bfa32c6}
