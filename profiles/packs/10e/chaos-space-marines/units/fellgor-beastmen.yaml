# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Fellgor Beastmen:
    faction: Chaos Space Marines
    points: 70
    keywords: [chaos, damned, fellgor beastmen, grenades, heretic astartes, infantry]
    toughness: 4
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Fellgor Beastmen
      count: 9
      weapons: [Autopistol, Close combat weapon]
    - name: Fellgor Champion
      weapons: [Bolt pistol, Chainsword]
    options:
    - model: [Fellgor Beastmen]
      replace: [Close combat weapon]
      with:
      - [Great weapon]
      - [Corrupted stave]
      up_to: 2
      limits:
      - {of: [Corrupted stave], up_to: 1}
      - {of: [Great weapon], up_to: 1}
    - model: [Fellgor Champion]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
weapons:
  Autopistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Bolt pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 3, WS: 4+, S: 4, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 4, AP: 0, D: 1}
  Corrupted stave:
    modes:
      ranged: {range: 18, A: D3, BS: 4+, S: 5, AP: -1, D: 1, abilities: [devastating wounds, psychic]}
      melee: {range: melee, A: 2, WS: 4+, S: 4, AP: -1, D: D3, abilities: [devastating wounds, psychic]}
  Great weapon: {range: melee, A: 2, WS: 5+, S: 8, AP: -1, D: 2}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 4+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Bestial Raiders: 63184b091e, (models): 618f18e3ed, (options): 810b8837b7}
