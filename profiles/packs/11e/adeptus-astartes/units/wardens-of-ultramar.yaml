# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wardens of Ultramar:
    faction: Ultramarines
    points: 115
    keywords: [adeptus astartes, epic hero, explosives, imperium, infantry, tacticus, ultramarines, wardens of ultramar]
    leadership: 6+
    models:
    - name: Lucia Vestha
      toughness: 3
      save: 4+
      wounds: 3
      weapons: [Archeotech laspistol, Ultramarian Combat Weapons]
    - name: Dainal Kornelius
      toughness: 3
      save: 4+
      wounds: 3
      keywords: [psyker]
      weapons: [Astropathic Blast, Force stave]
    - name: Gaius Silva
      toughness: 3
      save: 4+
      wounds: 3
      abilities: [invulnerable 5+]
      weapons: [Archeotech laspistol, Power weapon]
    - name: Aemelia Minervas
      toughness: 3
      save: 4+
      wounds: 3
      weapons: [Archeotech laspistol, Power weapon]
    - name: Ancient Gadriel
      toughness: 5
      save: 3+
      wounds: 4
      weapons: [Bolt Rifle, Ceramite Fists]
    - name: Veteran Sergeant Metaurus
      toughness: 5
      save: 3+
      wounds: 4
      abilities: [invulnerable 4+]
      weapons: [Heavy Bolt Pistol, Master-crafted power weapon]
    can_support: [Assault Intercessor Squad, Bladeguard Veteran Squad, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Archeotech laspistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Astropathic Blast: {range: 12, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 1, psychic]}
  Bolt Rifle:
    modes:
      focused fire: {range: 24, A: 1, BS: 3+, S: 6, AP: -1, D: 2, abilities: [heavy, rapid fire 1]}
      saturation: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, rapid fire 1]}
  Ceramite Fists: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
  Force stave: {range: melee, A: 1, WS: 2+, S: 5, AP: -2, D: 2, abilities: [psychic]}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted power weapon: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 2, abilities: [precision]}
  Power weapon: {range: melee, A: 4, WS: 2+, S: 4, AP: -2, D: 1}
  Ultramarian Combat Weapons: {range: melee, A: 4, WS: 3+, S: 4, AP: 0, D: 1}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
  wargear:
    Refractor Field: {}
    Close combat weapon: {weapons: [Ultramarian Combat Weapons]}
