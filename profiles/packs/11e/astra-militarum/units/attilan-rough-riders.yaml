# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Attilan Rough Riders:
    faction: Astra Militarum
    points: 60
    keywords: [astra militarum, attilan rough riders, grenades, imperium, mounted, regiment]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Rough Rider
      count: 4
      weapons: [Lasgun, Laspistol, Hunting lance, Steed’s hooves]
    - name: Rough Rider Sergeant
      weapons: [Lasgun, Laspistol, Hunting lance, Steed’s hooves]
    sizes:
    - {models: [4, 1], points: 60}
    - {models: [9, 1], points: 120}
    options:
    - model: [Rough Rider]
      replace: [Hunting lance]
      with:
      - [Goad lance]
      limits:
      - {of: [Goad lance], up_to: 1, per: 5}
    - model: [Rough Rider Sergeant]
      replace: [Hunting lance]
      with:
      - [Goad lance]
      limits:
      - {of: [Goad lance], up_to: 1, per: 5}
    - model: [Rough Rider Sergeant]
      with:
      - [Power sabre]
weapons:
  Goad lance: {range: melee, A: 2, WS: 3+, S: 6, AP: -2, D: 2, abilities: [lance]}
  Hunting lance:
    modes:
      melta tip: {range: melee, A: 1, WS: 3+, S: 9, AP: -4, D: D6, abilities: [lance]}
      frag tip: {range: melee, A: D6, WS: 3+, S: 4, AP: 0, D: 1, abilities: [lance]}
  Lasgun: {range: 24, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [rapid fire 1]}
  Laspistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Power sabre: {range: melee, A: 4, WS: 3+, S: 4, AP: -2, D: 1}
  Steed’s hooves: {range: melee, A: 2, WS: 4+, S: 4, AP: 0, D: 1, abilities: [extra attacks]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 3, later: 5}
  digests: {Horsemasters: 02f699861e, (models): 794f302871, (options): 8c12a6a633}
