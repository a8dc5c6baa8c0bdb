# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Plague Marines:
    faction: Death Guard
    points: 90
    keywords: [battleline, chaos, death guard, grenades, infantry, nurgle, plague marines]
    toughness: 6
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Plague Marine
      count: 4
      weapons: [Boltgun, Plague knives]
    - name: Plague Champion
      weapons: [Plague knives, Boltgun]
    sizes:
    - {models: [4, 1], points: 90}
    - {models: [6, 1], points: 125}
    - {models: [9, 1], points: 175}
    options:
    - model: [Plague Marine]
      replace: [Boltgun]
      with:
      - [Heavy plague weapon]
      up_to: 2
      per: 5
    - model: [Plague Marine]
      replace: [Boltgun]
      with:
      - [Bubotic weapons]
      up_to: 2
      per: 5
    - model: [Plague Marine]
      replace: [Boltgun]
      with:
      - [Meltagun]
      - [Plague belcher]
      - [Plasma gun]
      per: 5
    - model: [Plague Marine]
      replace: [Boltgun]
      with:
      - [Plague spewer]
      per: 5
    - model: [Plague Marine]
      replace: [Boltgun]
      with:
      - [Blight launcher]
      per: 5
    - model: [Plague Champion]
      replace: [Plague knives]
      with:
      - [Bubotic weapons]
      - [Power fist]
    - model: [Plague Champion]
      replace: [Boltgun]
      with:
      - [Bolt pistol]
      - [Plasma gun]
      - [Plasma pistol]
weapons:
  Blight launcher: {range: 24, A: D3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [blast, lethal hits]}
  Boltgun: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits, pistol]}
  Bubotic weapons: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [lethal hits]}
  Heavy plague weapon: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 2, abilities: [lethal hits]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Plague belcher: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [anti-infantry 4+, ignores cover, torrent]}
  Plague knives: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits]}
  Plague spewer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [anti-infantry 2+, ignores cover, torrent]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Death Guard]
  wargear:
    Icon of Despair: {}
  digests: {Infused with the Blessings of Nurgle: 82d8ba7827, Icon of Despair: cdb0b45380, (models): 7e1b17dce5, (options): b61e49f76b}
