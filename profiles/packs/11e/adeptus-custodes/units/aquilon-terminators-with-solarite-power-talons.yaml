# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Aquilon Terminators with Solarite Power Talons:
    faction: Adeptus Custodes
    points: 275
    keywords: [adeptus custodes, aquilon terminators with solarite power talons, imperium, infantry, terminator]
    toughness: 8
    save: 2+
    wounds: 6
    leadership: 5+
    models:
    - name: Aquilon Terminator
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Lastrum storm bolter, Solarite Power Talon]
    rules:
      Reap a Terrible Tally: ['reroll hits of 1: infantry', 'reroll wounds of 1: infantry']
    options:
    - replace: [Lastrum storm bolter]
      with:
      - [Infernus firepike]
      all: true
weapons:
  Infernus firepike: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Lastrum storm bolter: {range: 24, A: 3, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 3]}
  Solarite Power Talon: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 1, abilities: [sustained hits 2]}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Solerite power talon: {weapons: [Solarite Power Talon]}
  surcharges: {from_copy: 3, later: 30}
