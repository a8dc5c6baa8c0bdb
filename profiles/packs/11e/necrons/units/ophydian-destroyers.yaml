# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ophydian Destroyers:
    faction: Necrons
    points: 80
    keywords: [destroyer cult, infantry, necrons, ophydian destroyers]
    toughness: 5
    save: 4+
    wounds: 3
    leadership: 7+
    models:
    - name: Ophydian Destroyer
      count: 3
      weapons: [Ophydian hyperphase weapons]
    sizes:
    - {models: [3], points: 80}
    - {models: [6], points: 150}
    options:
    - with:
      - {rules: {Plasmacyte: {source: wargear, unit: ['devastating wounds: melee and if used']}}}
      per: 3
weapons:
  Ophydian hyperphase weapons: {range: melee, A: 5, WS: 3+, S: 4, AP: -2, D: 2}
pack:
  faction_keywords: [Necrons]
  wargear:
    Plasmacyte: {rules: {Plasmacyte: ['devastating wounds: melee and if used']}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Tunnelling Horrors: e341be3b57, Plasmacyte: e784b388ce, (models): 2837c41ba6, (options): 69567fde4b}
