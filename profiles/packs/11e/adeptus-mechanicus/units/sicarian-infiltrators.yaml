# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sicarian Infiltrators:
    faction: Adeptus Mechanicus
    points: 75
    keywords: [adeptus mechanicus, imperium, infantry, infiltrators, sicarian, sicarian infiltrators, skitarii]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Sicarian Infiltrator
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Stubcarbine, Power weapon]
    - name: Sicarian Infiltrator Princeps
      abilities: [invulnerable 5+]
      weapons: [Stubcarbine, Power weapon]
    rules:
      Stealth:
        bearer: [stealth]
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 155}
    options:
    - model: [Sicarian Infiltrator Princeps]
      replace: [Stubcarbine, Power weapon]
      with:
      - [Flechette blaster, Taser goad]
    - model: [Sicarian Infiltrator]
      replace: [Stubcarbine, Power weapon]
      with:
      - [Taser goad, Flechette blaster]
weapons:
  Flechette blaster: {range: 12, A: 5, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Power weapon: {range: melee, A: 4, WS: 4+, S: 4, AP: -2, D: 1}
  Stubcarbine: {range: 12, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Taser goad: {range: melee, A: 3, WS: 4+, S: 6, AP: -1, D: 1, abilities: [sustained hits 2]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  surcharges: {from_copy: 3, later: 10}
  digests: {Voices in the Code: 4d25374823, Neurostatic Interference: 34d7615afa, (models): 7546dd3be2, (options): 72a0c8c512}
