# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Sternguard Veteran Squad:
    faction: Black Templars
    points: 85
    keywords: [adeptus astartes, black templars, grenades, imperium, infantry, sternguard veteran squad, tacticus]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Sternguard Veteran
      count: 4
      weapons: [Sternguard bolt pistol, Sternguard bolt rifle, Close combat weapon]
    - name: Sternguard Veteran Sergeant
      weapons: [Sternguard bolt pistol, Sternguard bolt rifle, Close combat weapon]
    rules:
      Virtuous Onslaught: ['reroll wounds of 1: if the target is the closest']
    sizes:
    - {models: [4, 1], points: 85}
    - {models: [9, 1], points: 170}
    options:
    - model: [Sternguard Veteran]
      replace: [Sternguard bolt rifle]
      with:
      - [Pyrecannon]
      - [Sternguard heavy bolter]
      per: 5
    - replace: [Sternguard bolt rifle]
      with:
      - [Combi-weapon]
    - model: [Sternguard Veteran Sergeant]
      replace: [Sternguard bolt rifle]
      with:
      - [Astartes chainsword]
      - [Combi-weapon]
      - [Power weapon]
      - [Power fist]
      - [Astartes chainsword, Sternguard bolt rifle]
      - [Power weapon, Sternguard bolt rifle]
      - [Power fist, Sternguard bolt rifle]
weapons:
  Astartes chainsword: {range: melee, A: 6, WS: 3+, S: 4, AP: -1, D: 1}
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 4, AP: 0, D: 1}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1, devastating wounds, anti-infantry 4+]}
  Power fist: {range: melee, A: 4, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 1}
  Pyrecannon: {range: 12, A: D6+1, S: 6, AP: -1, D: 1, abilities: [torrent, ignores cover]}
  Sternguard bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol, devastating wounds]}
  Sternguard bolt rifle: {range: 24, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 1, heavy, devastating wounds, assault]}
  Sternguard heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, heavy, devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  digests: {Virtuous Onslaught: db60722ad0, (models): c3e76c5b12, (options): '1449196538'}
