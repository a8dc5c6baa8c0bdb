# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Death Company Captain with Jump Pack:
    faction: Blood Angels
    points: 85
    keywords: [adeptus astartes, blood angels, captain, character, death company, death company captain with jump pack, explosives, fly, imperium, infantry, jump pack, tacticus]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy Bolt Pistol, Chainsword]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Black Rage:
        unit: ['reroll hits of 1: melee']
      Death Visions of Sanguinius: ['D3 mortal wounds on 2-3 or 3 on 4-5 or D3+3 on 6 when slain: non-if it is engaged with the warlord', 'D3 mortal wounds on 1 or 3 on 2-3 or D3+3 on 4+ when slain: if it is engaged with the warlord']
      Lost to Fury:
        unit: ['sustained hits 1: melee']
    options:
    - replace: [Chainsword, Heavy Bolt Pistol]
      with:
      - {weapons: [Thunder Hammer], rules: {Relic Shield: {source: wargear, bearer: [+1 wounds]}}}
      - {weapons: [Chainsword], rules: {Relic Shield: {source: wargear, bearer: [+1 wounds]}}}
    - replace: [Chainsword]
      with:
      - [Power fist]
      - [Relic weapon]
    - replace: [Heavy Bolt Pistol]
      with:
      - [Hand flamer]
      - [Plasma pistol]
    can_lead: [Death Company Marines with Jump Packs]
weapons:
  Chainsword: {range: melee, A: 8, WS: 2+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1]}
  Hand flamer: {range: 9, A: 3, S: 4, AP: 0, D: 1, abilities: [pistol, torrent]}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous]}
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
  Relic weapon: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2}
  Thunder Hammer: {range: melee, A: 5, WS: 3+, S: 8, AP: -2, D: 3}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  wargear:
    Relic Shield: {rules: {Relic Shield: {bearer: [+1 wounds]}}}
    Astartes chainsword: {weapons: [Chainsword]}
