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
      abilities: [invulnerable 6+]
      weapons: [Kustom Choppa, Kustom shoota, Multi-busta Launcha]
    rules:
      Bust 'Em:
        friendly: ['lethal hits: own unit speed freeks and if the target is marked']
      Speednob Support: ['lone operative: if other speed freeks are within 3 inches']
    sizes:
    - {models: [1], points: 70}
    - {models: [2], points: 130}
weapons:
  Kustom Choppa: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
  Kustom shoota: {range: 18, A: 4, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
  Multi-busta Launcha: {range: 24, A: D3+3, BS: 5+, S: 10, AP: -2, D: 3}
pack:
  faction_keywords: [Orks]
