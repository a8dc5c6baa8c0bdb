# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Outrider Squad:
    faction: Adeptus Astartes
    points: 70
    keywords: [adeptus astartes, explosives, imperium, mounted, outrider squad]
    toughness: 6
    save: 3+
    leadership: 6+
    models:
    - name: Outrider
      count: 2
      wounds: 4
      weapons: [Astartes chainsword, Heavy Bolt Pistol, Twin bolt rifle]
    - name: Invader ATV
      count: 0
      wounds: 8
      weapons: [Bolt pistol, Twin bolt rifle, Onslaught gatling cannon, Close combat weapon]
    - name: Outrider Sergeant
      wounds: 4
      weapons: [Astartes chainsword, Heavy Bolt Pistol, Twin bolt rifle]
    rules:
      Full-throttle Assault: ['sustained hits 1: melee and charged', '+1 to hit: melee and charged and weapon thunder hammer', '+1 damage: melee and charged and non-weapon thunder hammer']
    sizes:
    - {models: [2, 0, 1], points: 70}
    - {models: [5, 0, 1], points: 140}
    - {models: [5, 1, 1], points: 200}
    options:
    - model: [Invader ATV]
      replace: [Onslaught gatling cannon]
      with:
      - [Multi-melta]
    - model: [Outrider Sergeant]
      replace: [Astartes chainsword]
      with:
      - [Power Weapon]
      - [Thunder Hammer]
    - model: [Outrider, Outrider Sergeant]
      replace: [Heavy Bolt Pistol]
      with:
      - [Plasma Pistol]
      per: 3
weapons:
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 5, WS: 3+, S: 4, AP: 0, D: 1}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Onslaught gatling cannon: {range: 24, A: 8, BS: 3+, S: 5, AP: -1, D: 1, abilities: ['devastating wounds: non-monster/vehicle']}
  Plasma Pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Power Weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 1}
  Thunder Hammer: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
  Twin bolt rifle: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [assault, rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Chainsword: {weapons: [Astartes chainsword]}
