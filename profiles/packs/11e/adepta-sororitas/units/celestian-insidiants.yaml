# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Celestian Insidiants:
    faction: Adepta Sororitas
    points: 115
    keywords: [adepta sororitas, celestian, celestian insidiants, grenades, imperium, infantry]
    toughness: 3
    save: 3+
    wounds: 1
    leadership: 7+
    models:
    - name: Celestian Insidiant
      count: 9
      abilities: [invulnerable 5+]
      weapons: [Condemnor bolt pistol, Null mace]
    - name: Celestian Insidiant Superior
      abilities: [invulnerable 5+]
      weapons: [Condemnor bolt pistol, Null mace]
    rules:
      Rituale Nullificatus: ['feel no pain 4+: psychic/mortal wounds']
      Virtue of Intolerance: ['precision: if the target is the chosen foe', 'reroll hits: if the target is the chosen foe']
    options:
    - model: [Celestian Insidiant]
      replace: [Condemnor bolt pistol, Null mace]
      with:
      - [Virge of admonition]
      up_to: 1
    - model: [Celestian Insidiant]
      replace: [Condemnor bolt pistol, Null mace]
      with:
      - [Blessed sword]
      up_to: 2
    - model: [Celestian Insidiant]
      replace: [Condemnor bolt pistol]
      with:
      - [Ministorum hand flamer]
      up_to: 2
    - model: [Celestian Insidiant Superior]
      replace: [Condemnor bolt pistol]
      with:
      - [Inferno pistol]
weapons:
  Blessed sword: {range: melee, A: 3, WS: 3+, S: 4, AP: -2, D: 2, abilities: [lethal hits]}
  Condemnor bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [anti-psyker 4+, devastating wounds, pistol]}
  Inferno pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D3, abilities: [melta 2, pistol]}
  Ministorum hand flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Null mace: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1, abilities: [anti-psyker 4+, devastating wounds]}
  Virge of admonition: {range: melee, A: 3, WS: 4+, S: 6, AP: -2, D: 3, abilities: [anti-psyker 4+, devastating wounds]}
pack:
  faction_keywords: [Adepta Sororitas]
  wargear:
    Denuncia oratory: {}
    Simulacrum imperialis: {}
  digests: {Rituale Nullificatus: eb66cf4467, Virtue of Intolerance: 2d34a6fdd1, Attached Unit: 1ad51b8b3b, Denuncia oratory: 3a5b6aed4d, Simulacrum Imperialis: d0a7d8fc68, (models): 4d1b4afc35, (options): 78a29f18ed}
