# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wraithknight with Ghostglaive:
    faction: Aeldari
    points: 380
    keywords: [aeldari, asuryani, monster, titanic, towering, walker, wraith construct, wraithknight with ghostglaive, ynnari]
    toughness: 12
    save: 2+
    wounds: 18
    leadership: 6+
    models:
    - name: Wraithknight
      weapons: [Titanic ghostglaive]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 6]
      Scattershield:
        source: wargear
        bearer: [invulnerable 4+, '-1 damage taken: allocated']
    options:
    - with:
      - [Scatter laser]
      - [Shuriken cannon]
      - [Starcannon]
    - with:
      - [Scatter laser]
      - [Shuriken cannon]
      - [Starcannon]
    - replace: [Scattershield]
      with:
      - [Heavy wraithcannon]
weapons:
  Heavy wraithcannon: {range: 36, A: D3, BS: 3+, S: 20, AP: -4, D: 2D6, abilities: [devastating wounds]}
  Scatter laser: {range: 36, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [sustained hits 1]}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Starcannon: {range: 36, A: 2, BS: 3+, S: 8, AP: -3, D: 2}
  Titanic ghostglaive:
    modes:
      sweep: {range: melee, A: 15, WS: 3+, S: 8, AP: -2, D: 2}
      strike: {range: melee, A: 5, WS: 3+, S: 16, AP: -3, D: 6}
pack:
  faction_keywords: [Asuryani]
  wargear:
    Scattershield: {rules: {Scattershield: {bearer: [invulnerable 4+, '-1 damage taken: allocated']}}}
  surcharges: {from_copy: 2, later: 20}
  digests: {Titanic Agility: 1ea72415ca, Scattershield: c0ddcc834f, Damaged: b69ac2469b, (models): 321c7b34bb, (options): d9c56bc571}
