# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tzaangor Enlightened:
    faction: Thousand Sons
    points: 50
    keywords: [chaos, fly, mounted, mutant, thousand sons, tzaangor enlightened, tzeentch]
    toughness: 4
    save: 5+
    wounds: 2
    leadership: 7+
    models:
    - name: Enlightened
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Divining spear]
    - name: Aviarch
      abilities: [invulnerable 5+]
      weapons: [Divining spear]
    rules:
      Prophesied Doom: ['1 mortal wound on 4+ per model: melee and charged']
    sizes:
    - {models: [2, 1], points: 50}
    - {models: [5, 1], points: 90}
    options:
    - model: [Enlightened]
      replace: [Divining spear]
      with:
      - [Chainsword, Autopistol]
    - model: [Aviarch]
      replace: [Divining spear]
      with:
      - [Chainsword, Autopistol]
weapons:
  Autopistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 6, WS: 4+, S: 4, AP: 0, D: 1, abilities: [precision]}
  Divining spear: {range: melee, A: 3, WS: 4+, S: 5, AP: -1, D: 2, abilities: [lance, precision]}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  digests: {Prophesied Doom: 3d62ce175e, (models): b975b8335f, (options): b004ede184}
