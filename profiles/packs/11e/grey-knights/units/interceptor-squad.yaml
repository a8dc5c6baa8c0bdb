# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Interceptor Squad:
    faction: Grey Knights
    points: 135
    keywords: [fly, grenades, grey knights, imperium, infantry, interceptor squad, psyker]
    toughness: 5
    save: 2+
    wounds: 2
    leadership: 6+
    models:
    - name: Interceptor
      count: 4
      weapons: [Storm bolter, Nemesis force weapon]
    - name: Interceptor Justicar
      weapons: [Storm bolter, Nemesis force weapon]
    sizes:
    - {models: [4, 1], points: 135}
    - {models: [9, 1], points: 270}
    options:
    - model: [Interceptor]
      replace: [Storm bolter, Nemesis force weapon]
      with:
      - [Incinerator, Close combat weapon]
      - [Psilencer, Close combat weapon]
      - [Psycannon, Close combat weapon]
      per: 5
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Incinerator: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Nemesis force weapon: {range: melee, A: 3, WS: 3+, S: 6, AP: -2, D: 2, abilities: [psychic]}
  Psilencer: {range: 24, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [precision, psychic, sustained hits 1]}
  Psycannon: {range: 24, A: 3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [psychic]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Grey Knights]
  surcharges: {from_copy: 3, later: 10}
  digests: {Personal Teleporters: cff9718465, (models): 4fa021c279, (options): 152ca5fb47}
