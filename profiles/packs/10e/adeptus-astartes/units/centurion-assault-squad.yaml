# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Centurion Assault Squad:
    faction: Adeptus Astartes
    points: 150
    keywords: [adeptus astartes, centurion, centurion assault squad, imperium, infantry]
    toughness: 7
    save: 2+
    wounds: 4
    leadership: 6+
    models:
    - name: Assault Centurion
      count: 2
      weapons: [Twin flamer, Siege drills, Centurion bolters]
    - name: Assault Centurion Sergeant
      weapons: [Twin flamer, Siege drills, Centurion bolters]
    rules:
      Annihilator Protocols: ['sustained hits 2: melee and monster/vehicle/fortification']
    sizes:
    - {models: [2, 1], points: 150}
    - {models: [5, 1], points: 300}
    options:
    - replace: [Twin flamer]
      with:
      - [Twin meltagun]
    - replace: [Centurion bolters]
      with:
      - {rules: {Centurion assault launcher: {source: wargear, bearer: [gains keyword grenades]}}}
weapons:
  Centurion bolters: {range: 24, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3, twin-linked]}
  Siege drills: {range: melee, A: 3, WS: 3+, S: 10, AP: -2, D: 3, abilities: [twin-linked]}
  Twin flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent, twin-linked]}
  Twin meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Centurion assault launcher: {rules: {Centurion assault launcher: {bearer: [gains keyword grenades]}}}
  digests: {Annihilator Protocols: 874e4d56e6, Centurion assault launcher: 44f178438b, (models): 2fa60a7901, (options): 3cdebbe859}
