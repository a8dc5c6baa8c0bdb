# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Purgation Squad:
    faction: Grey Knights
    points: 115
    keywords: [grenades, grey knights, imperium, infantry, psyker, purgation squad]
    toughness: 5
    save: 2+
    wounds: 2
    leadership: 6+
    models:
    - name: Purgator
      count: 4
      weapons: [Storm bolter, Nemesis force weapon]
    - name: Purgator Justicar
      weapons: [Storm bolter, Nemesis force weapon]
    rules:
      Righteous Persecution:
        enemy: ['-2 to charge: non-own unit monster/own unit vehicle']
    sizes:
    - {models: [4, 1], points: 115}
    - {models: [9, 1], points: 230}
    options:
    - model: [Purgator]
      replace: [Storm bolter, Nemesis force weapon]
      with:
      - [Incinerator, Close combat weapon]
      - [Psilencer, Close combat weapon]
      - {weapons: [Psycannon, Close combat weapon], points: 5}
      up_to: 4
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Incinerator: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Nemesis force weapon: {range: melee, A: 3, WS: 3+, S: 6, AP: -2, D: 2, abilities: [psychic]}
  Psilencer: {range: 24, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [precision, psychic, sustained hits 1]}
  Psycannon: {range: 24, A: 3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [psychic]}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Grey Knights]
  surcharges: {from_copy: 3, later: 10}
  digests: {Righteous Persecution: effab4ea13, (models): 605f3da6a3, (options): 5159a3ec2d}
