# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Purifier Squad:
    faction: Grey Knights
    points: 145
    keywords: [grenades, grey knights, imperium, infantry, psyker, purifier squad]
    toughness: 5
    save: 2+
    wounds: 2
    leadership: 6+
    models:
    - name: Purifier
      count: 4
      weapons: [Storm bolter, Purifying Flame, Nemesis force weapon]
    - name: Knight of the Flame
      weapons: [Nemesis force weapon, Storm bolter, Purifying Flame]
    rules:
      Sanctity of Purpose: [reroll wounds of 1, 'reroll wounds: if the target is on an objective']
    sizes:
    - {models: [4, 1], points: 145}
    - {models: [9, 1], points: 290}
    options:
    - model: [Purifier]
      replace: [Storm bolter, Nemesis force weapon]
      with:
      - [Incinerator, Close combat weapon]
      - [Psilencer, Close combat weapon]
      - [Psycannon, Close combat weapon]
      up_to: 2
      per: 5
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Incinerator: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Nemesis force weapon: {range: melee, A: 3, WS: 3+, S: 6, AP: -2, D: 2, abilities: [psychic]}
  Psilencer: {range: 24, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [precision, psychic, sustained hits 1]}
  Psycannon: {range: 24, A: 3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [psychic]}
  Purifying Flame: {range: 18, A: 1, BS: 3+, S: 4, AP: -2, D: 1, abilities: [anti-infantry 2+, ignores cover, psychic]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Grey Knights]
  surcharges: {from_copy: 3, later: 10}
  digests: {Sanctity of Purpose: d69c2bd1b6, (models): 1eec1a9dfa, (options): ad59d01c79}
