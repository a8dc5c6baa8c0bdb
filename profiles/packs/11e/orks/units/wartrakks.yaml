# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wartrakks:
    faction: Orks
    points: 70
    keywords: [mounted, orks, speed freeks, wartrakks]
    toughness: 6
    save: 4+
    wounds: 7
    leadership: 7+
    models:
    - name: Wartrakk
      weapons: [Kustom Choppa, Kustom shoota, Multi-busta Launcha]
    rules:
      Bust 'Em:
        friendly: ['lethal hits: own unit speed freeks and if the target is marked']
    sizes:
    - {models: [1], points: 70}
    - {models: [2], points: 130}
weapons:
  Kustom Choppa: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 2, abilities: [cleave 1]}
  Kustom shoota: {range: 18, A: 4, BS: 5+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Multi-busta Launcha: {range: 24, A: 6, BS: 5+, S: 10, AP: -2, D: 3, abilities: [ignores cover, lethal hits]}
pack:
  faction_keywords: [Orks]
