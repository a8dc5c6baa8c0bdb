# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Captain with Jump Pack:
    faction: Adeptus Astartes
    points: 90
    keywords: [adeptus astartes, captain, captain with jump pack, character, explosives, fly, imperium, infantry, jump pack, tacticus]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy Bolt Pistol, Chainsword]
    rules:
      Angel's Wrath:
        unit: [+1 to charge]
    options:
    - replace: [Heavy Bolt Pistol]
      with:
      - [Hand Flamer]
      - [Plasma Pistol]
    - replace: [Chainsword]
      with:
      - [Power fist]
      - [Relic Weapon]
    - replace: [Heavy Bolt Pistol, Chainsword]
      with:
      - {weapons: [Thunder hammer], rules: {Relic Shield: {source: wargear, bearer: [+1 wounds]}}}
      - {weapons: [Chainsword], rules: {Relic Shield: {source: wargear, bearer: [+1 wounds]}}}
    can_lead: [Assault Intercessors with Jump Packs, Vanguard Veteran Squad with Jump Packs, Sanguinary Guard, Talonstrike Kill Team]
weapons:
  Chainsword: {range: melee, A: 8, WS: 2+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1]}
  Hand Flamer: {range: 9, A: 3, S: 4, AP: 0, D: 1, abilities: [pistol, torrent]}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Plasma Pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
  Relic Weapon: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2}
  Thunder hammer: {range: melee, A: 5, WS: 3+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Relic Shield: {rules: {Relic Shield: {bearer: [+1 wounds]}}}
    Astartes chainsword: {weapons: [Chainsword]}
