# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tempestus Aquilons:
    faction: Astra Militarum
    points: 95
    keywords: [astra militarum, grenades, imperium, infantry, militarum tempestus, regiment, smoke, tempestus aquilons]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Tempestus Aquilon
      count: 8
      weapons: [Hot-shot lascarbine, Close combat weapon]
    - name: Gunfighter
      weapons: [Hot-shot lascarbine, Close combat weapon]
    - name: Tempestor Aquilon
      weapons: [Hot-shot lascarbine, Sentry flamer, Close combat weapon]
    options:
    - model: [Tempestus Aquilon]
      replace: [Hot-shot lascarbine]
      with:
      - [Hot-shot laspistol]
      up_to: 2
    - model: [Tempestus Aquilon]
      replace: [Hot-shot lascarbine]
      with:
      - [Hot‐shot long‐las]
      up_to: 1
    - model: [Tempestus Aquilon]
      replace: [Hot-shot lascarbine]
      with:
      - [2x Hot-shot laspistol]
      up_to: 1
    - model: [Tempestus Aquilon]
      replace: [Hot-shot lascarbine]
      with:
      - [Melta carbine]
      - [Plasma carbine]
      up_to: 1
    - model: [Tempestor Aquilon]
      with:
      - [Bolt pistol]
      - [Hot-shot laspistol]
    - model: [Tempestor Aquilon]
      replace: [Hot-shot lascarbine]
      with:
      - [Chainsword]
      - [Power weapon]
      - [Hot-shot laspistol]
    - model: [Tempestor Aquilon]
      replace: [Sentry flamer]
      with:
      - [Sentry hot‐shot volley gun]
      - [Sentry grenade launcher]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 4, WS: 4+, S: 3, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
  Hot-shot lascarbine: {range: 18, A: 2, BS: 3+, S: 3, AP: -1, D: 1, abilities: [assault]}
  Hot-shot laspistol: {range: 12, A: 1, BS: 3+, S: 3, AP: -1, D: 1, abilities: [pistol]}
  Hot‐shot long‐las: {range: 36, A: 1, BS: 3+, S: 4, AP: -2, D: 3, abilities: [heavy, precision]}
  Melta carbine: {range: 10, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [assault, melta 2]}
  Plasma carbine:
    modes:
      standard: {range: 18, A: 2, BS: 3+, S: 7, AP: -2, D: 1, abilities: [assault]}
      supercharge: {range: 18, A: 2, BS: 3+, S: 8, AP: -3, D: 2, abilities: [assault, hazardous]}
  Power weapon: {range: melee, A: 3, WS: 4+, S: 4, AP: -2, D: 1}
  Sentry flamer: {range: 12, A: D6+3, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Sentry grenade launcher:
    modes:
      krak: {range: 24, A: 2, BS: 4+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3+3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Sentry hot‐shot volley gun: {range: 30, A: 4, BS: 4+, S: 4, AP: -1, D: 1, abilities: [rapid fire 4]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Precision Drop: 76b5b13728, Servo-sentry: 45b4d8ae82, (models): 300be39ab5, (options): f225592868}
