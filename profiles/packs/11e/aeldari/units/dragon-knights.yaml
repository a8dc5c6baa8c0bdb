# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Dragon Knights:
    faction: Aeldari
    points: 85
    keywords: [aeldari, asuryani, dragon knights, exodite, mobile, mounted, ynnari]
    toughness: 5
    save: 4+
    wounds: 4
    leadership: 7+
    models:
    - name: Dragon Knight
      count: 2
      weapons: [Drakesteed Fangs and Talons, Laser lance, Solar Carbine]
    - name: Dragon Knight Leader
      weapons: [Drakesteed Fangs and Talons, Laser lance, Solar Carbine]
    rules:
      Drakolithe: ['1 mortal wound on 3+: if used']
    sizes:
    - {models: [2, 1], points: 85}
    - {models: [5, 1], points: 180}
weapons:
  Drakesteed Fangs and Talons: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1, abilities: [extra attacks]}
  Laser lance:
    modes:
      ranged: {range: 6, A: 1, BS: 3+, S: 6, AP: -2, D: 3, abilities: [assault]}
      melee: {range: melee, A: 3, WS: 3+, S: 6, AP: -2, D: 3, abilities: [lance]}
  Solar Carbine: {range: 18, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Asuryani]
  wargear:
    Drakolithe: {}
  surcharges: {from_copy: 3, later: 10}
