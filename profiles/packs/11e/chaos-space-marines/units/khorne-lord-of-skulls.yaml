# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Khorne Lord of Skulls:
    faction: Chaos Space Marines
    points: 450
    keywords: [chaos, daemon, frame, heretic astartes, khorne, khorne lord of skulls, lord of skulls, titanic, towering, vehicle]
    toughness: 13
    save: 3+
    wounds: 24
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Gorestorm cannon, Hades gatling cannon, Great cleaver of Khorne]
    rules:
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Damaged:
        bearer: [damaged 8]
    options:
    - replace: [Hades gatling cannon]
      with:
      - [Skullhurler]
    - replace: [Gorestorm cannon]
      with:
      - [Ichor cannon]
      - [Daemongore cannon]
weapons:
  Daemongore cannon: {range: 18, A: D6, BS: 3+, S: 14, AP: -4, D: D6+2, abilities: [blast]}
  Gorestorm cannon: {range: 24, A: D6+3, BS: 3+, S: 10, AP: -2, D: 3, abilities: [blast]}
  Great cleaver of Khorne:
    modes:
      sweep: {range: melee, A: 15, WS: 3+, S: 8, AP: -2, D: 2}
      strike: {range: melee, A: 5, WS: 3+, S: 16, AP: -4, D: 8}
  Hades gatling cannon: {range: 48, A: 12, BS: 3+, S: 8, AP: -2, D: 2, abilities: [sustained hits 1]}
  Ichor cannon: {range: 48, A: 2D6, BS: 3+, S: 7, AP: -2, D: 2, abilities: [blast]}
  Skullhurler: {range: 60, A: 2D6, BS: 3+, S: 14, AP: -3, D: 3}
pack:
  faction_keywords: [Heretic Astartes]
  surcharges: {from_copy: 2, later: 25}
  digests: {Plough Through the Enemy: 179205871d, Damaged: c54cbcc97b, (models): cee5167fc3, (options): e15d7d076b}
