# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tomb Blades:
    faction: Necrons
    points: 70
    keywords: [fly, mounted, necrons, tomb blades]
    toughness: 5
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Tomb Blade
      count: 3
      weapons: [Twin gauss blaster, Close combat weapon]
    sizes:
    - {models: [3], points: 70}
    - {models: [6], points: 140}
    options:
    - replace: [Twin gauss blaster]
      with:
      - [Particle beamer]
      - [Twin tesla carbine]
    - with:
      - {rules: {Shadowloom: {source: wargear, bearer: [stealth]}}}
      - {rules: {Nebuloscope: {source: wargear, bearer: ['ignores cover: ranged']}}}
    - with:
      - {rules: {Shieldvanes: {source: wargear, bearer: [save 3+]}}}
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 4, AP: 0, D: 1}
  Particle beamer: {range: 18, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast, devastating wounds]}
  Twin gauss blaster: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits, twin-linked]}
  Twin tesla carbine: {range: 24, A: 2, BS: 3+, S: 5, AP: 0, D: 1, abilities: [assault, sustained hits 2, twin-linked]}
pack:
  faction_keywords: [Necrons]
  wargear:
    Nebuloscope: {rules: {Nebuloscope: {bearer: ['ignores cover: ranged']}}}
    Shadowloom: {rules: {Shadowloom: {bearer: [stealth]}}}
    Shieldvanes: {rules: {Shieldvanes: {bearer: [save 3+]}}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Evasion Engrams: 40a8673354, Nebuloscope: 6d3baecc98, Shadowloom: f8d4a53bd4, Shieldvanes: 694db98e0d, (models): 3f16679e19, (options): 0a74b8c5d0}
