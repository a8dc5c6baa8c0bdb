# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Flash Gitz:
    faction: Orks
    points: 110
    keywords: [explosives, flash gitz, infantry, orks]
    toughness: 5
    save: 4+
    wounds: 3
    leadership: 7+
    models:
    - name: Flash Git
      count: 4
      weapons: [Snazzgun, Choppa]
    - name: Kaptin
      weapons: [Snazzgun, Choppa]
    rules:
      Finderz Keeperz: ['+1 ap: ranged and if either unit is on an objective']
    sizes:
    - {models: [4, 1], points: 110}
    - {models: [9, 1], points: 220}
weapons:
  Choppa: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Snazzgun:
    modes:
      cutta: {range: 12, A: 1, BS: 4+, S: 9, AP: -3, D: D3+2, abilities: [hazardous, melta 2]}
      kill shot: {range: 36, A: 2, BS: 4+, S: 8, AP: -2, D: 2, abilities: [hazardous]}
      dakka: {range: 24, A: 3, BS: 4+, S: 6, AP: -1, D: 2, abilities: ['lethal hits: non-monster/vehicle', sustained hits 1]}
pack:
  faction_keywords: [Orks]
  wargear:
    ammo runt: {}
  surcharges: {from_copy: 3, later: 40}
