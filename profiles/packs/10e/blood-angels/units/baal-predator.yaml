# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Baal Predator:
    faction: Blood Angels
    points: 125
    keywords: [adeptus astartes, baal predator, blood angels, imperium, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Twin assault cannon, Armoured tracks]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [2x Heavy bolter]
      - [2x Heavy flamer]
    - with:
      - [Storm bolter]
    - with:
      - [Hunter-killer missile]
    - replace: [Twin assault cannon]
      with:
      - [Baal flamestorm cannon]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Baal flamestorm cannon: {range: 18, A: D6+3, S: 6, AP: -2, D: 2, abilities: [torrent, ignores cover, assault]}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, assault]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [torrent, ignores cover, assault]}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Twin assault cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [twin-linked, devastating wounds, assault]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  digests: {Overcharged Engines: 6c541126fa, One Shot: b4fcb74464, Damaged: e89ea3e0d8, (models): baba51a961, (options): b9ed28d3e3}
