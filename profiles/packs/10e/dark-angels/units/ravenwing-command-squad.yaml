# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ravenwing Command Squad:
    faction: Dark Angels
    points: 120
    keywords: [adeptus astartes, character, dark angels, grenades, imperium, mounted, ravenwing, ravenwing command squad]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    models:
    - name: Ravenwing Apothecary
      abilities: [invulnerable 5+]
      weapons: [Bolt pistol, Plasma talon, Black Knight combat weapon]
      rules:
        Narthecium:
          unit: [revive 1 model]
    - name: Ravenwing Ancient
      abilities: [invulnerable 5+]
      weapons: [Bolt pistol, Plasma talon, Black Knight combat weapon]
    - name: Ravenwing Champion
      abilities: [invulnerable 5+]
      weapons: [Bolt pistol, Plasma talon, Master-crafted power weapon]
      rules:
        Honour or Death:
          unit: [+1 to charge]
    options:
    - replace: [Plasma talon]
      with:
      - [Astartes grenade launcher]
      per: 3
    can_lead: [Outrider Squad, Ravenwing Black Knights]
weapons:
  Astartes grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Black Knight combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 1, abilities: [devastating wounds]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Master-crafted power weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2}
  Plasma talon:
    modes:
      standard: {range: 18, A: 2, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 18, A: 2, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  digests: {Narthecium: cf8bde5db6, Astartes Banner: 73c3e1dc9d, Honour or Death: bd72e28884, (models): 11a70147c0, (options): 11fccfd1e5, (attachments): d701f7e2f4}
