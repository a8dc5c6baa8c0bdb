# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Company Heroes:
    faction: Adeptus Astartes
    points: 125
    keywords: [adeptus astartes, company heroes, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    models:
    - name: Company Veteran with Bolt Rifle
      weapons: [Combat Knife, Master-crafted Bolt Pistol, Master-crafted bolt rifle]
    - name: Company Veteran with Heavy Bolter
      weapons: [Combat Knife, Master-crafted Bolt Pistol, Master-crafted heavy bolter]
    - name: Ancient
      keywords: [ancient, character]
      weapons: [Combat Knife, Master-crafted Bolt Pistol, Master-crafted bolt rifle]
    - name: Company Champion
      keywords: [champion]
      weapons: [Master-crafted Bolt Pistol, Master-crafted power weapon]
    rules:
      Command Squad: [-1 to be wounded]
weapons:
  Combat Knife: {range: melee, A: 5, WS: 3+, S: 5, AP: -1, D: 1}
  Master-crafted Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 2, abilities: [pistol]}
  Master-crafted bolt rifle: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 2, abilities: [assault, rapid fire 1]}
  Master-crafted heavy bolter: {range: 36, A: 4, BS: 3+, S: 6, AP: -1, D: 2, abilities: [assault, heavy, rapid fire 2, sustained hits 1]}
  Master-crafted power weapon: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [precision]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 20}
