# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Skorpekh Destroyers:
    faction: Necrons
    points: 85
    keywords: [destroyer cult, infantry, necrons, skorpekh destroyers]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 7+
    models:
    - name: Skorpekh Destroyer
      count: 3
      weapons: [Skorpekh hyperphase weapons]
    rules:
      Whirling Onslaught: ['reroll hits of 1: melee', 'reroll hits: melee and charged']
    sizes:
    - {models: [3], points: 85}
    - {models: [6], points: 170}
    options:
    - with:
      - {rules: {Plasmacyte: {source: wargear, unit: ['devastating wounds: melee and if used']}}}
      per: 3
weapons:
  Skorpekh hyperphase weapons: {range: melee, A: 4, WS: 3+, S: 7, AP: -2, D: 2}
pack:
  faction_keywords: [Necrons]
  wargear:
    Plasmacyte: {rules: {Plasmacyte: ['devastating wounds: melee and if used']}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Whirling Onslaught: 81d68f2b06, Plasmacyte: e784b388ce, (models): 51ba335d81, (options): 14201594b4}
