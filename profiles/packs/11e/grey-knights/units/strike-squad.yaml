# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Strike Squad:
    faction: Grey Knights
    points: 125
    keywords: [battleline, grenades, grey knights, imperium, infantry, psyker, strike squad]
    toughness: 5
    save: 2+
    wounds: 2
    leadership: 6+
    models:
    - name: Grey Knight
      count: 4
      weapons: [Storm bolter, Nemesis force weapon]
    - name: Justicar
      weapons: [Storm bolter, Nemesis force weapon]
    sizes:
    - {models: [4, 1], points: 125}
    - {models: [9, 1], points: 250}
    options:
    - model: [Grey Knight]
      replace: [Storm bolter, Nemesis force weapon]
      with:
      - [Incinerator, Close combat weapon]
      - [Psilencer, Close combat weapon]
      - [Psycannon, Close combat weapon]
      per: 5
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Incinerator: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Nemesis force weapon: {range: melee, A: 3, WS: 3+, S: 6, AP: -2, D: 2, abilities: [psychic]}
  Psilencer: {range: 24, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [precision, psychic, sustained hits 1]}
  Psycannon: {range: 24, A: 3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [psychic]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Grey Knights]
  digests: {Sanctifying Ritual: 3e9bcafd2e, (models): 9072971d9c, (options): 211712d044}
