# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ravenwing Command Squad:
    faction: Dark Angels
    points: 115
    keywords: [adeptus astartes, dark angels, explosives, imperium, mounted, ravenwing, ravenwing command squad]
    toughness: 6
    save: 3+
    wounds: 4
    leadership: 6+
    models:
    - name: Ravenwing Apothecary
      abilities: [invulnerable 5+]
      weapons: [Bolt pistol, Plasma talon, Corvus Hammers]
      rules:
        Narthecium:
          unit: [heal D3+1 wounds]
    - name: Ravenwing Ancient
      abilities: [invulnerable 5+]
      weapons: [Bolt pistol, Plasma talon, Corvus Hammers]
    - name: Ravenwing Champion
      keywords: [character]
      abilities: [invulnerable 5+]
      weapons: [Plasma talon, Bolt pistol, Master-crafted power weapon]
      rules:
        Honour or Death:
          unit: [+1 to charge]
    options:
    - replace: [Plasma talon]
      with:
      - [Grenade Launcher]
      per: 3
    can_support: [Outrider Squad, Ravenwing Black Knights]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Corvus Hammers: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [devastating wounds]}
  Grenade Launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 10, AP: -2, D: 3, abilities: [rapid fire 1]}
      frag: {range: 24, A: 4, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 1]}
  Master-crafted power weapon: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2}
  Plasma talon:
    modes:
      standard: {range: 18, A: 2, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 18, A: 2, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  wargear:
    narthecium: {}
    Astartes grenade launcher: {weapons: [Grenade Launcher]}
    Black Knight combat weapon: {weapons: [Corvus Hammers]}
  surcharges: {from_copy: 3, later: 20}
