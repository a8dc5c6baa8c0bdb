# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lootas:
    faction: Orks
    points: 50
    keywords: [infantry, lootas, orks]
    toughness: 5
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Loota
      count: 4
      weapons: [Deffgun, Close combat weapon]
    - name: Spanner
      weapons: [Big shoota, Close combat weapon]
    rules:
      Dat’s Our Loot!: ['reroll hits of 1: ranged', 'reroll hits: ranged and if the target is on an objective']
    sizes:
    - {models: [4, 1], points: 50}
    - {models: [8, 2], points: 100}
    options:
    - model: [Spanner]
      replace: [Big shoota]
      with:
      - [Kustom mega-blasta]
      - [Rokkit launcha]
weapons:
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [rapid fire 2]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Deffgun: {range: 48, A: 2, BS: 6+, S: 8, AP: -1, D: 2, abilities: [rapid fire 1, heavy]}
  Kustom mega-blasta: {range: 24, A: 3, BS: 5+, S: 9, AP: -2, D: D6, abilities: [hazardous]}
  Rokkit launcha: {range: 24, A: D3, BS: 5+, S: 9, AP: -2, D: 3, abilities: [blast]}
pack:
  faction_keywords: [Orks]
  digests: {Dat’s Our Loot!: 1248b3d589, (models): ed1e9aa5a8, (options): f7add09423}
