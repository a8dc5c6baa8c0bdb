# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ironkin Steeljacks with Melee Weapons:
    faction: Leagues of Votann
    points: 75
    keywords: [infantry, ironkin steeljacks, ironkin steeljacks with melee weapons, leagues of votann]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 7+
    models:
    - name: Ironkin Steeljack
      count: 2
      weapons: [Autoch-pattern bolter, Plasma sword]
    - name: Steeljack Theyn
      weapons: [Autoch-pattern bolter, Plasma sword]
      rules:
        Preymark Crest:
          source: wargear
          unit: ['precision: critical wound and if the target is on an objective']
    sizes:
    - {models: [2, 1], points: 75}
    - {models: [5, 1], points: 150}
    options:
    - model: [Ironkin Steeljack]
      replace: [Plasma sword]
      with:
      - [Concussion gauntlet]
    - model: [Steeljack Theyn]
      replace: [Plasma sword]
      with:
      - [Concussion gauntlet]
weapons:
  Autoch-pattern bolter: {range: 24, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Concussion gauntlet: {range: melee, A: 3, WS: 4+, S: 10, AP: -2, D: 2, abilities: [lethal hits]}
  Plasma sword: {range: melee, A: 6, WS: 3+, S: 6, AP: -2, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Leagues of Votann]
  wargear:
    Preymark Crest: {rules: {Preymark Crest: ['precision: critical wound and if the target is on an objective']}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Merciless Eradication: 79e547fc26, Preymark Crest: 1ad4b1ab18, (models): 6eb6523496, (options): b7a74027e7}
