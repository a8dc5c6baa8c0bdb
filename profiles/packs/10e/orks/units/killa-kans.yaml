# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Killa Kans:
    faction: Orks
    points: 125
    keywords: [grots, killa kans, orks, vehicle, walker]
    toughness: 6
    save: 3+
    wounds: 5
    leadership: 8+
    models:
    - name: Killa Kan
      count: 3
      abilities: [invulnerable 6+]
      weapons: [Kan shoota, Kan klaw]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Shooty Power Trip (Rolls 1-2): ['suffers D3 mortal wounds: ranged and if it rolls 1-2']
      Shooty Power Trip (Rolls 3-4): ['+1 strength: ranged and if it rolls 3-4']
      Shooty Power Trip (Rolls 5-6): ['+1 attacks: ranged and if it rolls 5-6']
    sizes:
    - {models: [3], points: 125}
    - {models: [6], points: 250}
    options:
    - replace: [Kan shoota]
      with:
      - [Grotzooka]
      - [Rokkit launcha]
      - [Skorcha]
weapons:
  Grotzooka: {range: 18, A: D3+3, BS: 4+, S: 6, AP: -1, D: 1, abilities: [ignores cover, blast]}
  Kan klaw: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 3}
  Kan shoota: {range: 36, A: 3, BS: 4+, S: 5, AP: 0, D: 1, abilities: [rapid fire 2, devastating wounds]}
  Rokkit launcha: {range: 24, A: D3, BS: 4+, S: 9, AP: -2, D: 3, abilities: [blast]}
  Skorcha: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [torrent, ignores cover]}
pack:
  faction_keywords: [Orks]
  digests: {Shooty Power Trip: 01524d313e, (models): 50f868e09b, (options): f64690417c}
