# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Company Heroes:
    faction: Adeptus Astartes
    points: 105
    keywords: [adeptus astartes, company heroes, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    models:
    - name: Company Veteran
      weapons: [Bolt pistol, Master-crafted bolt rifle, Close combat weapon]
    - name: Company Veteran
      weapons: [Bolt pistol, Master-crafted heavy bolter, Close combat weapon]
    - name: Ancient
      weapons: [Bolt pistol, Bolt rifle, Close combat weapon]
    - name: Company Champion
      weapons: [Bolt pistol, Master-crafted power weapon]
    rules:
      Command Squad: ['-1 to be wounded: led']
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Bolt rifle: {range: 24, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, heavy]}
  Close combat weapon: {range: melee, A: 5, WS: 3+, S: 4, AP: 0, D: 1}
  Master-crafted bolt rifle: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2, abilities: [rapid fire 1, devastating wounds]}
  Master-crafted heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 3, abilities: [sustained hits 2, heavy]}
  Master-crafted power weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2, abilities: [precision]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Astartes Banner: 1158fe4d16, Command Squad: 272ac4a181, Company Heroes: bb13752f77, (models): 4cb66a5757, (options): 38003d1950}
