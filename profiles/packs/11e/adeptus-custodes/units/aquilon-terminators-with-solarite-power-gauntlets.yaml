# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Aquilon Terminators with Solarite Power Gauntlets:
    faction: Adeptus Custodes
    points: 285
    keywords: [adeptus custodes, aquilon terminators with solarite power gauntlets, imperium, infantry, terminator]
    toughness: 8
    save: 2+
    wounds: 6
    leadership: 5+
    models:
    - name: Aquilon Terminator
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Adrathic Combi-destructor, Solarite Power Gauntlet]
    rules:
      Dread Foe: ['+1 ap: melee and non-monster/vehicle']
weapons:
  Adrathic Combi-destructor: {range: 12, A: 2, BS: 2+, S: 5, AP: -2, D: 3}
  Infernus firepike: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Lastrum storm bolter: {range: 24, A: 3, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 3]}
  Solarite Power Gauntlet: {range: melee, A: 5, WS: 2+, S: 10, AP: -2, D: 3}
  Solarite Power Talon: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 1, abilities: [sustained hits 2]}
pack:
  faction_keywords: [Adeptus Custodes]
  aliases: [Aquilon Custodians]
  wargear:
    Solerite power gauntlet: {weapons: [Solarite Power Gauntlet]}
    Twin adrathic destructor: {weapons: [Adrathic Combi-destructor]}
    Infernus firepike: {weapons: [Infernus firepike]}
    Lastrum storm bolter: {weapons: [Lastrum storm bolter]}
    Solerite power talon: {weapons: [Solarite Power Talon]}
  surcharges: {from_copy: 3, later: 30}
