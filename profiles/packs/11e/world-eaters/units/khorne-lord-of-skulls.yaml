# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Khorne Lord of Skulls:
    faction: World Eaters
    points: 505
    keywords: [chaos, daemon, frame, khorne, khorne lord of skulls, lord of skulls, titanic, towering, vehicle, world eaters]
    toughness: 13
    save: 3+
    wounds: 24
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Hades gatling cannon, Great cleaver of Khorne, Gorestorm cannon]
    rules:
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Damaged:
        bearer: [damaged 8]
    options:
    - replace: [Gorestorm cannon]
      with:
      - [Daemongore cannon]
      - [Ichor cannon]
    - replace: [Hades gatling cannon]
      with:
      - [Skullhurler]
weapons:
  Daemongore cannon: {range: 18, A: D6, BS: 4+, S: 14, AP: -4, D: D6+2, abilities: [blast, rapid fire 3]}
  Gorestorm cannon: {range: 24, A: D6+3, BS: 4+, S: 10, AP: -2, D: 3, abilities: [blast, rapid fire 3]}
  Great cleaver of Khorne:
    modes:
      sweep: {range: melee, A: 18, WS: 3+, S: 8, AP: -2, D: 2}
      strike: {range: melee, A: 6, WS: 3+, S: 16, AP: -4, D: 8}
  Hades gatling cannon: {range: 48, A: 12, BS: 4+, S: 8, AP: -2, D: 2, abilities: [rapid fire 6, sustained hits 1]}
  Ichor cannon: {range: 48, A: 2D6, BS: 4+, S: 7, AP: -2, D: 2, abilities: [blast, rapid fire 4]}
  Skullhurler: {range: 60, A: 2D6, BS: 4+, S: 14, AP: -3, D: 3, abilities: [rapid fire 3]}
pack:
  faction_keywords: [World Eaters]
  surcharges: {from_copy: 2, later: 30}
  digests: {Idol of Blessed Blood: 8c859c8ffd, Super-heavy War Engine: db6e493773, Damaged: c54cbcc97b, (models): cee5167fc3, (options): e15d7d076b}
