# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Killa Kans:
    faction: Orks
    points: 130
    keywords: [grots, killa kans, orks, vehicle, walker]
    toughness: 7
    save: 3+
    wounds: 5
    leadership: 8+
    models:
    - name: Killa Kan
      count: 3
      abilities: [invulnerable 6+]
      weapons: [Kan Blasta, Kan klaw]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Spiteful Power Trip: ['+1 to hit: non-enemy toughness 7+']
    sizes:
    - {models: [3], points: 130}
    - {models: [6], points: 275}
weapons:
  Kan Blasta:
    modes:
      dakka: {range: 24, A: 4, BS: 4+, S: 6, AP: -1, D: 1, abilities: [blast 1, ignores cover, sustained hits 1]}
      kill shot: {range: 24, A: 2, BS: 4+, S: 10, AP: -2, D: 3}
      point blank: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Kan klaw: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 3}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 40}
