# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Death Company Captain:
    faction: Blood Angels
    points: 80
    keywords: [adeptus astartes, blood angels, captain, character, death company, death company captain, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy Bolt Pistol, Master‐crafted chainsword]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Black Rage:
        unit: ['reroll hits of 1: melee']
      Death Visions of Sanguinius: ['D3 mortal wounds on 2-3 or 3 on 4-5 or D3+3 on 6 when slain: non-if it is engaged with the warlord', 'D3 mortal wounds on 1 or 3 on 2-3 or D3+3 on 4+ when slain: if it is engaged with the warlord']
    options:
    - replace: [Master‐crafted chainsword]
      with:
      - [Power fist]
      - [Relic weapon]
    - replace: [Heavy Bolt Pistol]
      with:
      - [Inferno pistol]
    can_lead: [Death Company Marines]
weapons:
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Inferno pistol: {range: 9, A: 1, BS: 2+, S: 8, AP: -3, D: D3+2, abilities: [melta 1, pistol]}
  Master‐crafted chainsword: {range: melee, A: 8, WS: 2+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Power fist: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 2}
  Relic weapon: {range: melee, A: 7, WS: 2+, S: 6, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
